#include "app/pads.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace poise {
namespace {

constexpr float kDeadZone = 0.2F;  // a worn stick rests up to about this far off centre

}  // namespace

void Pads::handle(const SDL_Event& event) {
  // `which` is a device index when a pad is added, and an instance id when it is removed.
  if (event.type == SDL_CONTROLLERDEVICEADDED) {
    if (Pad pad{SDL_GameControllerOpen(event.cdevice.which), SDL_GameControllerClose}) {
      pads_.push_back(std::move(pad));
    }
  } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
    const SDL_GameController* const gone = SDL_GameControllerFromInstanceID(event.cdevice.which);
    std::erase_if(pads_, [gone](const auto& pad) { return pad.get() == gone; });
  }
}

bool Pads::held(SDL_GameControllerButton button) const {
  return std::ranges::any_of(pads_, [button](const Pad& pad) {
    return SDL_GameControllerGetButton(pad.get(), button) != 0;
  });
}

glm::vec2 Pads::stick() const {
  glm::vec2 farthest{};
  for (const auto& pad : pads_) {
    const glm::vec2 stick =
        glm::vec2(SDL_GameControllerGetAxis(pad.get(), SDL_CONTROLLER_AXIS_LEFTX),
                  SDL_GameControllerGetAxis(pad.get(), SDL_CONTROLLER_AXIS_LEFTY)) /
        float{SDL_JOYSTICK_AXIS_MAX};
    farthest = glm::length(stick) > glm::length(farthest) ? stick : farthest;
  }
  const float push = (glm::length(farthest) - kDeadZone) / (1.0F - kDeadZone);
  return push > 0.0F ? glm::normalize(farthest) * std::min(push, 1.0F) : glm::vec2();
}

}  // namespace poise
