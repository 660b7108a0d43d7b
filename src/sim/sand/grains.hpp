#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <tuple>
#include <vector>

#include "core/hasher.hpp"
#include "sim/sand/bed.hpp"

// Moving grains are stored as one array per field, so that the kernels load whole vectors.
namespace poise::sand {

/// A moving grain's material and its shade, in one byte.
class Tag {
 public:
  static constexpr unsigned kShades = 64;

  Tag(Material material, std::uint32_t random_bits)
      : byte_(static_cast<std::uint8_t>(static_cast<unsigned>(material) * kShades +
                                        random_bits % kShades)) {}

  [[nodiscard]] Material material() const { return static_cast<Material>(byte_ / kShades); }
  /// From 0 to 1.
  [[nodiscard]] float shade() const { return static_cast<float>(byte_ % kShades) / kShades; }
  [[nodiscard]] std::uint8_t byte() const { return byte_; }

  bool operator==(const Tag&) const = default;

 private:
  std::uint8_t byte_;
};

/// What every such structure of arrays can do, given a static `fields(self)` that lists its arrays.
template <typename Arrays>
class GrainArrays {
 public:
  [[nodiscard]] int size() const { return static_cast<int>(self().tag.size()); }

  /// Moves the last grain into the gap. Remove in falling order of index to keep the others valid.
  void remove(int index) {
    std::apply([index](auto&... field) { ((field[index] = field.back(), field.pop_back()), ...); },
               Arrays::fields(static_cast<Arrays&>(*this)));
  }

  void reserve(int grains) {
    std::apply([grains](auto&... field) { (field.reserve(grains), ...); },
               Arrays::fields(static_cast<Arrays&>(*this)));
  }

  [[nodiscard]] std::size_t heap_bytes() const {
    return std::apply([](auto&... field) { return ((field.capacity() * sizeof(field[0])) + ...); },
                      Arrays::fields(self()));
  }

  void hash_into(Hasher& hasher) const {
    std::apply([&](auto&... field) { (hash_field(hasher, field), ...); }, Arrays::fields(self()));
  }

 private:
  friend Arrays;
  GrainArrays() = default;

  static void hash_field(Hasher& hasher, const auto& field) { hasher.add(field); }
  static void hash_field(Hasher& hasher, const std::vector<Tag>& tags) {
    for (const Tag tag : tags) {
      hasher.add(tag.byte());
    }
  }

  [[nodiscard]] const Arrays& self() const { return static_cast<const Arrays&>(*this); }
};

/// Grains in the air, in world coordinates.
struct FallingGrains : GrainArrays<FallingGrains> {
  std::vector<float> x, y, vx, vy;
  std::vector<Tag> tag;

  FallingGrains() = default;

  static auto fields(auto& self) { return std::tie(self.x, self.y, self.vx, self.vy, self.tag); }

  [[nodiscard]] glm::vec2 position(int index) const { return {x[index], y[index]}; }
  [[nodiscard]] glm::vec2 velocity(int index) const { return {vx[index], vy[index]}; }

  void add(glm::vec2 position, glm::vec2 velocity, Tag grain_tag) {
    x.push_back(position.x);
    y.push_back(position.y);
    vx.push_back(velocity.x);
    vy.push_back(velocity.y);
    tag.push_back(grain_tag);
  }

  void set(int index, glm::vec2 position, glm::vec2 velocity) {
    x[index] = position.x;
    y[index] = position.y;
    vx[index] = velocity.x;
    vy[index] = velocity.y;
  }
};

/// Grains on their way down a pile, in its cell coordinates; y is a grain's underside.
struct RollingGrains : GrainArrays<RollingGrains> {
  /// A grain sinks this much faster than it rolls, so it keeps to a slope of two in one.
  static constexpr float kSinkPerPace = 3.0F;

  std::vector<float> x, y;
  std::vector<float> last_x, last_y;  // a step ago, for drawing between steps
  std::vector<float> pace;            // columns per step
  std::vector<float> goal_x;
  std::vector<std::uint8_t> leaves;
  std::vector<Tag> tag;

  RollingGrains() = default;

  static auto fields(auto& self) {
    return std::tie(self.x, self.y, self.last_x, self.last_y, self.pace, self.goal_x, self.leaves,
                    self.tag);
  }

  [[nodiscard]] glm::vec2 cell(int index) const { return {x[index], y[index]}; }
  [[nodiscard]] glm::vec2 last_cell(int index) const { return {last_x[index], last_y[index]}; }

  [[nodiscard]] Goal goal(int index) const {
    return {static_cast<int>(goal_x[index]), leaves[index] != 0};
  }

  void add(glm::vec2 cell, Goal goal, float grain_pace, Tag grain_tag) {
    x.push_back(cell.x);
    y.push_back(cell.y);
    last_x.push_back(cell.x);
    last_y.push_back(cell.y);
    pace.push_back(grain_pace);
    goal_x.push_back(static_cast<float>(goal.column));
    leaves.push_back(goal.leaves ? 1 : 0);
    tag.push_back(grain_tag);
  }
};

}  // namespace poise::sand
