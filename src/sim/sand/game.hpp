#pragma once

#include <cstdint>
#include <optional>

#include "sim/sand/box.hpp"
#include "sim/sand/input.hpp"
#include "sim/sand/rig.hpp"
#include "sim/sand/supply.hpp"

namespace poise::sand {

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
  double error = 0.0;      // of the worst beam, as a share of its larger torque
  std::int64_t steps = 0;  // since the first pour
};

/// One game of Sand Balance. A copy is a complete, independent game.
class Game {
 public:
  explicit Game(const Level& level);

  void step(const Input& input);

  /// Takes the live parameters from `level`.
  void retune(const Level& level);

  /// Whether stepping with `input` would begin a pour, or move the pivot or a weight.
  [[nodiscard]] bool starts_move(const Input& input) const;

  /// With the weights where they are now.
  [[nodiscard]] const Level& level() const { return level_; }
  [[nodiscard]] const Box& box() const { return box_; }
  [[nodiscard]] const Rig& rig() const { return rig_; }
  [[nodiscard]] const Supply& supply() const { return supply_; }
  [[nodiscard]] std::int64_t steps() const { return steps_; }
  [[nodiscard]] double angle(std::size_t beam = 0) const { return rig_.stance().angles[beam]; }
  [[nodiscard]] Torque torque(std::size_t beam = 0) const { return rig_.load(beam).torque; }
  /// The beam that is farthest from balance.
  [[nodiscard]] std::size_t worst_beam() const;
  [[nodiscard]] bool balanced() const;
  [[nodiscard]] GrainCounts grains() const;
  [[nodiscard]] int grams_poured() const { return grams_poured_; }
  [[nodiscard]] int clicks() const { return clicks_; }
  [[nodiscard]] const std::optional<Result>& result() const { return result_; }

  /// Steps from the first pour until the win, or until now.
  [[nodiscard]] std::int64_t timer_steps() const { return timer_steps_; }
  /// Whether nothing that a player could see is moving.
  [[nodiscard]] bool settled() const { return box_.moving() == 0 && rig_.calm(); }
  [[nodiscard]] bool at_rest() const { return box_.moving() == 0 && rig_.at_rest(); }

  [[nodiscard]] std::uint64_t hash() const;
  [[nodiscard]] std::size_t bytes() const { return sizeof(*this) + box_.heap_bytes(); }

 private:
  [[nodiscard]] bool starts_pour(const Input& input) const;
  [[nodiscard]] std::optional<double> notch_asked_for(const Input& input) const;
  [[nodiscard]] bool carries(const Input& input) const;
  void carry(Carry carry);
  void pour(const Input& input);
  void judge();

  Level level_;
  Box box_;
  Rig rig_;
  Supply supply_;
  std::int64_t steps_ = 0;
  std::int64_t steps_held_ = 0;
  std::int64_t timer_steps_ = 0;
  int grams_poured_ = 0;
  int grains_poured_ = 0;
  int clicks_ = 0;
  std::optional<Result> result_;
};

}  // namespace poise::sand
