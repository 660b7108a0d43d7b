#include "modes/tilt/hand.hpp"
#include "modes/tilt/layout.hpp"
#include "sim/tilt/game.hpp"
#include "support/screens.hpp"

namespace poise::tilt {
namespace {

constexpr Rect kPlayfield{{0, 0}, {1000, 1000}};

Input next_with(Hand& hand, const Controls& controls) {
  hand.follow(controls, kPlayfield, 1);
  return hand.next_input();
}

TEST(TiltLayout, NothingOverlapsAndTheWholePlatformShowsAtAnyTilt) {
  for (const glm::vec2 size : test::kWindowSizes) {
    const ui::Screen screen(size, 1);
    const Layout layout(screen);
    test::expect_apart(screen, std::array{layout.status, layout.camera.area, layout.run,
                                          layout.records, layout.story, layout.spirit_level,
                                          layout.bot, layout.restart, layout.reset});
    for (int degrees = 0; degrees < 360; degrees += 5) {
      const auto angle = glm::radians<double>(degrees);
      const Platform platform{kSteepestSlope * glm::dvec2(std::cos(angle), std::sin(angle))};
      for (const glm::dvec3 corner : {glm::dvec3(1, 0, 1), {1, 0, -1}, {-1, 0, 1}, {-1, 0, -1}}) {
        const auto seen = layout.camera.to_window(platform.orientation() * (kHalfWidth * corner));
        ASSERT_TRUE(layout.camera.area.contains(seen.value_or(glm::vec2(-1)))) << degrees;
      }
    }
  }
}

TEST(TiltHand, KeysRampUpAndATapBetweenStepsStillNudges) {
  Hand hand;
  double last = 0;
  for (int step = 0; step < 13; ++step) {
    const double tilt = next_with(hand, {.arrows = {1, 0}}).tilt.x;
    EXPECT_GT(tilt, last);
    EXPECT_LT(last = tilt, 1);
  }
  EXPECT_NEAR(next_with(hand, {.arrows = {1, 0}}).tilt.x, 1, 1e-12);

  hand.let_go();
  hand.follow({.arrows = {0, -1}}, kPlayfield, 1);
  EXPECT_LT(next_with(hand, {}).tilt.y, 0);
  EXPECT_EQ(next_with(hand, {}).tilt, glm::dvec2(0));
}

TEST(TiltHand, ATenthOfASecondMovesTheBallLessThanItsRadius) {
  Hand hand;
  Game game(1);
  for (int step = 0; step < 600; ++step) {
    game.step(next_with(hand, {.arrows = {step < 6 ? 1 : 0, 0}}));
  }
  EXPECT_GT(game.ball().position.x, 2);
  EXPECT_LT(game.ball().position.x, kBallRadius);
}

TEST(TiltHand, ADragIsAnalogueAndBeatsAStickAsKeysBeatBoth) {
  Hand hand;
  EXPECT_EQ(next_with(hand, {.stick = {0, 0.5}}).tilt, glm::dvec2(0, 0.5));
  const glm::vec2 half_way{500 + Hand::kFullDrag / 2, 500};
  EXPECT_EQ(
      next_with(hand, {.pointer = half_way, .button = {{true, {500, 500}}}, .stick = {0, 0.5}})
          .tilt,
      glm::dvec2(0.5, 0));
  EXPECT_NEAR(glm::length(next_with(hand, {.pointer = glm::vec2(2000)}).tilt), 1, 1e-12);
  EXPECT_LT(next_with(hand, {.arrows = {-1, 0}, .stick = {1, 0}}).tilt.x, 0);
}

}  // namespace
}  // namespace poise::tilt
