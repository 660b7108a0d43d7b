#include "modes/sand/status.hpp"

#include <fmt/core.h>

#include <cmath>

#include "core/text.hpp"

namespace poise::sand {
namespace {

constexpr double kFineArm = 5.0;  // a click this near the pivot is hard to judge by eye

const char* side_name(bool right) { return right ? "right" : "left"; }

Status opening(const Level& level) {
  const std::string click = fmt::format("{} g a click", grouped(level.grams_per_click));
  if (level.weight.mass == 0.0 || level.weight.x == 0.0) {
    return {fmt::format("Balance sand against sand, {}", click), "Click or hold above the beam."};
  }
  return {
      fmt::format("Balance {:.4g} g of iron with sand, {}", level.weight.mass, click),
      fmt::format("Click or hold above the {} side of the beam.", side_name(level.weight.x < 0))};
}

Status progress(const Game& game) {
  const Torque torque = game.torque();
  if (torque.larger() == 0.0) {
    return {"Nothing weighs on the beam yet", "Click or hold above the beam."};
  }
  const bool right = torque.net() > 0.0;
  Status status{fmt::format("{} side is heavier by {}", right ? "Right" : "Left",
                            percent(std::abs(torque.imbalance()))),
                fmt::format("Pour on the {}. Sand counts for more the farther out it lands.",
                            side_name(!right))};
  if (torque.net() == 0.0) {
    status.headline = "Both sides are equal";
  }
  if (game.box().moving() > 0) {
    status.advice = "The sand-coloured needle shows where the falling sand will take it.";
  } else if (const double arm = std::abs(torque.net()) / game.level().grams_per_click;
             arm < kFineArm) {
    status.advice =
        fmt::format("Nearly there: one click only {:.1f} {} of the pivot would make it up.", arm,
                    side_name(!right));
  }
  return status;
}

}  // namespace

std::string percent(double share) {
  return fmt::format("{:.1f}%", std::floor(share * 1000.0) / 10.0);
}

Status status_of(const Game& game, bool bot_playing) {
  const bool empty = game.grams_left() == 0;
  const std::optional<Result>& result = game.result();
  if (result && result->grams == game.grams_poured()) {
    return {fmt::format("BALANCED with {}, {} error",
                        counted(result->grams * game.level().grains_per_gram, "grain"),
                        percent(result->error)),
            empty ? "The sand has run out. Retry this level, or Reset for a new one."
                  : "Reset for a new level, or go on pouring: the win is yours to keep.",
            palette::kGreen};
  }
  if (empty) {
    return {"Out of sand", "Retry this level, Reset for a new one, or Undo a pour.", palette::kRed};
  }
  if (game.propped() && !result) {
    return {"The beam is resting on spilled sand",
            "A propped beam cannot win. Undo or Retry clears it.", palette::kRed};
  }
  Status status = game.grams_poured() == 0 ? opening(game.level()) : progress(game);
  if (bot_playing) {
    status.advice = "The bot is playing. Click to take over, or Undo to go back.";
  } else if (result) {
    status.advice = "Your win stands, whatever you pour now.";
  }
  return status;
}

}  // namespace poise::sand
