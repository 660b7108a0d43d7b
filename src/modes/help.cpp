#include "modes/help.hpp"

#include <array>

namespace poise::help {
namespace {

using Row = Help::Row;

constexpr Row kAimAlong{"Aim", "Point", "{left},  {right}"};
constexpr Row kAim{"Aim", "Point", "{move}"};
constexpr Row kPour{"Pour", "Click or hold", "{action}"};
constexpr Row kTilt{"Tilt", "Drag", "{move}"};
constexpr Row kUndo{"Undo", "", "{undo}"};
constexpr Row kRetry{"Start again", "", "{retry}"};
constexpr Row kNewSeed{"New seed", "", "{reset}"};
constexpr Row kBot{"Let the bot play", "", "{bot}"};
constexpr Row kLevels{"Back to the levels", "", "{levels}"};
constexpr Row kNext{"Next level", "", "{next}"};

}  // namespace

Help classic() {
  static constexpr std::array kRows{kAimAlong, kPour, kUndo, kRetry, kNewSeed, kBot};
  return {
      "Pour sand until the beam balances the iron. Each gram pulls with its distance from the "
      "pivot, and the less sand you use, the higher you score.",
      kRows};
}

Help puzzle() {
  static constexpr std::array kRows{
      Row{"Aim, or move the pivot", "Point, or drag it", "{left},  {right}"},
      Row{"Take a scoop (1–8) or the pivot", "Wheel", "{up},  {down}"},
      Row{"Pour a scoop", "Click", "{action}"},
      Row{"Undo, or start again", "", "{undo},  {retry}"},
      Row{"Hint, or the solution", "", "{hint},  {bot}"},
      Row{"Levels, or the next one", "", "{levels},  {next}"}};
  return {
      "Bring every beam level with the scoops that you are given. One star is for the balance, one "
      "for keeping within par, and one for spilling nothing.",
      kRows};
}

Help sandbox() {
  static constexpr std::array kRows{kAimAlong,
                                    kPour,
                                    Row{"Change material and spout", "Wheel", "{up},  {down}"},
                                    Row{"Move a weight", "Drag it", "{pointer}, hold {action}"},
                                    kUndo,
                                    Row{"Clear the box", "", "{retry}"}};
  return {
      "There is nothing to win. Each material heaps up to its own slope, and slides when the beam "
      "tips it past that.",
      kRows};
}

Help arcade() {
  static constexpr std::array kRows{kTilt, kRetry, kNewSeed, kBot};
  return {
      "Roll the ball into the coins and keep it on the platform. Tap for a nudge, hold for speed, "
      "and tilt back early to brake.",
      kRows};
}

Help course() {
  static constexpr std::array kRows{kTilt, kRetry,  Row{"Show or hide your ghost", "", "{ghost}"},
                                    kBot,  kLevels, kNext};
  return {
      "Gather enough coins to open the goal, then reach it. A fall costs only time, and medals "
      "are for speed.",
      kRows};
}

Help ballast(bool endless) {
  static constexpr std::array kEndless{kAim, kPour, kRetry, kNewSeed, kBot};
  static constexpr std::array kLevel{kAim, kPour, kRetry, kBot, kLevels, kNext};
  return {
      "Sand tips the board, and the ball rolls to the heavy side. Steer it into the coins with "
      "short pours, and pour opposite it to brake.",
      endless ? std::span<const Row>(kEndless) : kLevel};
}

Help picker() {
  static constexpr std::array kRows{Row{"Choose a level", "Point", "{move}"},
                                    Row{"Play it", "Click", "{action},  {next}"}};
  return {
      "Nothing is locked, so play in any order. Go past the edge of a sheet for the next chapter.",
      kRows, "Drop a level file on this window to play it."};
}

Help lab(std::string_view explanation, std::string_view hint) {
  static constexpr std::array kRows{Row{"Pause, or take one step", "", "{action},  {step}"}, kRetry,
                                    Row{"Orbit, in 3D", "Right-drag", "{move}"},
                                    Row{"Zoom", "Wheel", "{zoom}"}};
  return {explanation, kRows, hint};
}

}  // namespace poise::help
