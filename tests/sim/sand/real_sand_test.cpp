#include <gtest/gtest.h>

#include <glm/trigonometric.hpp>

#include "sim/sand/plan.hpp"
#include "sim/sand/sandbox.hpp"
#include "sim/sand/trace.hpp"
#include "support/sand_play.hpp"

namespace poise::sand::test {
namespace {

constexpr std::array<std::pair<Material, double>, 3> kAngles{
    {{Material::dry, 34}, {Material::wet, 45}, {Material::gravel, 40}}};

Level level_of(BeamPlan beam, std::vector<Scoop> scoops, bool locked = false) {
  return {.beams = {std::move(beam)},
          .scoops = std::move(scoops),
          .grains_per_gram = 16,
          .locked = locked};
}

/// Of one size in every material: large enough that a grain is a small error in a slope.
Scoop heap_of(Material material) {
  const MaterialTraits& grain = traits(material);
  return {material, static_cast<int>(20 * static_cast<float>(grain.mass) / grain.rise())};
}

void pour(Game& game, float x, int scoop = 0) {
  click(game, x, scoop);
  ASSERT_TRUE(come_to_rest(game));
}

/// The steepness against gravity, in degrees, of the line that best fits the middle of one flank
/// (-1 or 1) of the only pile on the beam.
double flank_angle(const Game& game, int side) {
  const Bed& bed = game.box().tray().bed();
  std::vector<glm::dvec2> surface;
  for (int column = 0; column < bed.grid().columns; ++column) {
    if (!bed.is_empty(column) && bed.base(column) == 0) {
      surface.emplace_back(game.box().poses()[0].to_world(bed.summit(column)));
    }
  }
  const glm::dvec2 peak = std::ranges::max(surface, {}, [](glm::dvec2 point) { return point.y; });
  const double reach = (side < 0 ? surface.front() : surface.back()).x - peak.x;
  std::erase_if(surface, [&](glm::dvec2 point) {
    const double share = (point.x - peak.x) / reach;
    return share < 0.3 || share > 0.9;
  });
  glm::dvec2 mean{};
  for (const glm::dvec2 point : surface) {
    mean += point / static_cast<double>(surface.size());
  }
  glm::dvec2 sums{};
  for (const glm::dvec2 point : surface) {
    sums += (point.x - mean.x) * (point - mean);
  }
  return glm::degrees(std::atan(std::abs(sums.y / sums.x)));
}

double centre_of_sand(const Game& game) {
  Moments moments(0, game.level().column_width(), game.level().grains_per_gram);
  game.box().tray().bed().weigh(moments);
  return moments.load().torque.net() / moments.load().grams;
}

TEST(RealSand, PilesUpAtItsAngleOnALevelAndOnATiltedBeam) {
  for (const auto& [material, degrees] : kAngles) {
    for (const double swing : {0.0, 0.15, -0.3}) {
      for (const int grains_per_gram : {16, 64}) {
        Level level =
            level_of({.swing = std::abs(swing), .weights = {{-1000, std::copysign(30, swing)}}},
                     {heap_of(material)});
        level.grains_per_gram = grains_per_gram;
        Game game(level);
        ASSERT_TRUE(come_to_rest(game));
        pour(game, 0);
        ASSERT_NEAR(game.angle(), swing, 1e-3);
        for (const int side : {-1, 1}) {
          EXPECT_NEAR(flank_angle(game, side), degrees, 3)
              << swing << ' ' << side << ' ' << grains_per_gram;
        }
      }
    }
  }
}

/// Heaps sand on a beam that is held level, then lets a balloon tip it to the left by `degrees`.
std::pair<Game, Game> before_and_after_tipping(BeamPlan beam, Material material, double degrees) {
  beam.swing = glm::radians(degrees);
  beam.weights = {{-1000, 30}};
  Level level = level_of(beam, {heap_of(material)}, true);
  Game game(level);
  pour(game, 5);
  const Game before = game;
  level.locked = false;
  game.retune(level);
  EXPECT_TRUE(come_to_rest(game));
  return {before, game};
}

TEST(RealSand, AvalanchesDownToItsAngleWhenTippedButHoldsALittleBeyondIt) {
  for (const auto& [material, degrees] : kAngles) {
    const auto [heaped, nudged] = before_and_after_tipping({}, material, 1.5);
    EXPECT_EQ(centre_of_sand(nudged), centre_of_sand(heaped));
    const Game tipped = before_and_after_tipping({}, material, 15).second;
    EXPECT_LT(centre_of_sand(tipped), centre_of_sand(heaped) - 0.3);
    EXPECT_NEAR(flank_angle(tipped, -1), degrees, 3);
    EXPECT_EQ(tipped.grains().on_beam, heaped.grains().on_beam);
  }
}

TEST(RealSand, SlidesAlongPolishUntilSomethingStopsIt) {
  const BeamPlan polished{.lips = {20, 20}, .polished = {{-36, 36}}};
  for (const auto& [material, degrees] : kAngles) {
    // A bank of this area is 26 long, so its centre is a third of that from what stops it.
    EXPECT_NEAR(centre_of_sand(before_and_after_tipping(polished, material, 5).second), 5, 1.5);
    EXPECT_NEAR(centre_of_sand(before_and_after_tipping(polished, material, 10).second), -36 + 8.6,
                0.5);
    BeamPlan divided = polished;
    divided.dividers = {{-15, 20}};
    EXPECT_NEAR(centre_of_sand(before_and_after_tipping(divided, material, 10).second), -14.6 + 8.6,
                0.5);
  }
}

TEST(RealSand, LiesInLayersAndWeighsByItsDensity) {
  Game game(level_of({}, {{Material::gravel, 60}, {Material::dry, 60}, {Material::wet, 60}}, true));
  std::array<double, 3> areas{};
  for (int scoop = 0; scoop < 3; ++scoop) {
    pour(game, 10, scoop);
    for (const float top : game.box().tray().bed().tops().subspan(10, 190)) {
      areas.at(scoop) += top * 0.35 * 0.35;
    }
    EXPECT_NEAR(game.rig().load(0).grams, 60 * (scoop + 1), 1e-9);
  }
  EXPECT_NEAR(60 * 0.49 / areas[0], 2, 1e-6);
  EXPECT_NEAR(60 * 0.49 / (areas[1] - areas[0]), 1, 1e-6);
  EXPECT_NEAR(60 * 0.49 / (areas[2] - areas[1]), 4.0 / 3, 1e-6);
  const Bed& bed = game.box().tray().bed();
  std::vector<Material> downward;
  bed.strata().visit(bed.grid().column_under(10),
                     [&](Layer layer) { downward.push_back(layer.material); });
  EXPECT_EQ(downward, (std::vector{Material::wet, Material::dry, Material::gravel}));
}

TEST(SandMechanics, TorqueCountsWeightsBalloonsAndThePlankAboutThePivot) {
  Level level =
      level_of({.pivot = 6, .mass = 100, .weights = {{50, 26}, {80, -4}, {-30, -14}}}, {{}});
  level.mount.notches = {-4, 6};
  Game game(level);
  EXPECT_DOUBLE_EQ(game.torque().left, 100 * 6 + 80 * 10);
  EXPECT_DOUBLE_EQ(game.torque().right, 50 * 20 + 30 * 20);
  ASSERT_TRUE(make_move(game, {.pivot = -3}));
  EXPECT_DOUBLE_EQ(game.torque().left, 0);
  EXPECT_DOUBLE_EQ(game.torque().right, 100 * 4 + 50 * 30 + 30 * 10);
  EXPECT_NEAR(game.box().poses()[0].to_world({-4, 0}).y, 18, 1e-4);
}

TEST(SandMechanics, ATravellingPivotGoesOneStopForEachPourAndStaysAtTheLast) {
  Level level = level_of({}, {{.count = 3}});
  level.mount.path = {5, -8};
  Game game(level);
  for (const double stop : {5, -8, -8}) {
    pour(game, 0);
    EXPECT_EQ(game.rig().stance().pivot, stop);
  }
}

TEST(SandMechanics, ScoopsRunOutAndChutesClose) {
  Level level = level_of({}, {{Material::dry, 10, 2}, {Material::wet, 30, 2}}, true);
  level.chutes = {-20, 5, 25};
  level.chutes_close = true;
  Game game(level);
  for (int pours = 0; pours < 4; ++pours) {
    hold(game, -18, 40);  // no stream either
  }
  ASSERT_TRUE(come_to_rest(game));
  EXPECT_EQ(game.grams_poured(), 50);
  EXPECT_NEAR(game.torque().net(), 10 * -20 + 10 * 5 + 30 * 25, 15);
}

TEST(SandMechanics, AGapSwallowsSandAndADividerHoldsItBack) {
  Game open(level_of({.gaps = {{10, 18}}}, {{Material::dry, 80, 2}}, true));
  pour(open, 14);
  EXPECT_GT(open.grains().spilled, 0.95 * 80 * 16);
  const int fallen = open.grains().spilled;
  pour(open, 6);
  EXPECT_GT(open.grains().spilled, fallen + 100);
  Game walled(level_of({.dividers = {{9.5, 8}}, .gaps = {{10, 18}}}, {{Material::dry, 80}}, true));
  pour(walled, 5);
  EXPECT_EQ(walled.grains().spilled, 0);
}

TEST(SandMechanics, ARoofShedsSandWhereTheAimLineSays) {
  Level level = level_of({}, {{Material::dry, 5}}, true);
  level.roofs = {{{-25, 44}, {0, 34}}};
  Game game(level);
  const std::optional<Trace::Landing> landing = trace_from(game, game.box().poses(), -18).landing;
  pour(game, -18);
  EXPECT_GT(centre_of_sand(game), 1);
  EXPECT_NEAR(centre_of_sand(game), landing.value_or(Trace::Landing{}).along, 0.5);
  EXPECT_EQ(game.grains().spilled, 0);
}

TEST(SandMechanics, AHungBeamLoadsItsParentWithItsWholeMassAndAllMustBeLevel) {
  Level level = level_of({.half_length = 25, .bare = true, .weights = {{150, -20}}},
                         {{Material::gravel, 40}});
  level.mount = {.place = {0, 50}, .hung = true};
  level.beams.push_back({.half_length = 18,
                         .mass = 20,
                         .swing = 0.02,
                         .hanger = Hanger{0, 25, 25},
                         .weights = {{60, -6}}});
  level.beams[0].swing = 0.02;
  EXPECT_DOUBLE_EQ(Game(level).torque(0).right, 80 * 25);
  for (const auto& [x, wins] : {std::pair{34.0F, true}, {30.0F, false}}) {
    const Game game = play_through(level, {{x, true}});
    EXPECT_NEAR(game.torque(0).net(), 0, 1e-6);
    EXPECT_EQ(game.result().has_value(), wins);
  }
}

TEST(Sandbox, AWeightLiftsTheSandThatItIsPutUnderAndTakesItsTorqueAwayAgain) {
  Game game(sandbox_level(1));
  hold(game, 0, 80);
  ASSERT_TRUE(come_to_rest(game));
  const GrainCounts before = game.grains();
  game.step({.carry = Carry{2, 3}});
  EXPECT_GT(game.grains().moving, 100);
  ASSERT_TRUE(come_to_rest(game));
  EXPECT_NEAR(game.rig().load(0).grams, game.grams_poured() + 200, 1e-9);
  game.step({.carry = Carry{4}});
  ASSERT_TRUE(come_to_rest(game));
  EXPECT_NEAR(game.rig().load(0).grams, game.grams_poured(), 1e-9);
  EXPECT_EQ(game.grains().on_beam, before.on_beam);
  EXPECT_FALSE(game.result());
}

}  // namespace
}  // namespace poise::sand::test
