#include <numbers>
#include <set>

#include "modes/tilt/course/chase.hpp"
#include "modes/tilt/course/course_hud.hpp"
#include "modes/tilt/hand.hpp"
#include "sim/tilt/course/novice.hpp"
#include "sim/tilt/course/trial.hpp"
#include "store/course_file.hpp"
#include "store/ghost_file.hpp"
#include "support/process.hpp"
#include "support/screens.hpp"

namespace poise::tilt {
namespace {

using Attempt = tilt::Run;  // a test has a Run() of its own

struct Entry {
  std::string name;
  std::string chapter;
  std::shared_ptr<const Course> course;
};

std::vector<Entry> all_courses() {
  std::vector<Entry> entries;
  for (const store::BuiltInLevel& level : store::built_in_levels()) {
    if (level.mode == "tilt") {
      entries.push_back(
          {level.name, level.chapter, store::LevelFile(level).read(store::read_course)});
    }
  }
  return entries;
}

/// Plays like the pilot, after rolling the wrong way for `dawdling` steps.
Attempt race(Rival& rival, const std::shared_ptr<const Course>& course, int dawdling) {
  Attempt run(course);
  Pilot pilot(*course);
  rival.restart(run);
  while (!run.won()) {
    run.step(run.steps() < dawdling ? Input{{-1, 0}} : pilot.next_input(run));
    rival.record(run);
  }
  rival.offer();
  return run;
}

bool jumped(const Attempt& run) {
  return std::ranges::find(run.events(), Event::Kind::jump, &Event::kind) != run.events().end();
}

TEST(Courses, AreThreeSetsOfEightInWhichThePilotEarnsGoldAndCanTakeEveryCoin) {
  std::multiset<std::string> chapters;
  for (const auto& [name, chapter, course] : all_courses()) {
    chapters.insert(chapter);
    const Attempt run = pilots_run(course);
    EXPECT_EQ(run.medal(), 3) << name;
    EXPECT_EQ(run.falls(), 0) << name;

    Course greedy = *course;
    greedy.coins_needed = static_cast<int>(greedy.coins.size());
    EXPECT_TRUE(pilots_run(std::make_shared<const Course>(greedy)).won()) << name;
  }
  EXPECT_EQ(chapters.size(), 24U);
  for (const std::string& chapter : chapters) {
    EXPECT_EQ(chapters.count(chapter), 8U);
  }
}

TEST(Courses, NoneIsWonByLettingGoOrByHoldingOneDirection) {
  for (const auto& [name, chapter, course] : all_courses()) {
    for (int sixteenth = 0; sixteenth < 16; ++sixteenth) {
      const double angle = std::numbers::pi * sixteenth / 8;
      for (const int held : {1, 3600}) {  // one step starts the clock, the belts and the blocks
        Attempt run(course);
        while (run.steps() < 3600) {
          run.step(run.steps() < held ? Input{{std::cos(angle), std::sin(angle)}} : Input{});
        }
        EXPECT_FALSE(run.won()) << name << ", " << sixteenth << " sixteenths, held for " << held;
      }
    }
  }
}

TEST(Courses, TheNoviceEarnsBronzeInEveryOneOnSeedsThatDidNotSetIt) {
  const std::vector<Entry> entries = all_courses();
  for (const auto& [name, chapter, course] : entries) {
    const int tries = chapter == entries.front().chapter ? 10 : 2;
    for (int seed = 100; seed < 100 + tries; ++seed) {
      EXPECT_GE(novices_run(course, seed).medal(), 1) << name << ", seed " << seed;
    }
  }
}

TEST(Courses, TheNoviceEarnsBronzeWithOnlyTheFourKeysToo) {
  for (const auto& [name, chapter, course] : all_courses()) {
    Attempt run(course);
    Novice novice(*course, 100);
    Hand hand;
    while (!run.won() && seconds_in(run.steps()) < kLongestTrialSeconds) {
      // It presses a key while the board is tilted less that way than it would like.
      const glm::vec2 wanted = novice.next_input(run).tilt;
      const glm::vec2 lacking = wanted - glm::vec2(run.platform().slope / kSteepestSlope);
      hand.follow({.arrows = glm::sign(wanted) * glm::step(0.0F, wanted * lacking)}, {}, 1);
      run.step(hand.next_input());
    }
    EXPECT_GE(run.medal(), 1) << name;
  }
}

TEST(Courses, TheCameraShowsWhereTheBallWillBeInHalfASecond) {
  for (const auto& [name, chapter, course] : all_courses()) {
    std::vector<Attempt> moments{Attempt(course)};
    for (Pilot pilot(*course); !moments.back().won();) {
      moments.push_back(moments.back());
      moments.back().step(pilot.next_input(moments.back()));
    }
    for (const glm::vec2 size : test::kWindowSizes) {
      const ui::Screen screen(size, 1);
      const Rect area = CourseLayout(screen).playfield;
      Chase chase;
      for (std::size_t step = 0; step + 30 < moments.size(); ++step) {
        const Ball& ball = moments[step].ball();
        const Ball& later = moments[step + 30].ball();
        chase.follow(moments[step], ball, area, screen.scale, kStepSecondsF);
        const bool jumps = std::ranges::any_of(std::span(moments).subspan(step + 1, 30), jumped);
        const glm::vec3 point = chase.board_to_world(moments[step].platform()) *
                                glm::vec4((jumps ? ball : later).position, 1);
        ASSERT_TRUE(area.contains(chase.camera().to_window(point).value_or(glm::vec2(-1))))
            << name << " at step " << step << " in a window of " << size.x;
      }
    }
  }
}

TEST(CourseLayout, NothingOverlaps) {
  for (const glm::vec2 size : test::kWindowSizes) {
    const ui::Screen screen(size, 1);
    const CourseLayout layout(screen);
    std::vector parts{layout.status, layout.playfield, layout.run,   layout.story, layout.records,
                      layout.bot,    layout.ghost,     layout.retry, layout.onward};
    if (layout.spirit_level) {
      parts.push_back(*layout.spirit_level);
    }
    test::expect_apart(screen, parts);
  }
}

TEST(CourseRival, OnlyAFasterRunReplacesTheGhostAndADamagedOneIsSetAside) {
  const test::TemporaryFolder folder;
  const auto course = all_courses().front().course;
  std::int64_t best = 0;
  {
    const auto progress = std::make_shared<store::Progress>(folder.path());
    progress->attach(store::kGhostFolder, "key", "rubbish");
    Rival rival(progress, "key");
    rival.restart(Attempt(course));
    EXPECT_TRUE(rival.damaged());
    race(rival, course, 60);
    best = race(rival, course, 0).timer_steps();
    race(rival, course, 30);
    EXPECT_EQ(progress->attachment(store::kGhostFolder, "key:damaged"), "rubbish");
  }
  Rival rival(std::make_shared<store::Progress>(folder.path()), "key");
  rival.restart(Attempt(course));
  ASSERT_NE(rival.ghost(), nullptr);
  EXPECT_EQ(std::ssize(rival.ghost()->path), best + 1);
  const glm::dvec3 end = rival.ghost()->path.back();
  EXPECT_LT(glm::distance({end.x, end.z}, course->goal), kGoalRadius + kBallRadius);
}

TEST(CourseReport, HasTiltsFields) {
  const auto lines = test::simulate("tilt --level round-the-bend --bot --steps 600 --every 600");
  EXPECT_EQ(lines[0]["mode"], "tilt");
  EXPECT_EQ(lines[0]["coins"].size(), 5U);
  EXPECT_EQ(lines[0]["won"], false);
  EXPECT_EQ(lines[1]["coins"].size() + lines[1]["score"].get<std::size_t>(), 5U);
  EXPECT_EQ(lines[1]["won"], true);
  EXPECT_EQ(lines[1]["lost"], false);
  EXPECT_EQ(lines[1]["medal"], "gold");
  EXPECT_NEAR(lines[1]["ball"]["position"][0], lines[1]["goal"][0], 0.1);
}

}  // namespace
}  // namespace poise::tilt
