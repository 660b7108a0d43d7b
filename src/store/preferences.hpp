#pragma once

#include <array>
#include <functional>
#include <map>
#include <string>

#include "core/parameter.hpp"

// What the settings screen sets. Its rows and the settings file both come from these entries.
namespace poise::preference {

constexpr Parameter toggle(std::string_view name, std::string_view label, bool initial,
                           std::string_view help) {
  return {.name = name,
          .label = label,
          .help = help,
          .kind = Parameter::Kind::toggle,
          .initial = initial ? 1.0 : 0.0};
}

constexpr Parameter percentage(std::string_view name, std::string_view label, double min,
                               double max, double initial, std::string_view help) {
  return {.name = name,
          .label = label,
          .help = help,
          .unit = "%",
          .kind = Parameter::Kind::whole,
          .min = min,
          .max = max,
          .initial = initial};
}

inline constexpr Parameter kFullscreen =
    toggle("fullscreen", "Fullscreen", false, "Fills the screen at the desktop's resolution.");

inline constexpr std::array<std::string_view, 6> kWindowSizes{
    "800x600", "1280x720", "1600x900", "1920x1080", "2560x1440", "3840x2160"};
inline constexpr Parameter kWindowSize{.name = "window_size",
                                       .label = "Window size",
                                       .help = "Made smaller if the desktop has no room for it.",
                                       .names = kWindowSizes,
                                       .initial = 1};

inline constexpr Parameter kVsync =
    toggle("vsync", "Vsync", true, "Waits for the display, so that the picture never tears.");

inline constexpr std::array kFrameCaps{0, 30, 60, 75, 90, 120, 144, 165, 240, 360};
inline constexpr Parameter kFrameCap{.name = "frame_cap",
                                     .label = "Frame cap",
                                     .help = "Fewer frames save power. Play is as fast at any cap.",
                                     .unit = "fps",
                                     .choices = kFrameCaps,
                                     .initial = 0,
                                     .otherwise = "None"};

inline constexpr std::array kUiScales{0, 100, 110, 120, 135, 150, 175, 200, 250, 300};
inline constexpr Parameter kUiScale{.name = "ui_scale",
                                    .label = "UI scale",
                                    .help = "Text and panels, as large as the window has room for.",
                                    .unit = "%",
                                    .choices = kUiScales,
                                    .initial = 0,
                                    .otherwise = "Automatic"};

enum class Quality : std::uint8_t { automatic, low, high };
inline constexpr std::array<std::string_view, 3> kQualities{"automatic", "low", "high"};
inline constexpr Parameter kQuality{
    .name = "quality",
    .label = "Quality",
    .help = "Softer shadows and a finer sea. Automatic is high on a graphics card.",
    .names = kQualities,
    .initial = 0};

inline constexpr Parameter kReducedMotion =
    toggle("reduced_motion", "Reduced motion", false,
           "Tilt's boards are drawn level, and nothing bobs, spins or pulses.");
inline constexpr Parameter kShadows =
    toggle("shadows", "Shadows", true, "Under the ball, the coins and the balance.");
inline constexpr Parameter kGlow =
    toggle("glow", "Glow", true, "Halos round the ball, the coins, the goal and the walls.");
inline constexpr Parameter kSparks =
    toggle("sparks", "Sparks", true, "Bursts from coins and wins, and the trails of balls.");
inline constexpr Parameter kDust =
    toggle("dust", "Dust", true, "Specks of light under the boards.");

inline constexpr Parameter kVolume =
    percentage("volume", "Volume", 0, 100, 80, "How loud the sand, the ball and the chimes are.");
inline constexpr Parameter kMute =
    toggle("mute", "Mute", false, "Silences the game and remembers the volume.");
inline constexpr Parameter kSensitivity = percentage("sensitivity", "Sensitivity", 50, 200, 100,
                                                     "How briskly keys and sticks tilt and aim.");
inline constexpr Parameter kDeadZone = percentage(
    "dead_zone", "Dead zone", 5, 50, 20, "Raise it if a stick steers while nobody touches it.");

inline constexpr std::array kAll{&kFullscreen, &kWindowSize,  &kVsync,         &kFrameCap,
                                 &kUiScale,    &kQuality,     &kReducedMotion, &kShadows,
                                 &kGlow,       &kSparks,      &kDust,          &kVolume,
                                 &kMute,       &kSensitivity, &kDeadZone};

}  // namespace poise::preference

namespace poise::store {

/// From a command's name to a key's, such as "undo" to "Ctrl+Z".
using KeyNames = std::map<std::string, std::string, std::less<>>;

/// The player's settings. `Settings` is the word for a scene's, hence this name.
struct Preferences {
  Settings values;
  KeyNames keys;  ///< only those that the player has chosen

  /// A percentage as a factor.
  [[nodiscard]] float share(const Parameter& parameter) const {
    return values.as<float>(parameter) / 100.0F;
  }
  /// From 0 to 1, and 0 while muted.
  [[nodiscard]] float volume() const {
    return values.is_on(preference::kMute) ? 0.0F : share(preference::kVolume);
  }
};

}  // namespace poise::store
