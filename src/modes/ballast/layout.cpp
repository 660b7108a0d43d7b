#include "modes/ballast/layout.hpp"

#include <algorithm>
#include <array>

#include "modes/tilt/board/overview.hpp"
#include "modes/tilt/board/stage.hpp"
#include "modes/tilt/layout.hpp"

namespace poise::ballast {
namespace {

constexpr double kSpoutTop = kSpoutHeight + 22.0;  // its funnel, and a little room

}  // namespace

Layout::Layout(const ui::Screen& screen, const Level& level) {
  const tilt::Layout arcade(screen);
  status = arcade.status;
  camera =
      tilt::camera_over(arcade.camera.area, level.board.half_size() + kFrameMargin, kFullSlope);
  // The spout stands highest in the picture over the far edge.
  const std::array spout{tilt::above({0.0, -level.board.half_size().y}) +
                         glm::vec3(0.0F, kSpoutTop, 0.0F)};
  camera.distance = std::max(camera.distance, camera.distance_to_show(spout));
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
