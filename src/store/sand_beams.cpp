#include "store/sand_beams.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <glm/trigonometric.hpp>

#include "sim/sand/clearance.hpp"

namespace poise::store {
namespace {

using namespace sand;

constexpr int kMostOfEach = 16;  // weights, dividers, gaps, notches and so on
constexpr Range kLengths{12, 90};
constexpr Range kGrams{1, 1000};
constexpr Range kSwingDegrees{1, 20};
constexpr double kUsualSwingDegrees = 12;
constexpr double kTallestWall = 20;
constexpr double kShortestStretch = 1;

Range along(const BeamPlan& plan, float margin = 0.0F) {
  return {margin - plan.half_length, plan.half_length - margin};
}

std::vector<Stretch> read_stretches(const Table& beam, Table::Key key, const BeamPlan& plan) {
  std::vector<Stretch> stretches;
  for (const Table& table : beam.tables(key, kMostOfEach)) {
    const double from = table.number("from", {along(plan).min, along(plan).max - kShortestStretch});
    const double to = table.number("to", {from + kShortestStretch, along(plan).max});
    stretches.push_back({static_cast<float>(from), static_cast<float>(to)});
  }
  return stretches;
}

/// Reads the `x` of something that stands on the plank.
double read_stand(const Table& table, const BeamPlan& plan, float width) {
  const double x = table.number("x", along(plan));
  const Stretch foot{static_cast<float>(x) - 0.5F * width, static_cast<float>(x) + 0.5F * width};
  if (std::max(-foot.from, foot.to) > plan.half_length) {
    table.fail("x", fmt::format("this is {:.1f} wide, so at {} it overhangs the plank", width, x));
  }
  for (const Stretch gap : plan.gaps) {
    if (foot.from < gap.to && gap.from < foot.to) {
      table.fail("x", fmt::format("this is {:.1f} wide, so at {} it stands over a gap", width, x));
    }
  }
  return x;
}

void read_fittings(const Table& beam, BeamPlan& plan) {
  plan.gaps = read_stretches(beam, "gaps", plan);
  plan.polished = read_stretches(beam, "polished", plan);
  for (const Table& table : beam.tables("dividers", kMostOfEach)) {
    const auto x = static_cast<float>(read_stand(table, plan, kDividerWidth));
    plan.dividers.push_back(
        {x, static_cast<float>(table.number("height", {1, kTallestWall}, kLipHeight))});
  }
  for (const Table& table : beam.tables("weights", kMostOfEach)) {
    Weight weight{.mass = table.number("mass", kGrams), .hidden = table.flag("hidden")};
    weight.x = read_stand(table, plan, weight.side());
    plan.weights.push_back(weight);
  }
  for (const Table& table : beam.tables("balloons", kMostOfEach)) {
    const double lift = table.number("lift", kGrams);
    const double x = table.number("x", along(plan));
    plan.weights.push_back({.mass = -lift, .x = x, .hidden = table.flag("hidden")});
  }
}

BeamPlan read_plan(const Table& beam) {
  BeamPlan plan;
  plan.half_length =
      0.5F * static_cast<float>(beam.number("length", kLengths, 2 * kPlankHalfLength));
  plan.pivot = beam.number("pivot", along(plan, 1.0F), 0.0);
  plan.mass = beam.number("mass", {0, kGrams.max}, 0.0);
  plan.swing = glm::radians(beam.number("swing", kSwingDegrees, kUsualSwingDegrees));
  plan.bare = beam.flag("bare");
  if (plan.bare) {
    plan.lips = {};
  } else if (beam.has("lips")) {
    const std::vector<double> lips = beam.numbers("lips", {0, kTallestWall}, 2, 2);
    plan.lips = {static_cast<float>(lips[0]), static_cast<float>(lips[1])};
  }
  read_fittings(beam, plan);
  return plan;
}

Mount read_mount(const Table& beam, const BeamPlan& plan) {
  Mount mount;
  mount.place.x = static_cast<float>(beam.number("x", {-kBoxHalfWidth, kBoxHalfWidth}, 0.0));
  mount.place.y =
      static_cast<float>(beam.number("height", {kLowestPivot, kBoxHeight}, kPivotHeight));
  mount.hung = beam.flag("hung");
  if (beam.has("notches")) {
    mount.notches = beam.numbers("notches", along(plan, 1.0F), 1, kMostOfEach);
    mount.notches.push_back(plan.pivot);
    std::ranges::sort(mount.notches);
    // NOLINTNEXTLINE(modernize-use-ranges): Clang 14 cannot compile libstdc++'s subrange
    mount.notches.erase(std::unique(mount.notches.begin(), mount.notches.end()),
                        mount.notches.end());
  }
  if (beam.has("path")) {
    if (!mount.notches.empty()) {
      beam.fail("path", "a pivot has notches or a path, not both");
    }
    mount.path = beam.numbers("path", along(plan, 1.0F), 1, kMostOfEach);
  }
  return mount;
}

Hanger read_hanger(const Table& beam, const std::vector<BeamPlan>& earlier) {
  const int parent = beam.whole("parent", {1, static_cast<double>(earlier.size())}) - 1;
  const auto hook = static_cast<float>(beam.number("hook", along(earlier[parent])));
  return {parent, hook, static_cast<float>(beam.number("drop", {4, 40}))};
}

}  // namespace

void read_beams(const Table& table, Level& level) {
  const std::vector<Table> tables = table.tables("beam", kMostBeams);
  for (const Table& beam : tables) {
    BeamPlan plan = read_plan(beam);
    if (level.beams.empty()) {
      level.mount = read_mount(beam, plan);
    } else {
      plan.hanger = read_hanger(beam, level.beams);
    }
    level.beams.push_back(std::move(plan));
  }
  if (std::ranges::all_of(level.beams, &BeamPlan::bare)) {
    table.fail("a level needs a [[beam]] that is not bare, to hold the sand");
  }
  if (const std::optional<Clash> clash = find_clash(level)) {
    tables[clash->beam].fail(clash->cause + "; move it, shorten it or lower its swing");
  }
}

}  // namespace poise::store
