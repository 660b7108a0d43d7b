#include "modes/sand/steering.hpp"

#include <algorithm>

namespace poise::sand {
namespace {

// The spout's speed under a key, per step: a tap is a fine adjustment, and holding builds up.
constexpr float kSlowestGlide = 0.05F;
constexpr float kFastestGlide = 0.6F;
constexpr float kGlideGain = 0.02F;

float in_box(float x) { return std::clamp(x, -kBoxHalfWidth, kBoxHalfWidth); }

/// The neighbour, on `side`, of the one of the sorted `places` that is nearest to `x`.
template <typename Number>
Number next_of(const std::vector<Number>& places, Number x, int side) {
  const auto index = std::ranges::find(places, nearest_of(places, x)) - places.begin();
  return places[std::clamp<std::ptrdiff_t>(index + side, 0, std::ssize(places) - 1)];
}

/// A pivot is taken from the side of the plank that holds it, anywhere along its notches.
bool on_pivots_track(const Game& game, glm::vec2 world) {
  const Mount& mount = game.level().mount;
  const glm::vec2 local = game.box().poses().front().to_beam(world);
  if (mount.notches.empty() || local.x < mount.notches.front() - kFulcrumHalfWidth ||
      local.x > mount.notches.back() + kFulcrumHalfWidth) {
    return false;
  }
  constexpr float kHookReach = 4.0F;
  return mount.hung ? std::abs(local.y) < kHookReach : local.y < kPlankThickness;
}

}  // namespace

bool Steering::follow(const Controls& controls, const Layout& layout, const Game& game) {
  const bool moved = std::exchange(last_pointer_, controls.pointer) != controls.pointer;
  if (!controls.button.empty() ||
      (moved && controls.pointer && layout.playfield.contains(*controls.pointer))) {
    by_keys_ = false;
    pivot_in_hand_ = false;
  }
  choose_tool(controls, game);
  const bool pressed = follow_keys(controls, game);
  return follow_pointer(controls, layout, game) || pressed;
}

bool Steering::follow_pointer(const Controls& controls, const Layout& layout, const Game& game) {
  bool pressed = false;
  const auto point_at = [&](glm::vec2 pointer) {
    const float x = layout.view.to_world(pointer).x;
    if (grip_ == Grip::pivot) {
      slide_pivot(x - game.level().mount.place.x, game);
    } else {
      hand_.move_to(in_box(x));
    }
  };
  for (const auto& [down, pointer] : controls.button) {
    if (down && layout.playfield.contains(pointer)) {
      grip_ = on_pivots_track(game, layout.view.to_world(pointer)) ? Grip::pivot : Grip::spout;
      point_at(pointer);
      hand_.set_button(grip_ == Grip::spout);
      pressed = true;
    } else if (!down) {
      grip_ = Grip::none;
      hand_.set_button(false);
    }
  }
  const std::optional<glm::vec2> pointer = by_keys_ ? std::nullopt : controls.pointer;
  const bool inside = pointer && layout.playfield.contains(*pointer);
  pointing_ = grip_ != Grip::none || inside;
  pointing_at_pivot_ =
      grip_ == Grip::pivot ||
      (grip_ == Grip::none && inside && on_pivots_track(game, layout.view.to_world(*pointer)));
  if (pointing_ && pointer) {
    point_at(*pointer);
  }
  return pressed;
}

bool Steering::follow_keys(const Controls& controls, const Game& game) {
  const std::vector<float>& chutes = game.supply().open_chutes();
  bool pressed = false;
  for (const glm::ivec2 nudge : controls.nudges) {
    if (nudge.x != 0 && pivot_in_hand_) {
      const double from = notch_sent_.value_or(game.rig().pivot_goal());
      slide_pivot(next_of(game.level().mount.notches, from, nudge.x), game);
      pressed = true;
    } else if (nudge.x != 0 && !chutes.empty()) {
      hand_.move_to(next_of(chutes, hand_.newest().x, nudge.x));
    }
  }
  const float push = controls.arrows.x != 0.0F ? controls.arrows.x : controls.stick.x;
  push_ = pivot_in_hand_ || !chutes.empty() ? 0.0F : controls.sensitivity * push;
  by_keys_ = by_keys_ || push != 0.0F || !controls.nudges.empty();
  if (std::exchange(action_held_, controls.action) != controls.action) {
    hand_.set_button(controls.action && !pivot_in_hand_);
    by_keys_ = by_keys_ || !pointing_;
    pressed = pressed || controls.action;
  }
  return pressed;
}

/// Up, down and the wheel go round the scoops that are left. For keys, the pivot comes after them.
void Steering::choose_tool(const Controls& controls, const Game& game) {
  const auto scoops = static_cast<int>(game.level().scoops.size());
  int tool = pivot_in_hand_ ? scoops : game.supply().scoop_for(hand_.newest().scoop);
  const int before = tool;
  const auto turn = [&](int way, int tools) {
    for (int tried = 0; tried < tools && way != 0; ++tried) {
      tool = (tool + way + tools) % tools;
      way = tool == scoops || game.supply().left_of(tool) > 0 ? 0 : way;
    }
  };
  for (const glm::ivec2 nudge : controls.nudges) {
    turn(nudge.y, scoops + (game.level().mount.notches.empty() ? 0 : 1));
  }
  turn(static_cast<int>(std::clamp(-controls.wheel, -1.0F, 1.0F)), scoops);
  if (controls.digit && *controls.digit <= scoops) {
    tool = *controls.digit - 1;
  }
  pivot_in_hand_ = tool == scoops;
  if (!pivot_in_hand_ && (tool != before || controls.digit)) {
    hand_.take_scoop(tool);
  }
}

void Steering::slide_pivot(double place, const Game& game) {
  const double notch = nearest_of(game.level().mount.notches, place);
  if (notch != notch_sent_.value_or(game.rig().pivot_goal())) {
    hand_.send_pivot(static_cast<float>(notch));
    notch_sent_ = notch;
  }
}

void Steering::let_go() {
  hand_.let_go();
  grip_ = Grip::none;
  notch_sent_.reset();
  push_ = 0.0F;
}

Input Steering::next_input() {
  steps_pushed_ = push_ == 0.0F ? 0 : steps_pushed_ + 1;
  const float glide = kSlowestGlide + kGlideGain * static_cast<float>(steps_pushed_);
  hand_.move_to(in_box(hand_.newest().x + push_ * std::min(glide, kFastestGlide)));
  return hand_.next_input();
}

}  // namespace poise::sand
