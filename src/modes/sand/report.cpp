#include "modes/sand/report.hpp"

#include <nlohmann/json.hpp>

#include "core/timestep.hpp"
#include "sim/sand/plan.hpp"
#include "sim/sand/score.hpp"

namespace poise::sand {
namespace {

/// Every column on the plank, and those on the lips that hold sand.
Report columns_of(const Game& game, std::size_t beam) {
  const Bed& tray = game.box().tray(beam).bed();
  const double width = game.level().column_width();
  Report columns = Report::array();
  for (int column = 0; column < tray.grid().columns; ++column) {
    const double x = 0.5 * width * tray.grid().arm_of(column);
    if (std::abs(x) > double{game.level().beams[beam].half_length} && tray.is_empty(column)) {
      continue;
    }
    columns.push_back({{"x", x}, {"grains", tray.count(column)}});
    if (game.level().real_sand()) {
      columns.back()["height"] = width * double{tray.top(column)};
      Report& layers = columns.back()["layers"] = Report::array();
      tray.strata().visit(column, [&](Layer layer) {
        layers.push_back({{"material", traits(layer.material).name}, {"grains", layer.grains}});
      });
    }
  }
  return columns;
}

void add_beam(Report& report, const Game& game, std::size_t beam, bool full) {
  report["angle"] = game.angle(beam);
  report["torque_left"] = game.torque(beam).left;
  report["torque_right"] = game.torque(beam).right;
  report["pivot"] = game.rig().stance().pivot_of(game.level(), beam);
  report["mass"] = game.rig().load(beam).grams;
  report["weights"] = Report::array();
  for (const Weight& weight : game.level().beams[beam].weights) {
    if (weight.mass != 0.0 && !weight.on_shelf) {
      report["weights"].push_back({{"mass", weight.mass}, {"x", weight.x}});
    }
  }
  if (full) {
    report["columns"] = columns_of(game, beam);
  }
}

void add_real_sand(Report& report, const Game& game, std::optional<int> par, bool full) {
  const Level& level = game.level();
  for (int index = 0; index < std::ssize(level.scoops); ++index) {
    const Scoop& scoop = level.scoops[index];
    report["scoops"].push_back(
        {{"material", traits(scoop.material).name},
         {"grams", scoop.grams},
         {"left", scoop.endless() ? Report() : Report(game.supply().left_of(index))}});
  }
  report["hung_beams"] = Report::array();
  for (std::size_t beam = 1; beam < level.beams.size(); ++beam) {
    add_beam(report["hung_beams"].emplace_back(), game, beam, full);
  }
  const Stars stars = stars_for(game.result(), par);
  report["stars"] = {stars.balanced, stars.within_par, stars.nothing_spilled};
  report["settled"] = game.settled();
}

}  // namespace

Report report_of(const Game& game, std::optional<int> par, bool full) {
  const Level& level = game.level();
  const GrainCounts grains = game.grains();
  Report report = begin_report(level.aim == Level::Aim::none ? "sandbox" : "sand", level.seed,
                               game.steps(), game.hash());
  add_beam(report, game, 0, full);
  report["grams_per_click"] = level.scoops.front().grams;
  report["grains_per_gram"] = level.grains_per_gram;
  report["grains"] = {{"poured", grains.poured},
                      {"moving", grains.moving},
                      {"on_beam", grains.on_beam},
                      {"spilled", grains.spilled}};
  report["clicks"] = game.clicks();
  report["time"] = seconds_in(game.timer_steps());
  report["par"] = par ? Report(*par) : Report();
  report["propped"] = game.rig().propped();
  report["won"] = game.result().has_value();
  if (const std::optional<Result>& result = game.result()) {
    report["result"] = {{"score", par ? Report(score(result->grams, *par)) : Report()},
                        {"grams", result->grams},
                        {"clicks", result->clicks},
                        {"spilled", result->spilled_grains},
                        {"error", result->error}};
  }
  if (level.real_sand()) {
    add_real_sand(report, game, par, full);
  }
  return report;
}

}  // namespace poise::sand
