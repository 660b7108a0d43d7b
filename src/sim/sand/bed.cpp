#include "sim/sand/bed.hpp"

#include <cmath>
#include <cstring>
#include <limits>
#include <utility>

namespace poise::sand {
namespace {

constexpr float kUnlimited = std::numeric_limits<float>::max();

// Solids are whole sixteenths of a grain high, which keeps every height exact in a float.
constexpr float kSolidStepsPerGrain = 16.0F;

}  // namespace

Bed::Bed(Grid grid)
    : grid_(grid),
      counts_(grid.columns),
      tops_(grid.columns),
      claimed_tops_(grid.columns),
      limits_(grid.columns, kUnlimited),
      ways_(grid.columns) {}

void Bed::place_solid(int column, float height) {
  const float exact = std::ceil(height * kSolidStepsPerGrain) / kSolidStepsPerGrain;
  tops_[column] = claimed_tops_[column] = std::max(tops_[column], exact);
  highest_ = std::max(highest_, exact);
  ways_stale_ = true;
}

std::span<float> Bed::edit_limits() {
  ways_stale_ = true;
  return limits_;
}

void Bed::set_outlets(const std::array<Outlet, 2>& outlets) {
  ways_stale_ = std::exchange(outlets_, outlets) != outlets || ways_stale_;
}

Goal Bed::claim(int column, Random& random) {
  if (std::exchange(ways_stale_, false)) {
    chart(0, grid_.last());
  }
  while (true) {
    switch (ways_[column]) {
      case Way::left:
        column = beyond_run(column, -1);
        break;
      case Way::right:
        column = beyond_run(column, 1);
        break;
      case Way::either:
        column += random.coin() ? 1 : -1;
        break;
      case Way::full:
        column = nearest_not_full(column, random);
        break;
      case Way::rest:
        change_claims(column, 1);
        return {column, false};
      case Way::leave:
        return {column, true};
    }
  }
}

bool Bed::arrive(Goal goal) {
  if (goal.leaves) {
    return way_from(goal.column) == Way::leave;
  }
  const bool fits = top(goal.column) + 1.0F <= limit(goal.column);
  if (fits) {
    change_count(goal.column, 1);
  } else {
    change_claims(goal.column, -1);
  }
  return fits;
}

void Bed::remove(int column) {
  change_count(column, -1);
  change_claims(column, -1);
}

void Bed::change_count(int column, int grains) {
  counts_[column] += grains;
  tops_[column] += static_cast<float>(grains);
  highest_ = std::max(highest_, tops_[column]);
  grains_ += grains;
  moments_.add(grid_.arm_of(column), grains);
}

void Bed::change_claims(int column, int grains) {
  claimed_tops_[column] += static_cast<float>(grains);
  claimed_moments_.add(grid_.arm_of(column), grains);
  chart(std::max(column - 1, 0), std::min(column + 1, grid_.last()));
}

/// The rule of a pile: go to the lower neighbour if it is more than one grain lower.
inline Bed::Way Bed::way_from(int column) const {
  const float here = claimed_top(column);
  const Outlet& outlet = outlets_[grid_.arm_of(column) < 0 ? 0 : 1];
  const bool in_outlet = outlet.open && (column - outlet.gate) * (column - outlet.mouth) <= 0;
  // A full column there must lead on too, or it would send grains back to the one that sent them.
  if (in_outlet && (here >= outlet.sill || !has_room(column))) {
    if (column == outlet.mouth) {
      return Way::leave;
    }
    return outlet.mouth < column ? Way::left : Way::right;
  }

  const auto height_of = [this](int other) {
    return other >= 0 && other < grid_.columns && has_room(other) ? claimed_top(other) : kUnlimited;
  };
  const float left = height_of(column - 1);
  const float right = height_of(column + 1);
  if (std::min(left, right) >= here - 1.0F) {
    return has_room(column) ? Way::rest : Way::full;
  }
  if (left == right) {
    return Way::either;
  }
  return left < right ? Way::left : Way::right;
}

void Bed::chart(int first, int last) {
  for (int column = first; column <= last; ++column) {
    ways_[column] = way_from(column);
  }
}

/// The first column in `direction` (-1 or 1) whose way differs. It may be just off the grid.
int Bed::beyond_run(int column, int direction) const {
  constexpr int kStride = 16;  // comparing this many bytes compiles to one vector instruction
  const Way way = ways_[column];
  std::array<Way, kStride> run{};
  run.fill(way);
  for (int first = direction > 0 ? column + 1 : column - kStride;
       first >= 0 && first + kStride <= grid_.columns &&
       std::memcmp(&ways_[first], run.data(), kStride) == 0;
       first += direction * kStride) {
    column += direction * kStride;
  }
  while (column >= 0 && column < grid_.columns && ways_[column] == way) {
    column += direction;
  }
  return column;
}

/// There always is one: a level's sand cannot fill a bed and also shut its outlets.
int Bed::nearest_not_full(int column, Random& random) const {
  const int left = beyond_run(column, -1);
  const int right = beyond_run(column, 1);
  if (left < 0 || right > grid_.last()) {
    return left < 0 ? right : left;
  }
  const int farther_left = (column - left) - (right - column);
  return farther_left > 0 || (farther_left == 0 && random.coin()) ? right : left;
}

std::size_t Bed::heap_bytes() const {
  return grid_.columns * (sizeof(int) + 3 * sizeof(float) + sizeof(Way));
}

}  // namespace poise::sand
