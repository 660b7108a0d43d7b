#include <gtest/gtest.h>

#include "modes/sand/hand.hpp"
#include "modes/sand/layout.hpp"
#include "modes/sand/status.hpp"
#include "modes/sand/table.hpp"
#include "support/sand_play.hpp"
#include "support/screens.hpp"

namespace poise::sand::test {
namespace {

using poise::test::kWindowSizes;

TEST(SandLayout, NothingOverlapsOrLeavesTheWindow) {
  for (const glm::vec2 size : kWindowSizes) {
    const ui::Screen screen(size, 1);
    const Layout layout(screen);
    poise::test::expect_apart(
        screen, std::array{layout.playfield, layout.status, layout.torques, layout.level,
                           layout.story, layout.sand, layout.grain, layout.undo, layout.retry,
                           layout.show_me, layout.reset});
    EXPECT_NEAR(layout.playfield.width() / layout.playfield.height(), 100.0 / 60, 1e-4);
  }
}

TEST(SandLayout, SandIsDrawnUnderThePointerAtAnyDensity) {
  for (const glm::vec2 size : kWindowSizes) {
    for (const float density : {1.0F, 1.5F, 2.0F}) {
      const Layout layout(ui::Screen(size, density));
      const glm::vec2 pointer = layout.playfield.at({0.75F, 0.25F});
      const glm::vec2 world = layout.view.to_world(pointer);
      EXPECT_NEAR(world.x, 25, 1e-3);
      EXPECT_NEAR(world.y, 45, 1e-3);
      const glm::vec4 to_clip = layout.view.to_clip();
      const float pixel = (world.x * to_clip.x + to_clip.z + 1) / 2 * size.x * density;
      EXPECT_NEAR(pixel, pointer.x * density, 0.01);
      EXPECT_NEAR(layout.view.pixels_per_unit() * 100, layout.playfield.width() * density, 0.01);
    }
  }
}

TEST(SandHand, EveryClickWithinOneFramePoursWhereItWasMade) {
  Hand hand;
  for (const float x : {-10.0F, 20.0F}) {
    hand.move_to(x);
    hand.set_button(true);
    hand.set_button(false);
  }
  hand.move_to(0);
  for (const Input expected :
       {Input{-10, true}, {-10, false}, {20, true}, {20, false}, {0, false}}) {
    EXPECT_EQ(hand.next_input(), expected);
  }
}

TEST(SandTable, UndoBringsBackAnAttemptThatWasSetAside) {
  for (const auto start_afresh : std::initializer_list<void (*)(Table&)>{
           [](Table& table) { table.show_me(); }, [](Table& table) { table.retry(); },
           [](Table& table) { table.reset(); }, [](Table& table) { table.set_grain(4); }}) {
    Table table({.seed = 1});
    click(table, 10);
    click(table, 20);
    const std::uint64_t attempt = table.game().hash();
    start_afresh(table);
    wait(table, 200);
    start_afresh(table);
    EXPECT_EQ(table.game().grams_poured(), 0);
    table.undo();
    EXPECT_EQ(table.game().hash(), attempt);
    EXPECT_FALSE(table.bot_playing());
    table.undo();
    EXPECT_EQ(table.game().clicks(), 1);
  }
}

TEST(SandStatus, TellsTheStoryOfAGame) {
  Game game({.weight = {200, 15}, .grams_per_click = 3000});
  EXPECT_EQ(status_of(game, false).headline, "Balance 200 g of iron with sand, 3,000 g a click");
  EXPECT_EQ(status_of(game, false).advice, "Click or hold above the left side of the beam.");
  click(game, 0);
  EXPECT_EQ(status_of(game, false).headline, "Right side is heavier by 100.0%");
  click(game, 0);
  EXPECT_EQ(status_of(game, false).headline, "Out of sand");

  Game won(make_level(3));
  let_bot_play(won, 3600);
  EXPECT_TRUE(status_of(won, false).headline.starts_with("BALANCED with 90 grains"));
  hold(won, 20, 300);
  EXPECT_TRUE(status_of(won, false).headline.starts_with("Right side is heavier"));
  EXPECT_EQ(percent(0.01999), "1.9%");
}

}  // namespace
}  // namespace poise::sand::test
