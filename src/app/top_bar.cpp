#include "app/top_bar.hpp"

#include <algorithm>
#include <vector>

#include "ui/widgets.hpp"

namespace poise {
namespace {

constexpr float kMargin = 18.0F;
constexpr float kEmblemWidth = 26.0F;
constexpr float kNameWidth = 66.0F;
constexpr float kNarrowTab = 58.0F;
constexpr float kWideTab = 76.0F;
constexpr float kWideBar = 1000.0F;
constexpr float kMenuWidth = 104.0F;
constexpr float kNarrowMenuWidth = 58.0F;
constexpr float kTabInset = 7.0F;
constexpr std::size_t kMostWideTabs = 3;  // in the second selector of a narrow bar

/// One selector: the games and Lab, or the modes of one of those.
struct Tabs {
  Rect area;
  std::vector<std::string> titles;
  std::vector<const ModeEntry*> modes;

  [[nodiscard]] int index_of(std::string_view title) const {
    return static_cast<int>(std::ranges::find(titles, title) - titles.begin());
  }
};

struct BarLayout {
  BarLayout(const ui::Screen& screen, std::string_view open_tab) {
    const float scale = screen.scale;
    for (const ModeEntry& mode : mode_table()) {
      if (games.titles.empty() || games.titles.back() != mode.tab) {
        games.titles.emplace_back(mode.tab);
        games.modes.push_back(&mode);
      }
      if (mode.tab == open_tab) {
        pages.titles.emplace_back(mode.title);
        pages.modes.push_back(&mode);
      }
    }
    Rect bar = screen.bar.inset(glm::vec2(kMargin, kTabInset) * scale);
    emblem = bar.cut_left(kEmblemWidth * scale, ui::kGap * scale);
    name = bar.cut_left(kNameWidth * scale);
    for (Tabs* tabs : {&games, &pages}) {
      const bool crowded = screen.bar.width() < kWideBar * scale &&
                           (tabs == &games || tabs->titles.size() > kMostWideTabs);
      const float tab = (crowded ? kNarrowTab : kWideTab) * scale;
      tabs->area = bar.cut_left(tab * static_cast<float>(tabs->titles.size()), ui::kGap * scale);
    }
    roomy = bar.width() >= 2.0F * kMenuWidth * scale;
    menu = bar.cut_right((roomy ? kMenuWidth : kNarrowMenuWidth) * scale, ui::kPadding * scale);
    rest = bar;
  }

  Rect emblem, name, rest, menu;
  bool roomy;  // for a notice, and for the name of the menu's key
  Tabs games, pages;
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
                              std::string_view notice, std::vector<Command>& pressed) {
  BarLayout layout(canvas.screen(), current.tab);
  canvas.fill(Rect(canvas.screen().bar).cut_bottom(1.0F), palette::kOutline);
  if (layout.roomy || notice.empty()) {
    draw_emblem(canvas, layout.emblem);
    canvas.text(layout.name, "Poise", {ui::Font::title});
    canvas.text(layout.rest, notice, {ui::Font::strong, palette::kAmber, ui::align::kRight});
  } else {
    canvas.text({layout.emblem.min, layout.name.max}, notice, {ui::Font::strong, palette::kAmber});
  }

  const ModeEntry* picked = &current;
  const auto offer = [&](const Tabs& tabs, const char* id, std::string_view title) {
    if (const auto index = ui::selector(canvas, tabs.area, id, tabs.titles, tabs.index_of(title))) {
      picked = tabs.modes[*index];
    }
  };
  last_opened_[current.tab] = &current;
  for (const auto& [tab, mode] : last_opened_) {
    layout.games.modes[layout.games.index_of(tab)] = mode;
  }
  offer(layout.games, "game", current.tab);
  offer(layout.pages, "page", current.title);
  const std::string key = layout.roomy ? canvas.with_keys("{menu}") : "";
  if (ui::button(canvas, layout.menu, {.label = "Menu", .key = key})) {
    pressed.push_back(Command::menu);
  }
  return *picked;
}

glm::vec2 TopBar::tab_of(const ui::Screen& screen, std::string_view title) {
  const auto page = std::ranges::find(mode_table(), title, &ModeEntry::title);
  const bool is_page = page != mode_table().end();
  const BarLayout layout(screen, is_page ? page->tab : title);
  const Tabs& tabs = is_page ? layout.pages : layout.games;
  return tabs.area.column(tabs.index_of(title), static_cast<int>(tabs.titles.size())).centre();
}

}  // namespace poise
