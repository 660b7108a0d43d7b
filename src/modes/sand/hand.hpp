#pragma once

#include <deque>
#include <utility>

#include "sim/sand/input.hpp"

namespace poise::sand {

/// Turns what the player does into one Input per step. Presses, releases and other moves wait in
/// line for a step each, so every click pours, however short it is and however slow the frames are.
class Hand {
 public:
  explicit Hand(const Input& initial = {}) : newest_(initial) {
    if (const std::optional<float> pivot = std::exchange(newest_.pivot, {})) {
      send_pivot(*pivot);
    }
  }

  void move_to(float x) { newest_.x = x; }
  void take_scoop(int scoop) { newest_.scoop = scoop; }

  void set_button(bool down) {
    if (down != newest_.pour) {
      newest_.pour = down;
      changes_.push_back(newest_);
    }
  }

  void send_pivot(float place) { changes_.emplace_back(newest_).pivot = place; }
  void carry(Carry carry) { changes_.emplace_back(newest_).carry = carry; }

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

  [[nodiscard]] const Input& newest() const { return newest_; }

 private:
  Input newest_;
  std::deque<Input> changes_;
};

}  // namespace poise::sand
