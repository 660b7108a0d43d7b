#include "sim/sand/pile.hpp"

#include <utility>

#include "core/timestep.hpp"
#include "sim/sand/kernels.hpp"

namespace poise::sand {
namespace {

// Sideways, in world units per second. The spread keeps grains from marching in ranks.
constexpr float kSlowestRoll = 13.0F;
constexpr float kFastestRoll = 19.0F;

}  // namespace

Pile::Pile(Bed bed) : bed_(std::move(bed)) {}

void Pile::land(glm::vec2 from, glm::vec2 to, Tag tag, Random& random) {
  const Grid& grid = bed_.grid();
  const glm::vec2 start = grid.to_cell(from);
  glm::vec2 cell = grid.to_cell(to);
  int column = grid.column_at(cell.x);

  // A grain that hit the side of the iron, or of a slope, stays on the side that it came from.
  const int start_column = grid.column_at(start.x);
  const int back = start_column < column ? -1 : 1;
  while (column != start_column && bed_.top(column) > start.y && bed_.has_room(column + back)) {
    column += back;
    cell.x = static_cast<float>(column);
  }
  cell.y = std::max(std::min(cell.y, bed_.limit(column)), bed_.top(column));
  send_from(cell, tag, random);
}

void Pile::reserve(int rolling, int arriving) {
  rolling_.reserve(rolling);
  arrived_.reserve(arriving);
  leavers_.reserve(arriving);
}

void Pile::shed_overflow(Random& random) {
  for (int column = 0; column < bed_.grid().columns; ++column) {
    while (bed_.top(column) > bed_.limit(column) && !bed_.is_empty(column)) {
      loosen(column, random);
    }
  }
}

void Pile::avalanche(Random& random) {
  sliding_ = sliding_ && rolling_.size() > 0;
  if (bed_.grains() == 0) {
    return;
  }
  // A slide climbs its slope only in the direction of the sweep, so that alternates.
  sweep_leftward_ = sliding_ && !sweep_leftward_;
  for (int index = 0; index < bed_.grid().columns; ++index) {
    const int column = sweep_leftward_ ? bed_.grid().last() - index : index;
    while (bed_.slips(column, sliding_)) {
      sliding_ = true;
      loosen(column, random);
    }
  }
}

void Pile::loosen(int column, Random& random) {
  const Material material = bed_.remove(column);
  send_from({column, bed_.top(column)}, Tag(material, random.bits()), random);
}

void Pile::send_from(glm::vec2 cell, Tag tag, Random& random) {
  const int column = bed_.grid().column_at(cell.x);
  const Goal goal = bed_.claim(column, tag.material(), random);
  const bool already_there = goal.column == column && !goal.leaves && cell.y <= bed_.top(column);
  if (already_there && bed_.arrive(goal, tag.material())) {
    return;
  }
  const float speed = random.uniform(kSlowestRoll, kFastestRoll);
  rolling_.add(cell, goal, speed * kStepSecondsF / bed_.grid().pitch, tag);
}

std::span<const Pile::Leaver> Pile::roll(Random& random) {
  leavers_.clear();
  sand::roll(rolling_, bed_, arrived_);
  for (; !arrived_.empty(); arrived_.pop_back()) {
    const int index = arrived_.back();
    const Goal goal = rolling_.goal(index);
    const glm::vec2 cell = rolling_.cell(index);
    const bool there = cell.x == rolling_.goal_x[index];
    if (!there && !goal.leaves) {
      continue;  // its place is kept, whatever lies between
    }
    const Tag tag = rolling_.tag[index];
    rolling_.remove(index);
    // A grain on its way out that meets a rise asks again: the outlet may have been buried since.
    if (!there || !bed_.arrive(goal, tag.material())) {
      send_from(cell, tag, random);
    } else if (goal.leaves) {
      leavers_.push_back({bed_.summit(goal.column), tag, bed_.is_hole(goal.column)});
    }
  }
  return leavers_;
}

void Pile::weigh_with_rolling(Moments& moments) const {
  bed_.weigh(moments);
  const Grid grid = bed_.grid();
  Moments sum = moments;  // a local can stay in registers
  for (int index = 0; index < rolling_.size(); ++index) {
    sum.add(grid.arm_of(grid.column_at(rolling_.x[index])),
            traits(rolling_.tag[index].material()).mass);
  }
  moments = sum;
}

std::size_t Pile::heap_bytes() const {
  return bed_.heap_bytes() + rolling_.heap_bytes() + arrived_.capacity() * sizeof(int) +
         leavers_.capacity() * sizeof(Leaver);
}

void Pile::hash_into(Hasher& hasher) const {
  bed_.hash_into(hasher);
  rolling_.hash_into(hasher);
  hasher.add(sliding_, sweep_leftward_);
}

}  // namespace poise::sand
