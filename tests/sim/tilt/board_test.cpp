#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "core/random.hpp"
#include "sim/tilt/board/route.hpp"
#include "sim/tilt/game.hpp"

namespace poise::tilt {
namespace {

constexpr Legend kAnything{.floors = R"(.~%:_<>^v#=/\)", .things = "SGO*$"};

// Straight and slanting rails, corners of both kinds, loose ends and a post, all closed in.
constexpr std::string_view kPen = R"(    ##############
  ##......##......##
##........##........##
##..................##
##....##......##....##
##......##..........##
##..............######
##..............##
##################
)";

glm::dvec2 any_way(Random& random) {
  const double angle = 2 * std::numbers::pi * double{random.uniform(0, 1)};
  return {std::cos(angle), std::sin(angle)};
}

glm::dvec2 any_place(const Board& board, Random& random) {
  const float x = random.uniform(-1, 1);
  const float z = random.uniform(-1, 1);
  return glm::dvec2(x, z) * board.half_size();
}

double least_gap(const Board& board, glm::dvec2 place) {
  double least = 1e9;
  for (const Solid& solid : board.solids()) {
    least = std::min(least, solid.gap(place));
  }
  return least;
}

std::string fault_in(std::string_view map) {
  try {
    const Board board(map, kAnything);
  } catch (const MapError& error) {
    return std::to_string(error.row()) + ": " + error.what();
  }
  return "";
}

TEST(BoardMap, FaultsNameTheRowAndTheCause) {
  EXPECT_EQ(fault_in("..\r\n.S. ~\n\n"), "");
  EXPECT_EQ(fault_in(" \n"), "0: the map is empty");
  EXPECT_TRUE(fault_in("..\n..S.").starts_with("1: column 3 has 'S' where a floor belongs"));
  EXPECT_TRUE(fault_in("..\n\n.?").starts_with("2: column 2 has '?'"));
  EXPECT_TRUE(fault_in("\t.").starts_with("0: column 1 has a tab"));
  EXPECT_EQ(fault_in("..#$"), "0: the '$' in column 4 has no floor to stand on");
  EXPECT_EQ(fault_in(std::string(97, '.')), "0: a map is at most 48 by 48 cells");
  EXPECT_EQ(fault_in(std::string(48, '\n') + ".."), "48: a map is at most 48 by 48 cells");
}

TEST(BoardShapes, AreTheFloorsThatTheBallMeets) {
  const Board board("  ####  //\\\\\n##..~O==%%\\\\\n##__..  ==\n  ##>>====\\\\..//", kAnything);
  Random random(1);
  for (int trial = 0; trial < 5000; ++trial) {
    const glm::dvec2 place = any_place(board, random);
    Floor drawn = Floor::none;
    for (const auto& [floor, corners] : board.patches()) {
      bool inside = true;
      for (std::size_t index = 0; index < corners.size(); ++index) {
        const glm::dvec2 side = corners[(index + 1) % corners.size()] - corners[index];
        inside = inside && glm::dot(place - corners[index], turned_right(side)) > 0;
      }
      drawn = inside ? floor : drawn;
    }
    if (glm::distance(place, board.nearest_edge(place)) > 1) {  // a hole is drawn a little wide
      ASSERT_EQ(board.floor_at(place), drawn) << place.x << ", " << place.y;
    }
  }
}

TEST(BoardBall, TenThousandShotsAtTopSpeedNeverEndInsideOrBeyondARail) {
  const Board board(kPen, kAnything);
  Random random(7);
  int hits = 0;
  for (int shot = 0; shot < 10'000;) {
    // Every other shot is aimed at the very end of a rail.
    Ball ball = Ball::resting_at(any_place(board, random));
    const Segment rail = board.solids()[random.bits() % board.solids().size()].axis;
    const glm::dvec2 way = shot % 2 == 0 ? any_way(random) : glm::normalize(rail.to - ball.place());
    if (board.floor_at(ball.place()) == Floor::none || least_gap(board, ball.place()) < 0) {
      continue;
    }
    ++shot;
    bool hit = false;
    for (int step = 0; step < 30; ++step) {
      const glm::dvec2 before = ball.place();
      ball.velocity = kTopSpeed * glm::dvec3(way.x, 0, way.y);
      hit = ball.roll(board, {.pull = ball.velocity * 10.0}).impact > 0 || hit;
      ASSERT_GE(least_gap(board, ball.place()), -1e-6) << shot;
      // Both places are clear of every rail, and too close together to have one between them.
      ASSERT_LT(glm::distance(before, ball.place()), kBallRadius + kRailRadius) << shot;
      ASSERT_EQ(board.floor_at(ball.place()), Floor::plain) << shot;
    }
    hits += hit ? 1 : 0;
  }
  EXPECT_EQ(hits, 10'000);
}

TEST(BoardBall, RollsOverTilesExactlyAsOverOneSlab) {
  const Board tiles("..::..::..\n::.$::..::\n..::==::..\n::..::..::\n..::..::..", kAnything);
  Ball ball;
  glm::dvec2 place{};
  glm::dvec2 velocity{};
  int seams = 0;
  Random random(3);
  for (int step = 0; step < 5000; ++step) {
    const glm::dvec2 pull = 2000.0 * any_way(random) - 20.0 * place;
    const glm::ivec2 cell = tiles.cell_at(place);
    velocity = (velocity + pull * kStepSeconds) * kSpeedKeptPerStep;
    place += velocity * kStepSeconds;
    ball.roll(tiles, {.pull = {pull.x, -1000, pull.y}});
    ASSERT_EQ(ball.position, glm::dvec3(place.x, kBallRadius, place.y)) << step;
    seams += tiles.cell_at(place) != cell ? 1 : 0;
  }
  EXPECT_GT(seams, 200);
}

TEST(BoardBall, SlidesAlongARailPastItsJointsWithoutACatch) {
  const Board board("....##..##..##......\n####################\n....................", kAnything);
  const glm::dvec2 start{-130, kBallRadius + kRailRadius};
  Ball pressed = Ball::resting_at(start);
  Ball free = pressed;
  for (int step = 0; step < 90; ++step) {
    pressed.roll(board, {.pull = {300, 0, -300}});
    free.roll(square(), {.pull = {300, 0, 0}});
    ASSERT_NEAR(glm::distance(pressed.place(), free.place()), 0, 1e-6) << step;
  }
  EXPECT_GT(pressed.place().x, 50);
}

TEST(BoardBall, CoastsFarthestOnIceAndLeastOnFeltOrUnderDrag) {
  const auto coast = [](char floor, double drag) {
    const Board board(std::string(96, floor), kAnything);
    Ball ball{.velocity = {100, 0, 0}};
    for (int step = 0; step < 200; ++step) {
      ball.roll(board, {.drag = drag});
    }
    return ball.position.x;
  };
  EXPECT_GT(coast('~', 0), 3 * coast('.', 0));
  EXPECT_LT(coast('%', 0), coast('.', 0) / 3);
  EXPECT_LT(coast('.', 0.05), coast('.', 0) / 3);
  EXPECT_LT(coast('<', 0), -200);
}

TEST(BoardBall, ABumperKicksAndAMoverCrushesButCannotForceItThroughARail) {
  const Board board("..........##..\n.*........##..\n..........##..", kAnything);
  Ball ball = Ball::resting_at({-49, 0});
  while (!ball.roll(board, {.pull = {-50, 0, 0}}).kicked) {
    ASSERT_GT(ball.position.x, -66);
  }
  EXPECT_NEAR(ball.velocity.x, kBumperKick, 1e-9);

  ball = {};
  Solid block{.axis = {{-20, -15}, {-20, 15}}, .velocity = {120, 0}};
  while (!ball.roll(board, {.movers = {&block, 1}}).crushed) {
    block.axis = {block.axis.from + glm::dvec2(2, 0), block.axis.to + glm::dvec2(2, 0)};
    ASSERT_LT(block.axis.from.x, 60);
  }
  EXPECT_NEAR(ball.position.x, 60 - kRailRadius - kBallRadius, 1e-6);
}

TEST(BoardBall, DropsThroughAHoleAtAnySpeed) {
  const Board board("......\n...O..\n......", kAnything);
  Random random(5);
  for (int shot = 0; shot < 200; ++shot) {
    const glm::dvec2 way = any_way(random) * double{random.uniform(0, kTopSpeed)};
    Ball ball = Ball::resting_at(13.0 * any_way(random));
    ball.velocity = {way.x, 0, way.y};
    for (int step = 0; step < 120; ++step) {  // it may circle the lip first
      ball.fall(board, {300, -1050, 0});
      ASSERT_TRUE(ball.position.y < -kThickness || glm::length(ball.place()) < kHoleRadius) << shot;
    }
    ASSERT_LT(ball.position.y, -2 * kBallRadius) << shot;
  }
}

TEST(BoardRoute, GoesRoundRailsAndOverBridgesOrByAJumpButNotThroughAGate) {
  const Board board("...S..##......\n......##...G..\n..==..##..==..\n  ==      ==\n  ==========",
                    kAnything);
  const glm::dvec2 start = board.places_of(symbol::kStart).front();
  const std::vector<glm::dvec2> goal = board.places_of(symbol::kGoal);
  Terrain terrain(board);
  const Route route(terrain, goal);
  glm::dvec2 place = start;
  for (int step = 0; glm::distance(place, goal.front()) > 5; ++step) {
    place += route.velocity_at(place, {100, 100, 50}) * kStepSeconds;
    ASSERT_EQ(board.floor_at(place), Floor::plain);
    ASSERT_GT(least_gap(board, place), 0);
    ASSERT_LT(step, 1000);
  }

  terrain.block({{{0, 45}, {0, 75}}});
  EXPECT_FALSE(Route(terrain, goal).cost_from(start));
  const Segment jump{board.centre_of({1, 1}), board.centre_of({5, 0})};
  EXPECT_EQ(Route(terrain, goal, {&jump, 1}).ahead(start, 500), jump.from);
}

}  // namespace
}  // namespace poise::tilt
