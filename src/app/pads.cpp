#include "app/pads.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace poise {
namespace {

float read(SDL_GameController* pad, SDL_GameControllerAxis axis) {
  return static_cast<float>(SDL_GameControllerGetAxis(pad, axis)) / float{SDL_JOYSTICK_AXIS_MAX};
}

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

float Pads::axis(SDL_GameControllerAxis axis) const {
  float farthest = 0.0F;
  for (const Pad& pad : pads_) {
    const float push = read(pad.get(), axis);
    farthest = std::abs(push) > std::abs(farthest) ? push : farthest;
  }
  return farthest;
}

glm::vec2 Pads::stick() const {
  glm::vec2 farthest{};
  for (const auto& pad : pads_) {
    const glm::vec2 stick{read(pad.get(), SDL_CONTROLLER_AXIS_LEFTX),
                          read(pad.get(), SDL_CONTROLLER_AXIS_LEFTY)};
    farthest = glm::length(stick) > glm::length(farthest) ? stick : farthest;
  }
  const float push = (glm::length(farthest) - dead_zone_) / (1.0F - dead_zone_);
  return push > 0.0F ? glm::normalize(farthest) * std::min(push, 1.0F) : glm::vec2();
}

}  // namespace poise
