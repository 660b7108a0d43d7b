#include "sim/tilt/course/trial.hpp"

#include "sim/tilt/course/novice.hpp"

namespace poise::tilt {
namespace {

constexpr int kNovices = 5;
constexpr double kGoldMargin = 1.3;
constexpr double kSilverMargin = 1.4;
constexpr double kBronzeMargin = 2.5;
constexpr double kBronzeGraceSeconds = 10.0;  // for a fall, or a wrong turn

Run played(const std::shared_ptr<const Course>& course, auto bot) {
  Run run(course);
  while (!run.won() && seconds_in(run.steps()) < kLongestTrialSeconds) {
    run.step(bot.next_input(run));
  }
  return run;
}

}  // namespace

Run pilots_run(const std::shared_ptr<const Course>& course) {
  return played(course, Pilot(*course));
}

Run novices_run(const std::shared_ptr<const Course>& course, std::uint64_t seed) {
  return played(course, Novice(*course, seed));
}

std::optional<Medals> fair_medals(const std::shared_ptr<const Course>& course) {
  const Run best = pilots_run(course);
  if (!best.won()) {
    return std::nullopt;
  }
  std::array<double, kNovices> times{};
  for (int seed = 0; seed < kNovices; ++seed) {
    times[seed] = seconds_in(novices_run(course, seed).timer_steps());
  }
  std::ranges::sort(times);
  const double gold = std::ceil(kGoldMargin * seconds_in(best.timer_steps()));
  const double usual = std::max(times[kNovices / 2], gold);
  return Medals{std::ceil(kBronzeMargin * usual + kBronzeGraceSeconds),
                std::ceil(kSilverMargin * usual), gold};
}

}  // namespace poise::tilt
