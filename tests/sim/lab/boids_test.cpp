#include <gtest/gtest.h>

#include <algorithm>
#include <glm/geometric.hpp>

#include "sim/lab/boids/flock.hpp"
#include "sim/lab/boids/parameters.hpp"
#include "support/boids_oracle.hpp"
#include "support/runs.hpp"
#include "support/simd_targets.hpp"

namespace poise::boids::test {
namespace {

using namespace poise::test;

constexpr float kRounding = 1e-5F;  // of each term of a sum

Settings unruly(const Settings& settings = {}) {
  return with({{&kSeparation, 0}, {&kAlignment, 0}, {&kCohesion, 0}}, settings);
}

void expect_all_pairs_agree(const Flock& flock) {
  const std::vector<Surroundings> expected =
      survey_all_pairs(flock.boids(), flock.world(), flock.sight());
  for (std::size_t index = 0; index < expected.size(); ++index) {
    const Surroundings& seen = flock.surroundings()[index];
    const Surroundings& truth = expected[index];
    const float slack = kRounding * static_cast<float>(truth.neighbours + 1);
    ASSERT_EQ(seen.neighbours, truth.neighbours);
    ASSERT_LE(glm::distance(seen.offsets, truth.offsets), slack * flock.sight());
    ASSERT_LE(glm::distance(seen.velocities, truth.velocities), slack * kTopSpeed);
    ASSERT_LE(glm::distance(seen.crowding, truth.crowding), slack);
  }
}

/// Every boid is in the world, at a legal speed. NaN fails both.
bool is_sound(const Flock& flock) {
  for (std::size_t index = 0; index < flock.boids().size(); ++index) {
    const glm::vec3 position = flock.boids().position(index);
    const float speed = glm::length(flock.boids().velocity(index));
    const bool sound = glm::clamp(position, glm::vec3(), flock.world().extent()) == position &&
                       speed > kStallSpeed * (1 - kRounding) && speed < kTopSpeed * (1 + kRounding);
    if (!sound) {
      return false;
    }
  }
  return true;
}

TEST(Boids, SeeWhatAllPairsSeeAtEverySimdTarget) {
  poise::test::for_each_simd_target([](const char* target) {
    for (const double dimensions : {2, 3}) {
      // In a world of 100: a folded grid, a plain one, then three, two and one rows, and all of it.
      for (const double perception : {3, 12, 30, 40, 60, 200}) {
        SCOPED_TRACE(testing::Message() << target << ' ' << dimensions << "D " << perception);
        Flock flock(1, with({{&kCount, 301},
                             {&kDimensions, dimensions},
                             {&kWorldSize, 100},
                             {&kPerception, perception}}));
        expect_all_pairs_agree(flock);
        run(flock, 5);
        expect_all_pairs_agree(flock);
      }
    }
  });
}

TEST(Boids, StartEvenlySpread) {
  const Flock flock(1, with({{&kCount, 100'000}, {&kDimensions, 2}, {&kWorldSize, 4554}}));
  EXPECT_NEAR(flock.mean_neighbours(), 6.06, 0.05);  // count × π × 20² / 4554²
  EXPECT_LT(flock.order(), 0.01);
}

TEST(Boids, BecomeOrderedWithoutCollapsing) {
  for (const double dimensions : {2, 3}) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
      Flock flock(seed, with({{&kDimensions, dimensions}}));
      EXPECT_LT(flock.order(), 0.25);
      run(flock, 10 * kStepsPerSecond);
      EXPECT_GT(flock.order(), 0.8) << dimensions << "D, seed " << seed;
      EXPECT_GT(flock.mean_neighbours(), 8);
      EXPECT_LT(flock.mean_neighbours(), 40);
    }
  }
}

TEST(Boids, FlyStraightWithNoRulesAndKeepTheirIds) {
  Flock flock(1, unruly());
  const Flock start = flock;
  run(flock, 5 * kStepsPerSecond);
  for (const std::uint32_t id : start.boids().id) {
    const Inspection before = start.inspect(id).value_or(Inspection());
    const Inspection after = flock.inspect(id).value_or(Inspection());
    const glm::vec3 expected = before.position + 5.0F * before.velocity;
    EXPECT_LT(glm::length(flock.world().offset(expected, after.position)), 0.01F);
    EXPECT_GE(glm::length(after.velocity), kStallSpeed);
  }
  EXPECT_FALSE(flock.inspect(100));
}

TEST(Boids, InspectionExplainsTheNextStep) {
  Flock flock(1, with({{&kSeparation, 2}, {&kCohesion, 3}}));
  run(flock, kStepsPerSecond);
  const Inspection boid = flock.inspect(7).value_or(Inspection());
  ASSERT_FALSE(boid.neighbours.empty());
  glm::vec3 centre{};
  glm::vec3 away{};
  for (const glm::vec3 offset : boid.neighbours) {
    centre += offset / static_cast<float>(boid.neighbours.size());
    if (glm::length(offset) < kPersonalSpace * flock.sight()) {
      away -= offset / glm::dot(offset, offset);
    }
  }
  EXPECT_LT(glm::distance(boid.steering.cohesion, 3 * kCohesionGain * centre), 1e-3F);
  EXPECT_LT(glm::distance(boid.steering.separation, 2 * kSeparationGain * away), 1e-3F);
  flock.step({});
  EXPECT_EQ(flock.inspect(7).value_or(Inspection()).velocity,
            next_velocity(boid.velocity, boid.steering.total()));
}

TEST(Boids, FollowOrFleeThePointer) {
  for (const double dimensions : {2, 3}) {
    const auto near_ray_after = [&](Pointer::Effect effect, float radius) {
      Flock flock(1, unruly(with({{&kDimensions, dimensions}, {&kWorldSize, 100}})));
      run(flock, 3 * kStepsPerSecond, Input{Pointer{{50, 50, 300}, {0, 0, -2}, radius, effect}});
      EXPECT_TRUE(is_sound(flock));
      int near = 0;
      for (std::size_t index = 0; index < flock.boids().size(); ++index) {
        near += std::hypot(flock.boids().x[index] - 50, flock.boids().y[index] - 50) < 25 ? 1 : 0;
      }
      return near;
    };
    EXPECT_GT(near_ray_after(Pointer::Effect::attract, 40), 2 * near_ray_after({}, 0));
    EXPECT_EQ(near_ray_after(Pointer::Effect::scare, 40), 0);
  }
}

TEST(Boids, IgnoreAPointerWithNoDirection) {
  Flock pointed_at(1, {});
  Flock alone = pointed_at;
  pointed_at.step({Pointer{.direction = {}, .radius = 1000}});
  alone.step({});
  EXPECT_EQ(pointed_at.hash(), alone.hash());
}

TEST(Boids, TakeANewPerceptionAtOnce) {
  Flock flock(1, {});
  flock.retune(with({{&kPerception, kPerception.max}}));
  EXPECT_EQ(flock.mean_neighbours(), 99);
}

TEST(Boids, RepeatOnAnyNumberOfThreads) {
  const auto hash_on = [](int threads, std::uint64_t seed) {
    return on_threads(threads, [seed] {
      Flock flock(seed, with({{&kCount, 9000}}));
      run(flock, 10);
      return flock.hash();
    });
  };
  EXPECT_EQ(hash_on(1, 1), hash_on(2, 1));
  EXPECT_NE(hash_on(1, 1), hash_on(1, 2));
}

TEST(Boids, SurviveEveryCorner) {
  for (const Settings& corner : corners_of(
           {&kPerception, &kSeparation, &kAlignment, &kCohesion, &kDimensions, &kWorldSize})) {
    for (const double count : {1, 2, 60}) {
      Flock flock(1, with({{&kCount, count}}, corner));
      run(flock, kStepsPerSecond, Input{Pointer{.direction = {1, 1, 1}, .radius = 3}});
      run(flock, kStepsPerSecond);
      ASSERT_TRUE(is_sound(flock));
      ASSERT_FALSE(flock.sight_limited());
    }
  }
}

TEST(Boids, SeeLessFarOnlyWhereTheLargestFlockIsCrammed) {
  for (const Settings& corner : corners_of({&kPerception, &kDimensions, &kWorldSize})) {
    Flock flock(1, with({{&kCount, kCount.max}}, corner));
    flock.step({});
    EXPECT_TRUE(is_sound(flock));
    if (corner.get(kWorldSize) == kWorldSize.max) {
      EXPECT_FALSE(flock.sight_limited());
    }
    EXPECT_LE(flock.mean_neighbours() * kCount.max, Flock::kMostPairTests);
  }
}

}  // namespace
}  // namespace poise::boids::test
