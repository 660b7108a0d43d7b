#include "sim/sand/clearance.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/random.hpp"
#include "sim/sand/stance.hpp"

namespace poise::sand {
namespace {

constexpr float kFarthestOut = 47.0F;
constexpr float kLowestEnd = 2.0F;
constexpr float kHighestTray = 52.0F;
constexpr float kHighestRod = 57.0F;
constexpr float kPassage = 1.5F;  // between any two things, for sand to run through
constexpr float kRounding = 0.01F;
constexpr double kOvershoot = 1.1;  // the spring's is less
constexpr int kStancesBetween = 200;

/// Convex.
using Outline = std::array<glm::vec2, 4>;

Outline outline_of(const BeamPlan& plan, Pose pose) {
  return {pose.to_world({-plan.reach(), 0.0F}), pose.to_world({plan.reach(), 0.0F}),
          pose.to_world({plan.reach(), kPlankThickness + plan.lip(1)}),
          pose.to_world({-plan.reach(), kPlankThickness + plan.lip(-1)})};
}

/// Whether the line along some edge of `one` has all of `other` well to its outer side.
bool fends_off(const Outline& one, const Outline& other) {
  for (std::size_t corner = 0; corner < one.size(); ++corner) {
    const glm::vec2 edge = one[(corner + 1) % one.size()] - one[corner];
    const auto outside = [&](glm::vec2 point) {
      return glm::dot(point - one[corner], {edge.y, -edge.x}) > kPassage * glm::length(edge);
    };
    if (std::ranges::all_of(other, outside)) {
      return true;
    }
  }
  return false;
}

bool cross(const Outline& first, const Outline& second) {
  return !fends_off(first, second) && !fends_off(second, first);
}

/// Every beam at each end of its swing, with the pivot at its farthest each way; then a sample of
/// the stances between.
std::vector<Stance> stances_of(const Level& level) {
  std::vector<double> pivots = level.mount.path.empty() ? level.mount.notches : level.mount.path;
  pivots.push_back(level.beams.front().pivot);
  const auto [leftmost, rightmost] = std::ranges::minmax(pivots);
  std::vector<Stance> stances{{.pivot = leftmost}, {.pivot = rightmost}};
  for (std::size_t beam = 0; beam < level.beams.size(); ++beam) {
    for (std::size_t index = stances.size(); index-- > 0;) {
      stances[index].angles[beam] = kOvershoot * level.beams[beam].swing;
      stances.push_back(stances[index]);
      stances.back().angles[beam] *= -1.0;
    }
  }
  Random random(0);
  for (int count = 0; count < kStancesBetween; ++count) {
    Stance& stance = stances.emplace_back();
    stance.pivot = std::lerp(leftmost, rightmost, double{random.uniform(0.0F, 1.0F)});
    for (std::size_t beam = 0; beam < level.beams.size(); ++beam) {
      stance.angles[beam] = level.beams[beam].swing * double{random.uniform(-1.0F, 1.0F)};
    }
  }
  return stances;
}

std::optional<std::string> clash_of(const Level& level, const Poses& poses, std::size_t beam,
                                    double pivot) {
  const BeamPlan& plan = level.beams[beam];
  if (poses[beam].to_world({pivot, 0.0}).y < kLowestPivot - kRounding) {
    return fmt::format("this beam's pivot can sink below a height of {}", kLowestPivot);
  }
  const Outline outline = outline_of(plan, poses[beam]);
  const float highest = plan.bare ? kHighestRod : kHighestTray;
  for (const glm::vec2 corner : outline) {
    if (std::abs(corner.x) > kFarthestOut || corner.y < kLowestEnd || corner.y > highest) {
      return fmt::format(
          "an end of this beam can swing to x = {:.1f} at a height of {:.1f}, but must keep within "
          "{} of the middle and from {} to {} high",
          corner.x, corner.y, kFarthestOut, kLowestEnd, highest);
    }
  }
  if (plan.bare) {
    return std::nullopt;
  }
  for (std::size_t index = 0; index < level.roofs.size(); ++index) {
    const auto [ridge, eave] = level.roofs[index];
    if (cross(outline, {ridge, ridge, eave, eave})) {
      return fmt::format("this beam can swing too near roof {}", index + 1);
    }
  }
  for (std::size_t other = 0; other < beam; ++other) {
    if (!level.beams[other].bare && cross(outline, outline_of(level.beams[other], poses[other]))) {
      return fmt::format("this beam can swing too near beam {}", other + 1);
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Clash> find_clash(const Level& level) {
  for (const Stance& stance : stances_of(level)) {
    const Poses poses = stance.poses(level);
    for (std::size_t beam = 0; beam < level.beams.size(); ++beam) {
      if (const auto cause = clash_of(level, poses, beam, stance.pivot_of(level, beam))) {
        return Clash{beam, *cause};
      }
    }
  }
  return std::nullopt;
}

}  // namespace poise::sand
