#include <fmt/core.h>

#include "core/input_error.hpp"
#include "sim/sand/history.hpp"
#include "sim/sand/sandbox.hpp"
#include "store/level_file.hpp"
#include "store/sand_puzzle.hpp"
#include "support/property.hpp"
#include "support/sand_play.hpp"

namespace poise::sand::test {
namespace {

using poise::test::any_of_range;
using poise::test::check_property;

/// Weighs one beam again from its columns, fittings and whatever hangs from it. Only at rest.
Load reweigh(const Game& game, std::size_t beam) {  // NOLINT(misc-no-recursion)
  const Level& level = game.level();
  const double pivot = game.rig().stance().pivot_of(level, beam);
  Load load;
  const auto add = [&](double grams, double x) {
    const double turn = grams * (x - pivot);
    (turn < 0 ? load.torque.left : load.torque.right) += std::abs(turn);
    load.grams += grams;
  };
  add(level.beams[beam].mass, 0);
  for (const Weight& weight : level.beams[beam].weights) {
    add(weight.on_shelf ? 0 : weight.mass, weight.x);
  }
  const Bed& bed = game.box().tray(beam).bed();
  for (int column = 0; column < bed.grid().columns; ++column) {
    bed.strata().visit(column, [&](Layer layer) {
      add(1.0 * layer.grains / level.grains_in(1, layer.material), bed.grid().x_of(column));
    });
  }
  for (std::size_t child = beam + 1; child < level.beams.size(); ++child) {
    if (const auto& hanger = level.beams[child].hanger;
        hanger && std::cmp_equal(hanger->parent, beam)) {
      add(reweigh(game, child).grams, hanger->hook);
    }
  }
  return load;
}

/// `pattern` with a number from each range, or half of the time nothing.
template <typename... Ranges>
std::string perhaps(Random& random, std::string_view pattern, Ranges... ranges) {
  const std::array numbers{random.whole(ranges.x, ranges.y)...};  // braces keep their order
  const auto fill = [&](auto... number) {
    return fmt::format(fmt::runtime(pattern), number...) + '\n';
  };
  return random.coin() ? std::apply(fill, numbers) : "";
}

std::string any_beam(Random& random, int index) {
  using Range = glm::ivec2;
  const int half = random.whole(8, index == 0 ? 40 : 20);
  const Range along{2 - half, half - 2};
  std::string text = fmt::format("[[beam]]\nlength = {}\n", 2 * half);
  if (index == 0) {
    text += fmt::format("height = {}\n", random.whole(14, 46));
    text += perhaps(random, "hung = true\nx = {}", Range{-10, 10});
    text += perhaps(random, random.coin() ? "notches = [{}, {}]" : "path = [{}, {}]", along, along);
  } else {
    text += fmt::format("parent = {}\n", random.whole(1, index));
    text += fmt::format("hook = {}\n", random.whole(-20, 20));
    text += fmt::format("drop = {}\n", random.whole(4, 20));
  }
  text += perhaps(random, "swing = {}", Range{1, 20});
  text += perhaps(random, "pivot = {}\nmass = {}", along / 2, Range{0, 200});
  text += random.whole(0, 5) == 0 ? "bare = true\n"
                                  : perhaps(random, "lips = [{}, {}]", Range{0, 3}, Range{0, 12});
  text += perhaps(random, "weights = [{{mass = {}, x = {}}}]", Range{1, 300}, along);
  text += perhaps(random, "balloons = [{{lift = {}, x = {}}}]", Range{1, 200}, along);
  text += perhaps(random, "dividers = [{{x = {}, height = {}}}]", along, Range{1, 12});
  const int gap = random.whole(-half, half - 4);
  text +=
      perhaps(random, "gaps = [{{from = {}, to = {}}}]", Range{gap, gap}, Range{gap + 1, gap + 4});
  return text +
         perhaps(random, "polished = [{{from = {}, to = {}}}]", Range{-half, -1}, Range{0, half});
}

/// Any level that a player's file could hold, with any mix of mechanics.
Level any_puzzle() {
  Random random(any_of_range(0, 1'000'000));
  for (const int beams = random.whole(1, 3);;) {
    using Range = glm::ivec2;
    std::string text = "format = 1\nmode = 'sand'\ntitle = 'Any'\nscoops = [\n";
    for (const char* material : {"dry", "wet", "gravel"}) {
      text += fmt::format("{{material = '{}', count = 3, grams = {}}},\n", material,
                          random.whole(1, 166));
    }
    text += "]\n" + perhaps(random, "roofs = [{{from = [{}, {}], to = [{}, {}]}}]", Range{-46, 46},
                            Range{10, 52}, Range{-46, 46}, Range{10, 52});
    text += random.whole(0, 1) == 0
                ? ""
                : perhaps(random, "chutes = [{}, {}]", Range{-47, 0}, Range{1, 47});
    for (int beam = 0; beam < beams; ++beam) {
      text += any_beam(random, beam);
    }
    try {
      return store::LevelFile("any.toml", text).read(store::read_sand_puzzle).level;
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): it did not fit, so draw again
    }
  }
}

std::vector<Input> any_moves(int most, int longest_hold) {
  std::vector<Input> inputs;
  const auto place = static_cast<float>(any_of_range(-45, 45));
  for (int move = any_of_range(1, most); move > 0; --move) {
    const float x = any_of_range(0, 1) == 0 ? place : static_cast<float>(any_of_range(-50, 50));
    if (any_of_range(0, 3) == 0) {
      const auto on_beam = any_of_range(0, 2) == 0 ? std::nullopt : std::optional(x);
      inputs.push_back({.pivot = x, .carry = Carry{any_of_range(0, 4), on_beam}});
    } else {
      const int scoop = any_of_range(0, 5);
      inputs.resize(inputs.size() + any_of_range(1, longest_hold), {x, true, scoop});
    }
    inputs.resize(inputs.size() + any_of_range(1, 150));
  }
  return inputs;
}

void check_at_rest(const Game& game) {
  const Level& level = game.level();
  double grams = 0;
  int grains = 0;
  bool stable = true;
  for (std::size_t beam = 0; beam <= level.beams.size(); ++beam) {
    const Bed& bed = (beam < level.beams.size() ? game.box().tray(beam) : game.box().floor()).bed();
    for (int column = 0; column < bed.grid().columns; ++column) {
      bed.strata().visit(column, [&](Layer layer) {
        grains += layer.grains;
        grams += 1.0 * layer.grains / level.grains_in(1, layer.material);
      });
      stable =
          stable && !bed.slips(column, false) && bed.claimed_top(column) == bed.top(column) &&
          (bed.is_empty(column) || (bed.top(column) <= bed.limit(column) && !bed.is_hole(column)));
    }
  }
  RC_ASSERT(stable);
  RC_ASSERT(grains == game.grains().poured);
  RC_ASSERT(std::abs(grams - game.grams_poured()) < 1e-6);
  for (std::size_t beam = 0; beam < level.beams.size(); ++beam) {
    const Torque torque = reweigh(game, beam).torque;
    RC_ASSERT(std::abs(torque.left - game.torque(beam).left) < 0.01 + 1e-6 * torque.left);
    RC_ASSERT(std::abs(torque.right - game.torque(beam).right) < 0.01 + 1e-6 * torque.right);
  }
}

void check_play(const Level& level, const std::vector<Input>& inputs) {
  Game game(level);
  for (const Input& input : inputs) {
    game.step(input);
    const GrainCounts grains = game.grains();
    RC_ASSERT(grains.poured == grains.moving + grains.on_beam + grains.spilled);
  }
  RC_ASSERT(come_to_rest(game));
  check_at_rest(game);
}

TEST(SandProperties, EveryMixOfMechanicsKeepsItsSandAndComesToRest) {
  check_property(100, [] {
    const Level level = any_puzzle();
    check_play(level, any_moves(14, 1));
  });
}

TEST(SandProperties, TheSandboxKeepsItsSandAndComesToRestWhenFlooded) {
  check_property(12, [] {
    const Level level = sandbox_level(any_of_range(0, 1000));
    check_play(level, any_moves(14, 300));
  });
}

TEST(SandProperties, UndoTakesBackPivotsAndWeightsToo) {
  check_property(8, [] {
    History history(any_of_range(0, 1) == 0 ? any_puzzle() : sandbox_level(1), 1);
    std::vector<std::uint64_t> before_moves;
    for (const Input& input : any_moves(8, 20)) {
      if (history.game().starts_move(input)) {
        before_moves.push_back(history.game().hash());
      }
      history.step(input);
    }
    for (; !before_moves.empty(); before_moves.pop_back()) {
      undo(history);
      RC_ASSERT(history.game().hash() == before_moves.back());
    }
  });
}

}  // namespace
}  // namespace poise::sand::test
