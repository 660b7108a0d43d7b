#include <cmath>

#include "sim/sand/forecast.hpp"
#include "sim/sand/history.hpp"
#include "support/property.hpp"
#include "support/sand_play.hpp"

namespace poise::sand::test {
namespace {

using poise::test::any_of_range;
using poise::test::check_property;

constexpr float kRounding = 1e-3F;

bool in_box(glm::vec2 point, float ceiling) {
  return std::abs(point.x) <= kBoxHalfWidth && point.y >= -kRounding &&
         point.y <= ceiling + kRounding;
}

/// The solids, described afresh from the rules.
bool in_solid(const Game& game, glm::vec2 point) {
  const Weight& weight = game.level().beams[0].weights[0];
  const glm::vec2 local = game.box().poses()[0].to_beam(point);
  const auto within = [&](float x, float half_width, float bottom, float height) {
    return std::abs(local.x - x) < half_width - kRounding && local.y > bottom + kRounding &&
           local.y < bottom + height - kRounding;
  };
  return within(0, 36.8F, 0, 1.2F) || within(-36.4F, 0.4F, 0, 7.5F) ||
         within(36.4F, 0.4F, 0, 7.5F) ||
         within(static_cast<float>(weight.x), weight.side() / 2, 1.2F, weight.side()) ||
         point.y < 18 * (1 - std::abs(point.x) / 5) - kRounding;
}

void check_moving_grains(const Game& game) {
  const GrainCounts grains = game.grains();
  RC_ASSERT(grains.poured == grains.moving + grains.on_beam + grains.spilled);
  const FallingGrains& falling = game.box().falling();
  bool all_free = true;
  for (int index = 0; index < falling.size(); ++index) {
    all_free = all_free && in_box(falling.position(index), kBoxHeight) &&
               !in_solid(game, falling.position(index));
  }
  RC_ASSERT(all_free);
  for (const Pile* pile : {&game.box().tray(), &game.box().floor()}) {
    for (int index = 0; index < pile->rolling().size(); ++index) {
      const glm::vec2 point = pile->bed().grid().to_point(pile->rolling().cell(index));
      const bool on_tray = pile == &game.box().tray();
      all_free =
          all_free && in_box(on_tray ? game.box().poses()[0].to_world(point) : point, kBoxHeight);
    }
  }
  RC_ASSERT(all_free);
}

/// Looks at every resting grain, and counts them and their torque again.
void check_resting_grains(const Game& game) {
  const Box& box = game.box();
  const Level& level = game.level();
  Torque torque;
  const auto weigh = [&](double grams, double x) {
    (x < 0 ? torque.left : torque.right) += grams * std::abs(x);
  };
  weigh(level.beams[0].weights[0].mass, level.beams[0].weights[0].x);
  for (const Bed* bed : {&box.tray().bed(), &box.floor().bed()}) {
    const bool on_tray = bed == &box.tray().bed();
    int count = 0;
    bool all_free = true;
    for (int column = 0; column < bed->grid().columns; ++column) {
      for (int height = 0; height < bed->count(column); ++height, ++count) {
        const glm::vec2 point =
            bed->grid().to_point({column, bed->base(column) + static_cast<float>(height) + 0.5F});
        const glm::vec2 world = on_tray ? box.poses()[0].to_world(point) : point;
        all_free = all_free && in_box(world, kPileCeiling) && !in_solid(game, world);
        weigh(on_tray ? 1.0 / level.grains_per_gram : 0.0, point.x);
      }
    }
    RC_ASSERT(all_free);
    RC_ASSERT(count == (on_tray ? game.grains().on_beam : game.grains().spilled));
  }
  RC_ASSERT(std::abs(torque.left - game.torque().left) <= 1e-6 * torque.left);
  RC_ASSERT(std::abs(torque.right - game.torque().right) <= 1e-6 * torque.right);
}

Level any_level(int finest) {
  Level level = make_level(any_of_range(0, 1'000'000));
  level.grains_per_gram = kGrainChoices.at(any_of_range(0, finest));
  if (any_of_range(0, 2) == 0) {
    level.beams[0].weights[0].mass = any_of_range(0, 1000);
    level.beams[0].weights[0].x = any_of_range(-300, 300) / 10.0;
    level.scoops[0].grams = any_of_range(1, 400);
  }
  level.locked = any_of_range(0, 9) == 0;
  return level;
}

/// Clicks, holds and drags, with pauses between them.
std::vector<Input> any_play(int gestures, int longest) {
  std::vector<Input> inputs;
  for (int gesture = any_of_range(1, gestures); gesture > 0; --gesture) {
    const auto from = static_cast<float>(any_of_range(-50, 50));
    const auto to = any_of_range(0, 1) == 0 ? from : static_cast<float>(any_of_range(-50, 50));
    const int steps = any_of_range(0, 2) == 0 ? 1 : any_of_range(1, longest);
    for (int step = 0; step < steps; ++step) {
      inputs.push_back(
          {std::lerp(from, to, static_cast<float>(step) / static_cast<float>(steps)), true});
    }
    inputs.resize(inputs.size() + any_of_range(1, 120), {to, false});
  }
  return inputs;
}

void check_random_play(int finest) {
  Game game(any_level(finest));
  for (const Input input : any_play(10, 1200)) {
    game.step(input);
    check_moving_grains(game);
    if (game.steps() % 150 == 0) {
      check_resting_grains(game);
      RC_ASSERT(std::isfinite(forecast_torque(game).net()));
    }
  }
  RC_ASSERT(come_to_rest(game));
  check_moving_grains(game);
  check_resting_grains(game);
}

TEST(SandProperties, CoarseSandIsKeptInBoundsAndComesToRest) {
  check_property(150, [] { check_random_play(0); });
}

TEST(SandProperties, FineSandIsKeptInBoundsAndComesToRest) {
  check_property(15, [] { check_random_play(2); });
}

TEST(SandProperties, UndoReturnsExactlyToBeforeEachPour) {
  check_property(30, [] {
    // From room for no copy but the first and last, to room for all.
    History history(any_level(1), std::size_t{1} << any_of_range(10, 22));
    std::vector<std::uint64_t> before_pours;
    for (int round = 0; round < 2; ++round) {
      for (const Input input : any_play(20, 60)) {
        if (history.game().starts_move(input)) {
          before_pours.push_back(history.game().hash());
        }
        history.step(input);
      }
      const std::size_t keep = round == 0 ? before_pours.size() / 2 : 0;
      for (; before_pours.size() > keep; before_pours.pop_back()) {
        undo(history);
        RC_ASSERT(history.game().hash() == before_pours.back());
      }
    }
    RC_ASSERT(!history.can_undo());
  });
}

TEST(SandHistory, AnUndoThatIsStillUnderWayCanBeAddedToOrPlayedOnFrom) {
  History history(bare_beam(50, 1, 64), 1);
  Game expected(bare_beam(50, 1, 64));
  for (int pour = 0; pour < 6; ++pour) {
    hold(history, 10, 40);
    if (pour < 4) {
      hold(expected, 10, 40);
    }
  }
  history.undo();  // at once, as the newest copy is always kept
  const std::uint64_t shown = history.game().hash();
  history.undo();
  ASSERT_TRUE(history.rewinding());
  EXPECT_EQ(history.game().hash(), shown);
  click(history, -5);
  click(expected, -5);
  EXPECT_EQ(history.game().hash(), expected.hash());
}

}  // namespace
}  // namespace poise::sand::test
