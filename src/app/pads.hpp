#pragma once

#include <SDL.h>

#include <glm/vec2.hpp>
#include <memory>
#include <vector>

namespace poise {

/// Every connected gamepad, as they come and go.
class Pads {
 public:
  void handle(const SDL_Event& event);

  /// The left stick that is pushed farthest, beyond a round dead zone: length 0 to 1, y down.
  [[nodiscard]] glm::vec2 stick() const;
  /// On any pad.
  [[nodiscard]] bool held(SDL_GameControllerButton button) const;

 private:
  using Pad = std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)>;

  std::vector<Pad> pads_;
};

}  // namespace poise
