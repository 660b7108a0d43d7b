#include "modes/sand/status.hpp"

#include <fmt/core.h>

#include <cmath>

#include "core/text.hpp"
#include "sim/sand/plan.hpp"

namespace poise::sand {
namespace {

constexpr double kFineArm = 5.0;  // a click this near the pivot is hard to judge by eye
constexpr const char* kWinStands = "Your win stands, whatever you do now.";
constexpr const char* kBotAdvice = "The bot is playing. Pour to take over.";

const char* side_name(bool right) { return right ? "right" : "left"; }

Status opening(const Level& level) {
  const std::string click = fmt::format("{} g a click", grouped(level.scoops.front().grams));
  const Weight& weight = level.beams.front().weights.front();
  if (weight.mass == 0.0 || weight.x == 0.0) {
    return {fmt::format("Balance sand against sand, {}", click), "Click or hold above the beam."};
  }
  return {fmt::format("Balance {:.4g} g of iron with sand, {}", weight.mass, click),
          fmt::format("Click or hold above the {} side of the beam.", side_name(weight.x < 0))};
}

std::string heavier_side(const Game& game, std::size_t beam = 0) {
  const Torque torque = game.torque(beam);
  if (game.level().beams.size() > 1 && torque.balanced()) {
    return fmt::format("Beam {} is level", beam_letter(beam));
  }
  if (torque.net() == 0.0) {
    return "Both sides are equal";
  }
  const bool right = torque.net() > 0.0;
  const std::string side =
      game.level().beams.size() > 1
          ? fmt::format("Beam {}: the {} side", beam_letter(beam), side_name(right))
          : fmt::format("{} side", right ? "Right" : "Left");
  return game.level().has_mystery()
             ? side + " is heavier"
             : fmt::format("{} is heavier by {}", side, percent(std::abs(torque.imbalance())));
}

Status propped() {
  return {"The beam is resting on spilled sand",
          "A propped beam cannot win. Undo or Retry clears it.", palette::kRed};
}

std::string puzzle_advice(const Game& game) {
  const Level& level = game.level();
  if (game.supply().empty()) {
    return game.settled() ? "Nothing is left to pour, but the pivot can still move."
                          : "That was the last of the sand.";
  }
  if (game.grains().spilled > 0) {
    return "Some has spilled. You can still win, or Undo to keep the third star.";
  }
  if (level.aim == Level::Aim::balance_with_every_scoop) {
    return "Every scoop must be poured before it counts.";
  }
  if (!level.mount.notches.empty()) {
    return "Drag the pivot to another notch, or click above the beam to pour.";
  }
  if (level.beams.size() > 1) {
    return "Every beam must be level at once.";
  }
  if (!level.chutes.empty()) {
    return "Choose a scoop, then click under the chute to pour it through.";
  }
  return level.scoops.size() > 1 ? "Choose a scoop, then click above the beam to pour it."
                                 : "Click above the beam to pour a scoop.";
}

Status puzzle_won(Stars stars) {
  if (stars.all()) {
    return {"BALANCED: three stars", "Within par, and not a grain spilled.", palette::kGreen};
  }
  const char* const missing = stars.nothing_spilled ? "with less sand" : "without spilling";
  return {
      stars.within_par || stars.nothing_spilled ? "BALANCED: two stars" : "BALANCED: one star",
      fmt::format(
          "It can be done {}. Retry, or go on to the next level.",
          stars.within_par || stars.nothing_spilled ? missing : "with less sand, and none spilled"),
      palette::kGreen};
}

Status progress(const Game& game) {
  const Torque torque = game.torque();
  if (torque.larger() == 0.0) {
    return {"Nothing weighs on the beam yet", "Click or hold above the beam."};
  }
  const bool right = torque.net() > 0.0;
  Status status{heavier_side(game),
                fmt::format("Pour on the {}. Sand counts for more the farther out it lands.",
                            side_name(!right))};
  if (game.box().moving() > 0) {
    status.advice = "The sand-coloured needle shows where the falling sand will take it.";
  } else if (const double arm = std::abs(torque.net()) / game.level().scoops.front().grams;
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

Status classic_status(const Game& game, bool bot_playing) {
  const bool empty = game.supply().empty();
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
  if (game.rig().propped() && !result) {
    return propped();
  }
  Status status = game.grams_poured() == 0 ? opening(game.level()) : progress(game);
  if (bot_playing) {
    status.advice = kBotAdvice;
  } else if (result) {
    status.advice = kWinStands;
  }
  return status;
}

Status puzzle_status(const Game& game, std::size_t beam, std::optional<int> par, bool bot_playing) {
  if (game.result()) {
    return game.balanced() ? puzzle_won(stars_for(game.result(), par))
                           : Status{heavier_side(game, beam), kWinStands};
  }
  if (game.rig().propped()) {
    return propped();
  }
  if (game.supply().empty() && game.settled() && game.level().mount.notches.empty()) {
    return {heavier_side(game, beam), "Nothing is left to pour. Undo a move, or Retry.",
            palette::kRed};
  }
  return {game.balanced() && game.settled() && game.grams_poured() > 0 ? "Level, for now"
                                                                       : heavier_side(game, beam),
          bot_playing ? kBotAdvice : puzzle_advice(game)};
}

Status sandbox_status(const Game& game) {
  if (game.torque().larger() == 0.0 && game.grams_poured() == 0) {
    return {"Nothing to win here: just play", "Hold to pour, and drag weights onto the beam."};
  }
  return {game.balanced() ? "Balanced" : heavier_side(game),
          game.supply().empty() ? "The sand has run out. Undo a pour, or Clear the box."
                                : "Move a weight to tilt the beam, and steep slopes will slide.",
          game.balanced() ? palette::kGreen : palette::kAmber};
}

}  // namespace poise::sand
