#include "app/pads.hpp"

#include <gtest/gtest.h>

#include <glm/geometric.hpp>

namespace poise {
namespace {

class PadsTest : public testing::Test {
 protected:
  void SetUp() override {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    ASSERT_EQ(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    pads_ = std::make_unique<Pads>();
  }

  void TearDown() override {
    pads_.reset();
    SDL_Quit();
  }

  glm::vec2 stick() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      pads_->handle(event);
    }
    return pads_->stick();
  }

  /// Returns its device index.
  int plug_in(glm::vec2 push) {
    const int index = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    stick();
    SDL_Joystick* const pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    for (const int axis : {0, 1}) {
      SDL_JoystickSetVirtualAxis(pad, axis,
                                 static_cast<Sint16>(push[axis] * SDL_JOYSTICK_AXIS_MAX));
    }
    return index;
  }

 private:
  std::unique_ptr<Pads> pads_;
};

TEST_F(PadsTest, ADriftingPadIsSilentAndAnyOtherIsHeardUntilUnplugged) {
  plug_in({0.13, -0.13});
  EXPECT_EQ(stick(), glm::vec2(0));
  const int second = plug_in({0, 0.6});
  EXPECT_NEAR(glm::distance(stick(), {0, 0.5}), 0, 1e-3);
  SDL_JoystickDetachVirtual(second);
  EXPECT_EQ(stick(), glm::vec2(0));
  plug_in({-1, -1});
  EXPECT_NEAR(glm::length(stick()), 1, 1e-6);
}

}  // namespace
}  // namespace poise
