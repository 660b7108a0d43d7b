#include <gtest/gtest.h>

#include "modes/sand/hand.hpp"
#include "modes/sand/layout.hpp"
#include "modes/sand/status.hpp"
#include "modes/sand/steering.hpp"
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
    const auto expect_apart = [&](auto... panel) {
      poise::test::expect_apart(
          screen, std::array{layout.playfield, layout.status, layout.torques, panel...});
    };
    const ClassicPanel classic(screen);
    expect_apart(classic.level, classic.story, classic.sand, classic.grain,
                 classic.undo_and_show_me, classic.retry, classic.reset);
    const SandboxPanel box(screen);
    expect_apart(box.materials, box.spout, box.shelf, box.sand, box.grain, box.undo, box.clear);
    for (int tools = 1; tools <= kMostScoops + 1; ++tools) {
      const PuzzlePanel puzzle(screen, tools);
      expect_apart(puzzle.heading, puzzle.stars, puzzle.tool(tools - 1), puzzle.story,
                   puzzle.undo_and_show_me, puzzle.retry, puzzle.hint, puzzle.levels_and_next);
      EXPECT_GT(puzzle.story.height(), 100 * screen.scale);
    }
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
           [](Table& table) { table.start({make_level(2)}); },
           [](Table& table) { table.set_grain(4); }}) {
    Table table({make_level(1)});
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

Level notched_level() {
  return {.mount = {.notches = {-10, 0, 10}},
          .beams = {{.weights = {{.mass = 200, .x = 20, .hidden = true}}}},
          .scoops = {{Material::dry, 10}, {Material::wet, 20}},
          .chutes = {-20, -5, 15},
          .grains_per_gram = 16};
}

TEST(SandSteering, KeysAloneChooseAScoopAndAChuteAndMoveThePivot) {
  const Layout layout(ui::Screen({1280, 720}, 1));
  Game game(notched_level());
  Steering steering({});
  const auto press = [&](const Controls& controls) {
    for (const Controls& frame : {controls, Controls{}}) {
      steering.follow(frame, layout, game);
      game.step(steering.next_input());
    }
  };
  press({.nudges = {{0, 1}, {-1, 0}}});
  press({.action = true});
  EXPECT_EQ(game.grams_poured(), 20);
  EXPECT_NEAR(game.box().falling().x[0], -20, 1.2);
  press({.nudges = {{0, -1}}});
  press({.nudges = {{1, 0}}});
  EXPECT_EQ(game.rig().pivot_goal(), 10);
  press({.action = true});
  EXPECT_EQ(game.clicks(), 1) << "with the pivot in hand, nothing pours";
}

TEST(SandSteering, APressOnTheFulcrumDragsItAndPoursNothing) {
  const Layout layout(ui::Screen({1280, 720}, 1));
  Game game(notched_level());
  Steering steering({});
  const glm::vec2 fulcrum = layout.view.to_window({0, 10});
  steering.follow({.pointer = fulcrum, .button = {{true, fulcrum}}}, layout, game);
  steering.follow({.pointer = layout.view.to_window({-8, 40})}, layout, game);
  for (int step = 0; step < 60; ++step) {
    game.step(steering.next_input());
  }
  EXPECT_EQ(game.rig().stance().pivot, -10);
  EXPECT_EQ(game.clicks(), 0);
}

TEST(SandTable, KnowsWhenAStoredSolutionNoLongerWins) {
  Table table({notched_level(), 10, {{-20, true}}});
  table.show_me();
  wait(table, 600);
  EXPECT_TRUE(table.bot_failed());
  click(table, 15);
  EXPECT_FALSE(table.bot_failed());
}

TEST(SandStatus, GivesNoFigureAwayInAMystery) {
  EXPECT_EQ(puzzle_status(Game(notched_level()), 0, {}, false).headline, "Right side is heavier");
}

TEST(SandStatus, TellsTheStoryOfAGame) {
  Game game(classic_level({.weight = {200, 15}, .grams_per_click = 3000}));
  EXPECT_EQ(classic_status(game, false).headline,
            "Balance 200 g of iron with sand, 3,000 g a click");
  EXPECT_EQ(classic_status(game, false).advice, "Click or hold above the left side of the beam.");
  click(game, 0);
  EXPECT_EQ(classic_status(game, false).headline, "Right side is heavier by 100.0%");
  click(game, 0);
  EXPECT_EQ(classic_status(game, false).headline, "Out of sand");

  Game won(make_level(3));
  let_bot_play(won, 3600);
  EXPECT_TRUE(classic_status(won, false).headline.starts_with("BALANCED with 90 grains"));
  hold(won, 20, 300);
  EXPECT_TRUE(classic_status(won, false).headline.starts_with("Right side is heavier"));
  EXPECT_EQ(percent(0.01999), "1.9%");
}

}  // namespace
}  // namespace poise::sand::test
