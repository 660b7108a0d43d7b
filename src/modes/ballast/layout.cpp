#include "modes/ballast/layout.hpp"

#include "modes/tilt/board/overview.hpp"
#include "modes/tilt/board/stage.hpp"
#include "modes/tilt/layout.hpp"

namespace poise::ballast {

Layout::Layout(const ui::Screen& screen, const Level& level) {
  const tilt::Layout arcade(screen);
  status = arcade.status;
  camera =
      tilt::camera_over(arcade.camera.area, level.board.half_size() + kFrameMargin, kFullSlope);
  run = arcade.run;
  sand = arcade.records;
  story = arcade.story;
  spirit_level = arcade.spirit_level;
  upper_buttons = arcade.bot;
  lower_buttons = {arcade.restart.min, arcade.reset.max};
}

glm::mat4 board_to_world(const Level& level, const tilt::Platform& platform) {
  const glm::vec3 pivot = tilt::above(level.pivot);
  return tilt::placed(pivot) * glm::mat4(glm::mat4_cast(platform.orientation())) *
         tilt::placed(-pivot);
}

}  // namespace poise::ballast
