#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>

#include "core/parameter.hpp"

// A ball that bounces in a room. Metres and seconds; the origin is the middle of the floor.
namespace poise::bounce {

inline constexpr double kRadius = 0.5;
inline constexpr double kDropHeight = 5.0;  // of its centre
inline constexpr double kRoomHalfWidth = 6.0;
inline constexpr double kRoomHeight = 7.0;

inline constexpr Parameter kGravity{.name = "gravity",
                                    .label = "Gravity",
                                    .help = "the acceleration of free fall",
                                    .unit = "m/s²",
                                    .role = Parameter::Role::live,
                                    .max = 30,
                                    .initial = 9.8};
inline constexpr Parameter kRestitution{
    .name = "restitution",
    .label = "Restitution",
    .help = "the share of its speed that the ball keeps at a bounce",
    .role = Parameter::Role::live,
    .max = 0.95,
    .initial = 0.7};
inline constexpr std::array kParameters{&kGravity, &kRestitution};

struct Input {
  std::optional<glm::dvec2> hand{};  ///< where the player holds the ball; letting go throws it
};

class Ball {
 public:
  Ball(std::uint64_t /*seed*/, const Settings& settings) { retune(settings); }

  void retune(const Settings& settings);
  void step(const Input& input);
  /// At rest in the air, as near to `place` as the room allows.
  void put(glm::dvec2 place);

  [[nodiscard]] glm::dvec2 position() const { return position_; }
  [[nodiscard]] glm::dvec2 velocity() const { return velocity_; }
  [[nodiscard]] bool resting() const { return on_floor_ && velocity_.x == 0.0; }
  /// Kinetic and potential, for a ball of 1 kg, counted from rest on the floor.
  [[nodiscard]] double energy() const;
  [[nodiscard]] std::int64_t steps() const { return steps_; }
  [[nodiscard]] std::uint64_t hash() const;

 private:
  void follow(glm::dvec2 hand);
  void move_vertically();
  void move_sideways();

  double gravity_ = 0.0;
  double restitution_ = 0.0;
  glm::dvec2 position_{0.0, kDropHeight};
  glm::dvec2 velocity_{};
  bool on_floor_ = false;
  std::int64_t steps_ = 0;
};

}  // namespace poise::bounce
