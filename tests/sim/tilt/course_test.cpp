#include <gtest/gtest.h>

#include "sim/tilt/course/novice.hpp"
#include "sim/tilt/course/trial.hpp"
#include "support/runs.hpp"

namespace poise::tilt {
namespace {

using Attempt = tilt::Run;  // a test has a Run() of its own

constexpr Input kRight{{1, 0}};
constexpr Input kLeft{{-1, 0}};

// One of everything.
constexpr std::string_view kSampler = R"(
  ####################
##.......*....~~~~.M..##
##.S...a..~$~~~O~~.|...A.......1
##..........%%%%%%.|..##
  ####################

//....\\    ..........
.1.....+====.....X....>>>>.G
\\..>$//
)";

std::shared_ptr<const Course> course_of(std::string_view map, const CourseSettings& settings = {}) {
  return std::make_shared<const Course>(map, settings);
}

/// False if it has not happened in ten seconds.
bool hold_until(Attempt& run, Input input, const auto& happened) {
  for (int step = 0; step < 600 && !happened(); ++step) {
    run.step(input);
  }
  return happened();
}

TEST(CourseRules, NothingMovesUntilTheFirstTiltAndCoinsOpenTheGoal) {
  Attempt run(course_of("##>S...G.....$##"));
  test::run(run, 100, Input{});
  EXPECT_EQ(run.ball().place(), run.course().start);
  EXPECT_EQ(run.timer_steps(), 0);

  ASSERT_TRUE(hold_until(run, kRight, [&] { return run.goal_open(); }));
  EXPECT_FALSE(run.won()) << "it rolled over the goal while that was shut";
  ASSERT_TRUE(hold_until(run, kLeft, [&] { return run.won(); }));
  const std::int64_t time = run.timer_steps();
  test::run(run, 120, kLeft);
  EXPECT_EQ(run.timer_steps(), time);
  EXPECT_LT(glm::distance(run.ball().place(), run.course().goal), 0.1);
}

TEST(CourseRules, AFallCostsASecondAndReturnsToTheLastCheckpointWithTheCoins) {
  Attempt run(course_of(".S...$.....+....  .G"));
  ASSERT_TRUE(hold_until(run, kLeft, [&] { return run.lost(); }));
  test::run(run, 60, kLeft);
  EXPECT_EQ(run.ball().place(), run.course().start);

  ASSERT_TRUE(hold_until(run, kRight, [&] { return run.lost(); }));
  const std::int64_t time = run.timer_steps();
  ASSERT_TRUE(hold_until(run, kRight, [&] { return !run.lost(); }));
  EXPECT_EQ(run.timer_steps(), time + 60);
  EXPECT_EQ(run.ball().place(), run.course().checkpoints.front());
  EXPECT_EQ(run.falls(), 2);
  EXPECT_EQ(run.score(), 1);
  EXPECT_FALSE(run.won());
}

TEST(CourseRules, OnlyItsOwnSwitchOpensAGate) {
  Attempt run(course_of("##.b...S...a...A...B...G"));
  EXPECT_FALSE(hold_until(run, kRight, [&] { return run.won(); }));
  EXPECT_NEAR(run.course().gates.back().solid.gap(run.ball().place()), 0, 1e-6);
  ASSERT_TRUE(hold_until(run, kLeft, [&] { return run.gate_open(1); }));
  EXPECT_TRUE(hold_until(run, kRight, [&] { return run.won(); }));
}

TEST(CourseRules, ATimedGateShutsOnTimeButNeverOnTheBall) {
  Attempt late(course_of(".S.a%%%%%%%%%%%%.A.G", {.gate_seconds = 1}));
  ASSERT_TRUE(hold_until(late, kRight, [&] { return late.gate_steps(0) == 59; }));
  test::run(late, 58, kRight);
  EXPECT_TRUE(late.gate_open(0));
  EXPECT_FALSE(hold_until(late, kRight, [&] { return late.won(); }));

  Attempt under(course_of(".S.a%A%%%%%G", {.gate_seconds = 0.05}));
  EXPECT_TRUE(hold_until(under, kRight, [&] { return under.won(); }));
  EXPECT_FALSE(under.gate_open(0));
}

TEST(CourseRules, ATeleporterKeepsTheBallsVelocityAndDoesNotSendItStraightBack) {
  Attempt run(course_of(".S...1\n\n.1.....G"));
  glm::dvec2 heading{};
  ASSERT_TRUE(hold_until(run, kRight, [&] {
    heading = run.events().empty() ? run.ball().heading() : heading;
    return !run.events().empty();
  }));
  EXPECT_EQ(run.ball().place(), run.course().jumps.front().to);
  EXPECT_NEAR(glm::distance(run.ball().heading(), heading), 0, 6);  // one step's gain
  EXPECT_TRUE(hold_until(run, kRight, [&] { return run.won(); }));
}

TEST(CourseRules, ABlockCrushesAndASweeperSweepsTheWayThatItTurns) {
  Attempt pinned(course_of("####.S####\n.M.-.-.-##.G\n##########", {.block_speed = 20}));
  EXPECT_TRUE(hold_until(pinned, {{0, 1}}, [&] { return pinned.crushed(); }));
  EXPECT_TRUE(hold_until(pinned, {}, [&] { return pinned.ball().place() == pinned.home(); }));

  Attempt swept(course_of(".....X...G\n.....S....\n.........."));
  swept.step(kRight);
  ASSERT_TRUE(hold_until(swept, {}, [&] { return swept.contact().pushed; }));
  EXPECT_LT(swept.ball().velocity.x, -20);
}

TEST(CourseMap, AnyMapThatLoadsCanBePlayedAndKeepsTheBallOutOfItsRails) {
  constexpr std::array kCells{"..", "..", "..", "..", "..", "  ", "##", "##", "~~",   "%%", ">>",
                              "^^", "==", "//", ".$", ".O", ".*", ".+", ".X", "\\\\", "=$"};
  Random random(11);
  for (int trial = 0; trial < 30; ++trial) {
    std::string map = ".a.A.1.M.-.-.1.G\n";
    for (int cell = 1; cell <= 48; ++cell) {
      map += cell == 20 ? ".S" : kCells[random.bits() % kCells.size()];
      map += cell % 8 == 0 ? "\n" : "";
    }
    const auto course = course_of(map, {0.5, 300, 4, 2});  // the wildest that a file may ask for
    Attempt run(course);
    Pilot pilot(*course);
    for (int step = 0; step < 240; ++step) {
      const float x = random.uniform(-1, 1);
      run.step(step < 30 ? pilot.next_input(run) : Input{{x, step < 130 ? 1 : -1}});
      ASSERT_LT(glm::length(run.ball().position), 5000) << map;
      for (const Solid& solid : course->board.solids()) {
        ASSERT_TRUE(run.lost() || solid.gap(run.ball().place()) > -1e-6) << map;
      }
    }
  }
}

TEST(CourseBots, TheNoviceCannotAnswerWhatItHasNotYetSeen) {
  // Two novices, one of whose balls is put somewhere else at step 30.
  const auto course = course_of(".S..........\n............\n...........G");
  Attempt run(course);
  Attempt elsewhere(course);
  test::run(elsewhere, 30, Input{{0, 1}});
  Novice novice(*course, 1);
  while (run.steps() < 30) {
    run.step(novice.next_input(run));
  }
  Novice surprised = novice;
  int alike = 0;
  for (; novice.next_input(run).tilt == surprised.next_input(elsewhere).tilt; ++alike) {
    run.step(kRight);
    elsewhere.step(kRight);
    ASSERT_LT(alike, 100);
  }
  EXPECT_EQ(alike, 15);
}

// It holds for every compiler and build type, and changes only with the rules or the bots.
TEST(CourseDeterminism, GoldenHashes) {
  const auto course = course_of(kSampler);
  const Attempt raced = pilots_run(course);
  const Attempt fumbled = novices_run(course, 42);
  ASSERT_TRUE(raced.won() && fumbled.won());
  EXPECT_EQ(raced.hash(), 0x251a13c1962f28b5U);
  EXPECT_EQ(fumbled.hash(), 0x90827cf6f4f75b41U);
}

}  // namespace
}  // namespace poise::tilt
