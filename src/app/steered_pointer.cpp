#include "app/steered_pointer.hpp"

#include <utility>

#include "core/at_most.hpp"

namespace poise {
namespace {

// Points a second at scale 1. It starts slowly, so that a tap is a fine adjustment.
constexpr float kSlowest = 90.0F;
constexpr float kFastest = 720.0F;
constexpr float kSecondsToFastest = 0.6F;

constexpr float kRadius = 9.0F;

}  // namespace

void SteeredPointer::follow(Controls& controls, const ui::Screen& screen,
                            std::span<const Rect> widgets, float seconds) {
  const bool mouse_moved = std::exchange(mouse_, controls.pointer) != controls.pointer && mouse_;
  if (out_ && (mouse_moved || !controls.button.empty() || controls.has(Command::pointer))) {
    put_away();
  } else if (controls.has(Command::pointer)) {
    out_ = true;
    place_ = screen.stage.centre();
  }
  if (!out_) {
    return;
  }
  glide(controls, screen.scale, seconds);
  for (const Command command : controls.commands) {
    if (command == Command::next_mode || command == Command::previous_mode) {
      hop(widgets, command == Command::next_mode ? 1 : -1);
    }
  }
  place_ = glm::clamp(place_, glm::vec2(0.0F), screen.size - 1.0F);
  controls.pointer = place_;
  if (std::exchange(down_, controls.action) != controls.action) {
    controls.button.push_back({down_, place_});
  }
  controls.action = false;
  controls.arrows = controls.stick = {};
  controls.nudges.clear();
  for (const Command used : {Command::toggle_pause, Command::next_mode, Command::previous_mode}) {
    std::erase(controls.commands, used);
  }
}

void SteeredPointer::glide(const Controls& controls, float scale, float seconds) {
  const glm::vec2 push = at_most(controls.arrows + controls.stick, 1.0F);
  const float speed =
      std::lerp(kSlowest, kFastest, std::min(seconds_gliding_ / kSecondsToFastest, 1.0F));
  place_ += push * (speed * scale * controls.sensitivity * seconds);
  seconds_gliding_ = push == glm::vec2(0.0F) ? 0.0F : seconds_gliding_ + seconds;
}

void SteeredPointer::hop(std::span<const Rect> widgets, int way) {
  const auto count = std::ssize(widgets);
  const auto under =
      std::ranges::find_if(widgets, [this](Rect area) { return area.contains(place_); });
  const auto from = under == widgets.end() && way > 0 ? -1 : under - widgets.begin();
  if (count > 0) {
    place_ = widgets[(from + way + count) % count].centre();
  }
}

void SteeredPointer::draw(const ui::Canvas& canvas) const {
  if (out_) {
    const float radius = canvas.scaled(down_ ? 0.7F * kRadius : kRadius);
    canvas.ring(place_, radius, canvas.scaled(5.0F), faded(palette::kGround, 0.8F));
    canvas.ring(place_, radius, canvas.scaled(2.5F), palette::kAmber);
    canvas.disc(place_, canvas.scaled(2.0F), palette::kAmber);
  }
}

}  // namespace poise
