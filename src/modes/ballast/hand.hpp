#pragma once

#include "gfx/camera.hpp"
#include "modes/drag.hpp"
#include "sim/ballast/rules.hpp"

namespace poise::ballast {

/// Turns the pointer, or keys or a stick with the action button, into one Input per step. Whichever
/// moved last has the spout.
class Hand {
 public:
  /// However short a click is, it pours for this long: 10 g.
  static constexpr int kClickSteps = 5;

  /// `initial` holds until the player first does something.
  explicit Hand(Input initial = {}) : aim_(initial.aim), stuck_open_(initial.pour) {}

  void follow(const Controls& controls, const gfx::Camera& camera, const glm::mat4& board_to_world);
  void let_go();
  /// Keys and a stick keep the aim on a board of this size.
  Input next_input(glm::dvec2 half_size);

  [[nodiscard]] glm::dvec2 aim() const { return aim_; }

 private:
  Drag drag_;
  glm::dvec2 aim_;
  std::optional<glm::vec2> last_pointer_;
  bool pointing_ = false;
  glm::dvec2 steering_{};
  int steps_steered_ = 0;
  bool action_ = false;
  bool stuck_open_;
  int click_steps_left_ = 0;
};

}  // namespace poise::ballast
