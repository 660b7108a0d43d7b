#pragma once

#include <cstdint>
#include <optional>

#include "sim/sand/box.hpp"
#include "sim/sand/level.hpp"
#include "sim/sand/torque.hpp"
#include "sim/spring.hpp"

namespace poise::sand {

/// All that a player can do in one step.
struct Input {
  float x = 0.0F;
  bool pour = false;

  bool operator==(const Input&) const = default;
};

/// poured = moving + on_beam + spilled, at every step.
struct GrainCounts {
  int poured = 0;
  int moving = 0;
  int on_beam = 0;
  int spilled = 0;
};

/// How things stood at the moment of the win.
struct Result {
  int grams = 0;
  int clicks = 0;
  int spilled_grains = 0;
  double error = 0.0;      // as a share of the larger torque
  std::int64_t steps = 0;  // since the first pour
};

Torque torque_of(Moments moments, int grains_per_gram);

/// One game of Sand Balance. A copy is a complete, independent game.
class Game {
 public:
  explicit Game(const Level& level);

  void step(Input input);

  /// Takes the live parameters from `level`.
  void retune(const Level& level);

  /// Whether stepping with `input` would begin a new pour.
  [[nodiscard]] bool starts_pour(Input input) const;

  [[nodiscard]] const Level& level() const { return level_; }
  [[nodiscard]] const Box& box() const { return box_; }
  [[nodiscard]] std::int64_t steps() const { return steps_; }
  [[nodiscard]] double angle() const { return beam_.angle; }
  [[nodiscard]] double last_angle() const { return last_angle_; }
  [[nodiscard]] Torque torque() const;
  [[nodiscard]] GrainCounts grains() const;
  [[nodiscard]] int grams_poured() const { return grams_poured_; }
  [[nodiscard]] int grams_left() const { return kGramsPerLevel - grams_poured_; }
  [[nodiscard]] int clicks() const { return clicks_; }
  [[nodiscard]] const std::optional<Result>& result() const { return result_; }

  /// Steps from the first pour until the win, or until now.
  [[nodiscard]] std::int64_t timer_steps() const { return timer_steps_; }
  /// Where the beam would come to rest under `torque`, if nothing were in its way.
  [[nodiscard]] double tilt_under(Torque torque) const;
  /// Whether sand on the floor is holding the beam back.
  [[nodiscard]] bool propped() const { return propped_; }
  [[nodiscard]] bool at_rest() const;

  [[nodiscard]] std::uint64_t hash() const;
  [[nodiscard]] std::size_t bytes() const { return sizeof(*this) + box_.heap_bytes(); }

 private:
  void pour(Input input);
  void swing();
  void judge();
  [[nodiscard]] bool can_swing_home() const;

  Level level_;
  Box box_;
  Spring beam_;
  double last_angle_ = 0.0;
  bool propped_ = false;
  std::int64_t steps_ = 0;
  std::int64_t steps_held_ = 0;
  std::int64_t timer_steps_ = 0;
  int grams_poured_ = 0;
  int clicks_ = 0;
  std::optional<Result> result_;
};

}  // namespace poise::sand
