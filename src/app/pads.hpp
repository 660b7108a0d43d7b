#pragma once

#include <SDL.h>

#include <glm/vec2.hpp>
#include <memory>
#include <vector>

#include "store/preferences.hpp"

namespace poise {

/// Every connected gamepad, as they come and go.
class Pads {
 public:
  void handle(const SDL_Event& event);
  /// As a share of a stick's reach.
  void set_dead_zone(float radius) { dead_zone_ = radius; }

  /// The left stick that is pushed farthest, beyond a round dead zone: length 0 to 1, y down.
  [[nodiscard]] glm::vec2 stick() const;
  /// Any one axis, on the pad where it is farthest from rest: -1 to 1.
  [[nodiscard]] float axis(SDL_GameControllerAxis axis) const;
  /// On any pad.
  [[nodiscard]] bool held(SDL_GameControllerButton button) const;

 private:
  using Pad = std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)>;

  std::vector<Pad> pads_;
  float dead_zone_ = store::Preferences().share(preference::kDeadZone);
};

}  // namespace poise
