#pragma once

#include "app/menu/settings_page.hpp"
#include "modes/help.hpp"
#include "modes/mode_table.hpp"

namespace poise {

/// The pause menu and the two pages that it leads to. The game stands still while it is open.
class Menu {
 public:
  explicit Menu(store::SettingsFile& settings) : settings_(settings) {}

  [[nodiscard]] bool open() const { return page_ != Page::none; }
  [[nodiscard]] bool wants_every_key() const {
    return page_ == Page::settings && settings_.listening();
  }

  /// Both append to `pressed` what the player asks of the game.
  void follow(const Controls& controls, const std::optional<SDL_Keysym>& key, const ModeEntry& mode,
              std::vector<Command>& pressed);
  void draw(const ui::Canvas& canvas, const ModeEntry& mode, const Help& help,
            std::vector<Command>& pressed);

 private:
  enum class Page : std::uint8_t { none, pause, settings, help };
  struct Item {
    const char* label;
    Page leads_to;
    std::optional<Command> command{};
  };

  static std::vector<Item> items_in(const ModeEntry& mode);
  void choose(const Item& item, std::vector<Command>& pressed);
  void go_back();
  void draw_items(const ui::Canvas& canvas, const ModeEntry& mode, std::vector<Command>& pressed);

  SettingsPage settings_;
  Page page_ = Page::none;
  Page before_ = Page::none;  // what going back returns to
  int item_ = 0;
};

}  // namespace poise
