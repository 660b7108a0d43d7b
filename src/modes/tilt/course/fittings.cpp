#include "modes/tilt/course/fittings.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <numbers>

#include "core/ease.hpp"
#include "modes/tilt/board/extrusion.hpp"
#include "modes/tilt/course/colors.hpp"

namespace poise::tilt {
namespace {

constexpr auto kPad = static_cast<float>(kPadRadius);
constexpr float kFullTurn = 2.0F * std::numbers::pi_v<float>;
constexpr double kOnFloor = 0.4;  // just clear of it

constexpr float kGateHeight = 17.0F;
constexpr float kGateSeconds = 0.07F;
constexpr float kEmblemRadius = 9.5F;
constexpr double kBlockHeight = 18.0;
constexpr double kBarHeight = 14.0;
constexpr float kBossRadius = 7.5F;
constexpr double kTrackWidth = 5.0;
constexpr Color kTrackColor = rgb(0x141b2e);

constexpr int kSwirlPeriod = 90;  // steps
constexpr int kSwirlRings = 2;

// Of radius 1. The number of sides makes it a disc, a triangle or a diamond.
constexpr std::array<glm::vec2, 3> kButtonOutline{{{1, 0}, {1, 0.25F}, {0, 0.25F}}};

gfx::Mesh upright(const Solid& solid, double height) {
  Extrusion shape;
  shape.add_top(solid, height);
  shape.add_sides(solid, 0.0, height);
  return shape.mesh();
}

gfx::Mesh cross() {
  constexpr double kArm = 0.6 * kPadRadius;
  constexpr double kHalf = 0.14 * kPadRadius;
  Extrusion shape;
  shape.add_strip({{-kArm, -kHalf}, {kArm, -kHalf}}, 2.0 * kHalf, kOnFloor);
  shape.add_strip({{kHalf, -kArm}, {kHalf, kArm}}, 2.0 * kHalf, kOnFloor);
  return shape.mesh();
}

gfx::Mesh tracks(const Course& course) {
  Extrusion shape;
  for (const Block& block : course.blocks) {
    shape.add_top(Solid{block.track, 0.5 * kTrackWidth}, kOnFloor);
  }
  return shape.mesh();
}

Solid bar_about_origin(const Course& course) {
  const double reach = course.sweepers.empty() ? 0.0 : course.sweepers.front().reach;
  return {{{-reach, 0.0}, {reach, 0.0}}, Sweeper::kRadius};
}

/// Rings sink into each, and the first pair has one spark, the second two, and so on.
void add_teleporters(Stage& stage, const Course& course) {
  const float swirl = stage.cycle(kSwirlPeriod);
  for (std::size_t index = 0; index < course.jumps.size(); ++index) {
    const std::size_t pair = index / 2;
    const Color color = kTeleporterColors[pair];
    const glm::vec3 centre = above(course.jumps[index].from, kOnFloor);
    stage.add_pad(course.jumps[index].from, 1.15F * kPad, color, 1.0F);
    for (int ring = 0; ring < kSwirlRings; ++ring) {
      const float sunk = glm::fract(swirl + static_cast<float>(ring) / kSwirlRings);
      stage.add_ring(centre, kPad * (1.01F - sunk), color, 0.7F);
    }
    stage.add_halo({centre, 2.4F * kPad, faded(color, 0.3F)});
    for (std::size_t spark = 0; spark <= pair; ++spark) {
      const float angle =
          kFullTurn * (swirl + static_cast<float>(spark) / static_cast<float>(pair + 1));
      stage.add_halo({centre + kPad * glm::vec3(std::cos(angle), 0.5F, std::sin(angle)), 7.0F,
                      faded(palette::kWhite, 1.4F)});
    }
  }
}

}  // namespace

Fittings::Fittings(const Course& course)
    : emblems_{gfx::Mesh::turned(kButtonOutline, 20), gfx::Mesh::turned(kButtonOutline, 3),
               gfx::Mesh::turned(kButtonOutline, 4)},
      cross_(cross()),
      block_(gfx::Mesh::box({-Block::kHalfWidth, 0.0, -Block::kHalfWidth},
                            {Block::kHalfWidth, kBlockHeight, Block::kHalfWidth})),
      tracks_(tracks(course)),
      bar_(upright(bar_about_origin(course), kBarHeight)) {
  for (const Gate& gate : course.gates) {
    gates_.push_back(upright(gate.solid, double{kGateHeight}));
  }
}

void Fittings::add_to(Stage& stage, const Run& run, const Frame& frame) {
  const double steps = static_cast<double>(run.moving_steps() - 1) + double{frame.blend};
  add_movers(stage, run.course(), std::max(steps, 0.0) * kStepSeconds);
  add_locks(stage, run, frame.seconds);
  add_checkpoints(stage, run);
  add_teleporters(stage, run.course());
}

/// A gate sinks until it is a line in the floor. It carries the emblem of its switch.
void Fittings::add_locks(Stage& stage, const Run& run, float seconds) {
  for (int channel = 0; channel < kChannels; ++channel) {
    ease(openness_[channel], run.gate_open(channel) ? 1.0F : 0.0F, seconds, kGateSeconds);
  }
  for (std::size_t index = 0; index < gates_.size(); ++index) {
    const auto& [solid, channel] = run.course().gates[index];
    const float standing = glm::mix(1.0F, 0.02F, openness_[channel]);
    const Color color = shaded(kChannelColors[channel], 0.45F + 0.55F * standing);
    stage.add_painted(
        emblems_[channel],
        placed(above(solid.axis.middle(), double{kGateHeight * standing}), kEmblemRadius), color,
        0.8F * standing);
    stage.add_painted(gates_[index], glm::scale(glm::mat4(1.0F), {1.0F, standing, 1.0F}),
                      shaded(color, 0.8F), 0.35F * standing, true);
  }
  for (const auto& [place, channel] : run.course().switches) {
    const float raised = 1.0F - openness_[channel];
    const Color color = shaded(kChannelColors[channel], 0.5F + 0.5F * raised);
    stage.add_painted(emblems_[channel], placed(above(place, 2.0 * double{raised}), kEmblemRadius),
                      color, 0.8F * raised, true);
    stage.add_pad(place, 1.1F * kPad, color, 0.6F);
    stage.add_halo({above(place), 2.2F * kPad, faded(color, 0.2F * raised)});
  }
}

/// The one that the ball would come back to is lit.
void Fittings::add_checkpoints(Stage& stage, const Run& run) const {
  const auto add_home = [&](glm::dvec2 place, bool crossed) {
    const bool lit = place == run.home();
    const Color color = lit ? palette::kText : palette::kIron;
    stage.add_pad(place, kPad, color, lit ? 0.9F : 0.1F);
    if (crossed) {
      stage.add_painted(cross_, placed(above(place)), color, lit ? 0.9F : 0.1F);
    }
  };
  add_home(run.course().start, false);
  for (const glm::dvec2 place : run.course().checkpoints) {
    add_home(place, true);
  }
}

void Fittings::add_movers(Stage& stage, const Course& course, double seconds) const {
  const auto add_boss = [&](glm::dvec2 place, double height) {
    stage.add_painted(emblems_.front(), placed(above(place, height), kBossRadius),
                      shaded(kHazardOrange, 0.45F), 0.1F);
  };
  for (const Block& block : course.blocks) {
    const glm::dvec2 centre = block.centre(seconds).axis.from;
    add_boss(centre, kBlockHeight);
    stage.add_painted(block_, placed(above(centre)), kHazardOrange, 0.25F, true);
  }
  for (const Sweeper& sweeper : course.sweepers) {
    const auto turn = static_cast<float>(-sweeper.angle(seconds));
    add_boss(sweeper.hub, kBarHeight);
    stage.add_painted(bar_, placed(above(sweeper.hub), 1.0F, turn), kHazardOrange, 0.3F, true);
  }
  stage.add_painted(tracks_, placed({}), kTrackColor, 0.0F);
}

}  // namespace poise::tilt
