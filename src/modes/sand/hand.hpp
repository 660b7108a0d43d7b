#pragma once

#include <deque>

#include "sim/sand/game.hpp"

namespace poise::sand {

/// Turns the pointer into one Input per step. Presses and releases wait in line for a step each,
/// so every click pours, however short it is and however slow the frames are.
class Hand {
 public:
  explicit Hand(Input initial = {}) : newest_(initial) {}

  void move_to(float x) { newest_.x = x; }

  void set_button(bool down) {
    if (down != newest_.pour) {
      newest_.pour = down;
      changes_.push_back(newest_);
    }
  }

  void let_go() {
    changes_.clear();
    newest_.pour = false;
  }

  Input next_input() {
    if (changes_.empty()) {
      return newest_;
    }
    const Input input = changes_.front();
    changes_.pop_front();
    return input;
  }

  [[nodiscard]] Input newest() const { return newest_; }

 private:
  Input newest_;
  std::deque<Input> changes_;
};

}  // namespace poise::sand
