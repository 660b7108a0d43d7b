#pragma once

#include "modes/controls.hpp"
#include "modes/sand/hand.hpp"
#include "modes/sand/layout.hpp"
#include "sim/sand/game.hpp"

namespace poise::sand {

/// Works a Hand from the pointer, the keys or a pad.
class Steering {
 public:
  explicit Steering(const Input& initial) : hand_(initial) {}

  /// Returns whether the player began a move.
  bool follow(const Controls& controls, const Layout& layout, const Game& game);
  /// Until the pointer is back over the playfield, left and right move the pivot.
  void take_pivot() { pivot_in_hand_ = by_keys_ = true; }
  void let_go();
  Input next_input();

  [[nodiscard]] Hand& hand() { return hand_; }
  [[nodiscard]] const Hand& hand() const { return hand_; }
  /// Whether a click or a press would pour now.
  [[nodiscard]] bool aiming() const { return (pointing_ || by_keys_) && !at_pivot(); }
  /// Whether it would move the pivot instead.
  [[nodiscard]] bool at_pivot() const { return pointing_at_pivot_ || pivot_in_hand_; }

 private:
  enum class Grip : std::uint8_t { none, spout, pivot };

  bool follow_pointer(const Controls& controls, const Layout& layout, const Game& game);
  bool follow_keys(const Controls& controls, const Game& game);
  void choose_tool(const Controls& controls, const Game& game);
  void slide_pivot(double place, const Game& game);

  Hand hand_;
  Grip grip_ = Grip::none;  // what the pointer's button went down on
  std::optional<glm::vec2> last_pointer_;
  std::optional<double> notch_sent_;  // and perhaps not yet stepped
  bool pointing_ = false;             // at the playfield, or dragging from it
  bool pointing_at_pivot_ = false;
  bool by_keys_ = false;  // until the pointer moves again
  bool pivot_in_hand_ = false;
  bool action_held_ = false;
  float push_ = 0.0F;  // of the keys or the stick, 1 at most with the usual sensitivity
  int steps_pushed_ = 0;
};

}  // namespace poise::sand
