#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "core/random.hpp"
#include "sim/lab/neighbour_grid.hpp"
#include "support/property.hpp"

namespace poise {
namespace {

using test::any_of_range;

/// Points around the corner where all edges meet, sorted by their grid.
struct Cloud {
  Cloud(Random random, std::size_t count, glm::vec3 world, float spread, float reach)
      : extent(world) {
    for (int axis = 0; axis < 3; ++axis) {
      const float half = std::min(spread, 0.5F * extent[axis]);
      for (std::size_t index = 0; index < count; ++index) {
        const float place = random.uniform(-half, half);
        axes[axis].push_back(place < 0.0F ? place + extent[axis] : place);
      }
    }
    grid.sort({axes[0], axes[1], extent.z > 0.0F ? axes[2] : std::span<float>()}, extent, reach);
    std::array<std::vector<float>, 3> spares;
    grid.reorder(std::array{&axes.at(0), &axes.at(1), &axes.at(2)}, spares);
  }

  [[nodiscard]] float distance(std::size_t first, std::size_t second) const {
    glm::vec3 gap{};
    for (int axis = 0; axis < 3; ++axis) {
      const float direct = std::abs(axes[axis][first] - axes[axis][second]);
      gap[axis] = std::min(direct, extent[axis] - direct);
    }
    return glm::length(gap);
  }

  /// Whether the candidates of `batch` hold nobody twice, and everybody within `reach`.
  [[nodiscard]] bool is_exact(const NeighbourGrid::Batch& batch, float reach) const {
    std::vector<int> listings(axes[0].size());
    for (const NeighbourGrid::Run run : grid.candidates(batch)) {
      for (std::size_t other = run.begin; other < run.end; ++other) {
        ++listings[other];
      }
    }
    for (std::size_t other = 0; other < listings.size(); ++other) {
      for (std::size_t member = batch.members.begin; member < batch.members.end; ++member) {
        if (listings[other] > 1 || (listings[other] == 0 && distance(member, other) <= reach)) {
          return false;
        }
      }
    }
    return true;
  }

  glm::vec3 extent;
  std::array<std::vector<float>, 3> axes;
  NeighbourGrid grid;
};

float power_of_two(int least, int most) {
  constexpr int kStepsPerDoubling = 8;
  const int steps = any_of_range(least * kStepsPerDoubling, most * kStepsPerDoubling);
  return std::exp2(static_cast<float>(steps) / kStepsPerDoubling);
}

TEST(NeighbourGrid, ListsEveryNeighbourExactlyOnce) {
  test::check_property(300, [] {
    constexpr float kReach = 1.0F;
    const int largest = any_of_range(0, 1) == 0 ? 3 : 15;  // a few cells, or folded many times
    glm::vec3 extent{};
    for (int axis = any_of_range(1, 2); axis >= 0; --axis) {
      extent[axis] = power_of_two(-1, largest);
    }
    const auto count = static_cast<std::size_t>(any_of_range(1, 200));
    const float spread = power_of_two(-1, 4);
    const Cloud cloud(Random(any_of_range(0, 9999)), count, extent, spread, kReach);
    std::size_t next_member = 0;
    for (const NeighbourGrid::Batch& batch : cloud.grid.batches()) {
      RC_ASSERT(batch.members.begin == next_member);
      RC_ASSERT(batch.members.size() <= NeighbourGrid::kBatchSize);
      RC_ASSERT(cloud.is_exact(batch, kReach));
      next_member = batch.members.end;
    }
    RC_ASSERT(next_member == count);
  });
}

TEST(NeighbourGrid, KeepsTheOrderWithinACell) {
  const std::vector<float> places{9, 1, 9, 1, 9};
  NeighbourGrid grid;
  grid.sort({places, places, {}}, {10, 10, 0}, 3);
  std::vector<int> names{0, 1, 2, 3, 4};
  std::array<std::vector<int>, 1> spare;
  grid.reorder(std::array{&names}, spare);
  EXPECT_EQ(names, (std::vector{1, 3, 0, 2, 4}));
}

TEST(NeighbourGrid, StaysSmallAndSharpInAHugeWorld) {
  constexpr std::size_t kCount = 8000;
  const Cloud clump(Random(1), kCount, glm::vec3(20'000), 10, 1);
  EXPECT_LE(clump.grid.cell_count(), 10 * kCount);
  EXPECT_LT(clump.grid.pair_tests(), kCount * kCount / 20);
}

}  // namespace
}  // namespace poise
