#pragma once

#include <optional>
#include <vector>

#include "sim/ballast/game.hpp"
#include "sim/tilt/board/route.hpp"

namespace poise::ballast {

struct Skill {
  int glance_steps = 12;   ///< it looks at the game and chooses a pour this often
  int reaction_steps = 0;  ///< from looking to pouring
  float aim_error = 0.0F;  ///< at most, along each axis
  int timing_error = 0;    ///< steps by which it may hold the spout too long or too short
  double top_speed = 60.0;
  double patience = 500.0;  ///< the error in torque that it lets pass
};

/// Slow and unsteady, to show that a person can play a level.
inline constexpr Skill kHumanSkill{.glance_steps = 15,
                                   .reaction_steps = 15,
                                   .aim_error = 12.0F,
                                   .timing_error = 1,
                                   .top_speed = 50.0,
                                   .patience = 700.0};

/// Plays with a player's inputs. It works back from the way to the next coin to the velocity, the
/// slope and the torque that it wants, and pours where the least sand makes up the difference.
class Bot {
 public:
  explicit Bot(const Level& level, Skill skill = {}, std::uint64_t seed = 0);

  /// Call once before every step.
  Input input(const Game& game);

  /// All that it has poured or is about to.
  [[nodiscard]] const std::vector<Pour>& pours() const { return pours_; }

 private:
  void plan_route(const Game& game);
  [[nodiscard]] std::optional<Pour> choose(const Game& game, const tilt::Route& route) const;
  [[nodiscard]] glm::dvec2 expected_torque(const Game& game) const;
  [[nodiscard]] std::optional<Pour> make_up(const Game& game, const tilt::Route& route,
                                            glm::dvec2 shortfall) const;

  Skill skill_;
  Random tremor_;
  tilt::Terrain terrain_;
  std::vector<glm::dvec2> spots_;  // where it may pour
  std::vector<glm::dvec2> targets_;
  std::optional<tilt::Route> route_;
  std::vector<Pour> pours_;
};

}  // namespace poise::ballast
