#include "app/menu/menu.hpp"

#include <fmt/core.h>

#include <utility>

#include "app/menu/help_card.hpp"
#include "app/menu/sheet.hpp"
#include "ui/touch.hpp"

namespace poise {
namespace {

constexpr float kWidth = 320.0F;
constexpr float kItemHeight = 40.0F;
constexpr float kVeilOpacity = 0.78F;

std::string title_of(const ModeEntry& mode) { return fmt::format("{} · {}", mode.tab, mode.title); }

}  // namespace

std::vector<Menu::Item> Menu::items_in(const ModeEntry& mode) {
  std::vector<Item> items{{"Resume", Page::none}};
  if (!mode.is_lab) {
    items.push_back({"Levels", Page::none, Command::picker});
  }
  items.insert(items.end(), {{"How to play", Page::help},
                             {"Settings", Page::settings},
                             {"Quit", Page::none, Command::quit}});
  return items;
}

void Menu::follow(const Controls& controls, const std::optional<SDL_Keysym>& key,
                  const ModeEntry& mode, std::vector<Command>& pressed) {
  const bool confirmed = controls.has(Command::next) || controls.has(Command::toggle_pause);
  const bool back = controls.has(Command::menu) || controls.has(Command::levels);
  if (wants_every_key() || (page_ == Page::settings && !back && !controls.has(Command::help))) {
    settings_.follow(controls, key);
  } else if (controls.has(Command::help) && page_ != Page::help) {
    before_ = std::exchange(page_, Page::help);
  } else if (!open() && controls.has(Command::menu)) {
    page_ = Page::pause;
    item_ = 0;
  } else if (back || (page_ == Page::help && (confirmed || controls.has(Command::help)))) {
    go_back();
  } else if (page_ == Page::pause) {
    const std::vector<Item> items = items_in(mode);
    const auto count = static_cast<int>(items.size());
    item_ %= count;  // a dropped level may have changed the mode
    for (const glm::ivec2 way : controls.nudges) {
      item_ = (item_ + way.y + count) % count;
    }
    if (confirmed) {
      choose(items[item_], pressed);
    }
  }
}

void Menu::choose(const Item& item, std::vector<Command>& pressed) {
  page_ = item.leads_to;
  before_ = open() ? Page::pause : Page::none;
  if (item.command) {
    pressed.push_back(*item.command);
  }
}

void Menu::go_back() {
  page_ = std::exchange(before_, before_ == Page::settings ? Page::pause : Page::none);
}

void Menu::draw(const ui::Canvas& canvas, const ModeEntry& mode, const Help& help,
                std::vector<Command>& pressed) {
  canvas.fill({{}, canvas.screen().size}, faded(palette::kGround, kVeilOpacity));
  if (page_ == Page::pause) {
    draw_items(canvas, mode, pressed);
  } else if (page_ == Page::help ? draw_help_card(canvas, title_of(mode), help)
                                 : settings_.draw(canvas)) {
    go_back();
  }
}

void Menu::draw_items(const ui::Canvas& canvas, const ModeEntry& mode,
                      std::vector<Command>& pressed) {
  const std::vector<Item> items = items_in(mode);
  const float height = (kItemHeight + ui::kGap) * static_cast<float>(items.size()) - ui::kGap;
  Sheet sheet(canvas, {kWidth, Sheet::kFrameHeight + height}, "Paused");
  canvas.text(sheet.heading, title_of(mode), {ui::Font::body, palette::kMuted, ui::align::kRight});
  for (int index = 0; index < std::ssize(items); ++index) {
    const Rect area = sheet.room.cut_top(canvas.scaled(kItemHeight), canvas.scaled(ui::kGap));
    item_ = ui::moved_over(area) ? index : item_;
    if (ui::button(canvas, area, {.label = items[index].label, .lit = index == item_})) {
      choose(items[index], pressed);
    }
  }
}

}  // namespace poise
