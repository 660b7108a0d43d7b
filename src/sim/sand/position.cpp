#include "sim/sand/position.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace poise::sand {
namespace {

constexpr float kAimStride = 2.0F;  // between the pours first tried across the box
constexpr float kFinestAim = 0.1F;  // about a pixel
constexpr int kRefinements = 2;     // of a pour that nearly levels a beam

/// A pour between those that led to `low` and `high`, where one levels `beam`.
void add_levelling_pour(const Position& from, const Position& low, const Position& high,
                        std::size_t beam, Positions& found) {
  struct Trial {
    float x;
    double net;
  };
  Trial one{low.plan.back().x, low.game.torque(beam).net()};
  Trial other{high.plan.back().x, high.game.torque(beam).net()};
  Input move = low.plan.back();
  for (int round = 0; round < kRefinements && one.net * other.net < 0.0; ++round) {
    const auto share = static_cast<float>(one.net / (one.net - other.net));
    move.x = std::round((one.x + share * (other.x - one.x)) / kFinestAim) / (1.0F / kFinestAim);
    found.push_back(from.after(move));
    const Trial middle{move.x, found.back().game.torque(beam).net()};
    (middle.net * one.net > 0.0 ? one : other) = middle;
  }
}

}  // namespace

std::vector<float> aims_of(const Game& game) {
  const Level& level = game.level();
  if (!level.chutes.empty()) {
    return game.supply().open_chutes();
  }
  std::vector<float> aims;
  const auto strides = static_cast<int>(kBoxHalfWidth / kAimStride);
  for (int stride = 1 - strides; stride < strides; ++stride) {
    const float x = static_cast<float>(stride) * kAimStride;
    bool over = std::ranges::any_of(level.roofs, [x](const Roof& roof) {
      return (x - roof.ridge.x) * (x - roof.eave.x) < 0.0F;
    });
    for (std::size_t beam = 0; beam < level.beams.size(); ++beam) {
      const BeamPlan& plan = level.beams[beam];
      over = over ||
             (!plan.bare && std::abs(x - game.box().poses()[beam].origin.x) < plan.half_length);
    }
    if (over) {
      aims.push_back(x);
    }
  }
  return aims;
}

Positions pours_from(const Position& from, const SearchWatch& watch) {
  const Level& level = from.game.level();
  Positions found;
  if (from.game.supply().empty()) {
    return found;
  }
  const std::vector<float> aims = aims_of(from.game);
  for (int scoop = 0; std::cmp_less(scoop, level.scoops.size()); ++scoop) {
    if (from.game.supply().left_of(scoop) == 0) {
      continue;
    }
    Positions row;
    for (const float x : aims) {
      if (watch.cancelled) {
        return {};
      }
      row.push_back(from.after({.x = x, .pour = true, .scoop = scoop}));
    }
    for (std::size_t index = 1; index < row.size() && level.chutes.empty(); ++index) {
      for (std::size_t beam = 0; beam < level.beams.size(); ++beam) {
        add_levelling_pour(from, row[index - 1], row[index], beam, found);
      }
    }
    std::ranges::move(row, std::back_inserter(found));
  }
  return found;
}

Positions slides_from(const Position& from, const SearchWatch& watch) {
  Positions found;
  for (const double notch : from.game.level().mount.notches) {
    if (notch != from.game.rig().pivot_goal() && !watch.cancelled) {
      found.push_back(from.after({.pivot = static_cast<float>(notch)}));
    }
  }
  return found;
}

}  // namespace poise::sand
