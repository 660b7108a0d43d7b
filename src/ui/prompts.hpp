#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace poise::ui {

enum class Device : std::uint8_t { keyboard, pad };

/// What to press for each command, by the command's name.
struct Prompts {
  struct Names {
    std::string key;
    std::string button;  ///< empty if a pad has none
  };

  /// On the device in hand.
  [[nodiscard]] std::string of(std::string_view command) const { return of(command, in_hand); }
  [[nodiscard]] std::string of(std::string_view command, Device device) const;
  /// Replaces each "{retry}" or the like in one of the game's own texts.
  [[nodiscard]] std::string fill(std::string_view text, Device device) const;

  std::map<std::string, Names, std::less<>> names;
  Device in_hand = Device::keyboard;  ///< the one used last
};

}  // namespace poise::ui
