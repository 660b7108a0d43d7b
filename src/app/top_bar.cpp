#include "app/top_bar.hpp"

#include <algorithm>
#include <vector>

#include "ui/widgets.hpp"

namespace poise {
namespace {

constexpr float kMargin = 18.0F;
constexpr float kEmblemWidth = 26.0F;
constexpr float kNameWidth = 66.0F;
constexpr float kNarrowTab = 62.0F;
constexpr float kWideTab = 76.0F;
constexpr float kWideBar = 1000.0F;
constexpr float kTabInset = 7.0F;
constexpr std::string_view kLabTab = "Lab";

/// One selector: the games and then Lab, or the labs.
struct Tabs {
  Rect area;
  std::vector<std::string> titles;
  std::vector<const ModeEntry*> modes;

  [[nodiscard]] int index_of(std::string_view title) const {
    return static_cast<int>(std::ranges::find(titles, title) - titles.begin());
  }
};

struct BarLayout {
  explicit BarLayout(const ui::Screen& screen) {
    const float scale = screen.scale;
    for (const ModeEntry& mode : mode_table()) {
      if (mode.is_lab && labs.modes.empty()) {
        games.titles.emplace_back(kLabTab);
        games.modes.push_back(&mode);
      }
      (mode.is_lab ? labs : games).titles.emplace_back(mode.title);
      (mode.is_lab ? labs : games).modes.push_back(&mode);
    }
    const float tab = (screen.bar.width() < kWideBar * scale ? kNarrowTab : kWideTab) * scale;
    Rect bar = screen.bar.inset(glm::vec2(kMargin, kTabInset) * scale);
    emblem = bar.cut_left(kEmblemWidth * scale, ui::kGap * scale);
    name = bar.cut_left(kNameWidth * scale);
    for (Tabs* tabs : {&games, &labs}) {
      tabs->area = bar.cut_left(tab * static_cast<float>(tabs->titles.size()), ui::kGap * scale);
    }
    rest = bar;
  }

  Rect emblem, name, rest;
  Tabs games, labs;
};

/// A beam on its fulcrum, with a weight at one end.
void draw_emblem(const ui::Canvas& canvas, Rect area) {
  const Rect square = area.fit({1.0F, 1.0F});
  const float stroke = 0.1F * square.width();
  canvas.polyline(
      std::array{square.at({0.3F, 0.9F}), square.at({0.5F, 0.56F}), square.at({0.7F, 0.9F})},
      stroke, palette::kCyan);
  canvas.line(square.at({0.0F, 0.5F}), square.at({1.0F, 0.5F}), stroke, palette::kViolet);
  canvas.disc(square.at({0.82F, 0.29F}), 1.5F * stroke, palette::kSand);
  canvas.fill({square.at({0.04F, 0.16F}), square.at({0.32F, 0.44F})}, palette::kIron,
              0.3F * stroke);
}

}  // namespace

const ModeEntry& TopBar::draw(const ui::Canvas& canvas, const ModeEntry& current,
                              std::string_view notice) {
  BarLayout layout(canvas.screen());
  canvas.fill(Rect(canvas.screen().bar).cut_bottom(1.0F), palette::kOutline);
  draw_emblem(canvas, layout.emblem);
  canvas.text(layout.name, "Poise", {ui::Font::title});
  canvas.text(layout.rest, notice, {ui::Font::strong, palette::kAmber, ui::align::kRight});

  const ModeEntry* picked = &current;
  const auto offer = [&](const Tabs& tabs, const char* id, std::string_view title) {
    if (const auto index = ui::selector(canvas, tabs.area, id, tabs.titles, tabs.index_of(title))) {
      picked = tabs.modes[*index];
    }
  };
  last_lab_ = current.is_lab ? &current : last_lab_;
  if (last_lab_ != nullptr) {
    layout.games.modes[layout.games.index_of(kLabTab)] = last_lab_;
  }
  offer(layout.games, "game", current.is_lab ? kLabTab : current.title);
  if (current.is_lab) {
    offer(layout.labs, "lab", current.title);
  }
  return *picked;
}

glm::vec2 TopBar::tab_of(const ui::Screen& screen, std::string_view title) {
  const BarLayout layout(screen);
  const bool is_lab = std::ranges::find(layout.labs.titles, title) != layout.labs.titles.end();
  const Tabs& tabs = is_lab ? layout.labs : layout.games;
  return tabs.area.column(tabs.index_of(title), static_cast<int>(tabs.titles.size())).centre();
}

}  // namespace poise
