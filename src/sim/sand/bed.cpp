#include "sim/sand/bed.hpp"

#include <cmath>
#include <cstring>
#include <limits>
#include <utility>

#include "sim/repose.hpp"

namespace poise::sand {
namespace {

constexpr float kUnlimited = std::numeric_limits<float>::max();

// Solids are whole sixteenths of a column high, which keeps every height exact in a float.
constexpr float kSolidStepsPerColumn = 16.0F;

}  // namespace

Bed::Bed(Grid grid)
    : grid_(grid),
      strata_(grid.columns),
      grounds_(grid.columns),
      bases_(grid.columns),
      tops_(grid.columns),
      claimed_tops_(grid.columns),
      limits_(grid.columns, kUnlimited),
      masses_(grid.columns),
      claimed_masses_(grid.columns) {
  ways_.fill(std::vector<Way>(grid.columns));
}

void Bed::set_base(int column, float height) {
  const float exact = std::ceil(height * kSolidStepsPerColumn) / kSolidStepsPerColumn;
  const float lift = exact - std::exchange(bases_[column], exact);
  tops_[column] += lift;
  claimed_tops_[column] += lift;
  highest_ = std::max(highest_, tops_[column]);
  charted_.reset();
}

void Bed::set_ground(int column, Ground ground) {
  grounds_[column] = ground;
  charted_.reset();
}

std::span<float> Bed::edit_limits() {
  charted_.reset();
  return limits_;
}

void Bed::set_outlets(const std::array<Outlet, 2>& outlets) {
  if (std::exchange(outlets_, outlets) != outlets) {
    charted_.reset();
  }
}

void Bed::set_slope(float slope) {
  slope_ = slope;
  charted_.reset();
}

Goal Bed::claim(int column, Material material, Random& random) {
  const auto index = static_cast<std::size_t>(material);
  if (!charted_[index]) {
    charted_[index] = true;
    reposes_[index] = repose_of(material, false);
    chart(index, 0, grid_.last());
  }
  const std::span<const Way> ways = ways_[index];
  while (true) {
    switch (ways[column]) {
      case Way::left:
        column = beyond_run(ways, column, -1);
        break;
      case Way::right:
        column = beyond_run(ways, column, 1);
        break;
      case Way::either:
        column += random.coin() ? 1 : -1;
        break;
      case Way::full:
        column = nearest_not_full(ways, column, random);
        break;
      case Way::rest:
        change_claims(column, material, 1);
        return {column, false};
      case Way::leave:
        return {column, true};
    }
  }
}

bool Bed::arrive(Goal goal, Material material) {
  if (goal.leaves) {
    return way_from(goal.column, repose_of(material, false)) == Way::leave;
  }
  const bool fits = top(goal.column) + traits(material).rise() <= limit(goal.column);
  if (fits) {
    strata_.push(goal.column, material);
    change_count(goal.column, material, 1);
  } else {
    change_claims(goal.column, material, -1);
  }
  return fits;
}

Material Bed::remove(int column) {
  const Material material = strata_.pop(column);
  change_count(column, material, -1);
  change_claims(column, material, -1);
  return material;
}

void Bed::change_count(int column, Material material, int grains) {
  tops_[column] += static_cast<float>(grains) * traits(material).rise();
  masses_[column] += grains * traits(material).mass;
  highest_ = std::max(highest_, tops_[column]);
  grains_ += grains;
}

void Bed::change_claims(int column, Material material, int grains) {
  claimed_tops_[column] += static_cast<float>(grains) * traits(material).rise();
  claimed_masses_[column] += grains * traits(material).mass;
  for (std::size_t index = 0; index < kMaterials.size(); ++index) {
    if (charted_[index]) {
      chart(index, std::max(column - 1, 0), std::min(column + 1, grid_.last()));
    }
  }
}

Bed::Repose Bed::repose_of(Material material, bool at_rest) const {
  const MaterialTraits& grain = traits(material);
  const bool real = material != Material::classic;
  const float ground = real ? slope_ : 0.0F;
  const float slope = at_rest ? grain.slipping_slope : grain.resting_slope;
  const float polish = at_rest ? kPolishSlippingSlope : kPolishRestingSlope;
  return {.rise = grain.rise(),
          .left_slope = slope_on(slope, -ground),
          .right_slope = slope_on(slope, ground),
          .gripped = real,
          .slide_side = (ground < -polish ? 1 : 0) - (ground > polish ? 1 : 0)};
}

/// Positive if a grain put at `height` on `column` would go to the neighbour on `side`.
inline float Bed::pull(int column, float height, int side, const Repose& repose) const {
  const int other = column + side;
  if (other < 0 || other >= grid_.columns || !has_room(other, repose.rise)) {
    return -kUnlimited;
  }
  float slope = side < 0 ? repose.left_slope : repose.right_slope;
  if (repose.slide_side != 0 && is_slippery(column) && is_slippery(other)) {
    // The plank gives no hold, so sand behind pushes sand ahead up into a bank.
    slope = side == repose.slide_side ? -kBankSlope : slope + kBankSlope;
  }
  return overhang(height - claimed_top(other), repose.rise, slope,
                  repose.gripped ? grip_of(std::min(column, other), side > 0) : 0.0F);
}

inline Bed::Way Bed::way_from(int column, const Repose& repose) const {
  if (is_hole(column)) {
    return Way::leave;
  }
  const float here = claimed_top(column);
  const Outlet& outlet = outlets_[grid_.arm_of(column) < 0 ? 0 : 1];
  const bool in_outlet = outlet.open && (column - outlet.gate) * (column - outlet.mouth) <= 0;
  // A full column there must lead on too, or it would send grains back to the one that sent them.
  if (in_outlet && (here >= outlet.sill || !has_room(column, repose.rise))) {
    if (column == outlet.mouth) {
      return Way::leave;
    }
    return outlet.mouth < column ? Way::left : Way::right;
  }

  const float left = pull(column, here, -1, repose);
  const float right = pull(column, here, 1, repose);
  if (std::max(left, right) <= 0.0F) {
    return has_room(column, repose.rise) ? Way::rest : Way::full;
  }
  if (left == right) {
    return Way::either;
  }
  return left > right ? Way::left : Way::right;
}

bool Bed::slips(int column, bool under_way) const {
  // Where a grain is still to arrive, that one is the top and will be asked when it has.
  if (is_empty(column) || claimed_top(column) != top(column)) {
    return false;
  }
  const auto would_go = [&](bool at_rest) {
    const Repose repose = repose_of(strata_.top(column).material, at_rest);
    const float beneath = top(column) - repose.rise;
    return std::max(pull(column, beneath, -1, repose), pull(column, beneath, 1, repose)) > 0.0F;
  };
  return (under_way || would_go(true)) && would_go(false);
}

void Bed::chart(std::size_t material, int first, int last) {
  const Repose repose = reposes_[material];
  for (int column = first; column <= last; ++column) {
    ways_[material][column] = way_from(column, repose);
  }
}

/// The first column in `direction` (-1 or 1) whose way differs. It may be just off the grid.
int Bed::beyond_run(std::span<const Way> ways, int column, int direction) const {
  constexpr int kStride = 16;  // comparing this many bytes compiles to one vector instruction
  const Way way = ways[column];
  std::array<Way, kStride> run{};
  run.fill(way);
  for (int first = direction > 0 ? column + 1 : column - kStride;
       first >= 0 && first + kStride <= grid_.columns &&
       std::memcmp(&ways[first], run.data(), kStride) == 0;
       first += direction * kStride) {
    column += direction * kStride;
  }
  while (column >= 0 && column < grid_.columns && ways[column] == way) {
    column += direction;
  }
  return column;
}

/// There always is one: a level's sand cannot fill a bed and also shut its outlets.
int Bed::nearest_not_full(std::span<const Way> ways, int column, Random& random) const {
  const int left = beyond_run(ways, column, -1);
  const int right = beyond_run(ways, column, 1);
  if (left < 0 || right > grid_.last()) {
    return left < 0 ? right : left;
  }
  const int farther_left = (column - left) - (right - column);
  return farther_left > 0 || (farther_left == 0 && random.coin()) ? right : left;
}

int Bed::count(int column) const {
  int grains = 0;
  strata_.visit(column, [&](Layer layer) { grains += layer.grains; });
  return grains;
}

void Bed::weigh(Moments& moments, std::span<const int> masses) const {
  Moments sum = moments;  // a local can stay in registers
  for (int column = 0; column < grid_.columns; ++column) {
    sum.add(grid_.arm_of(column), masses[column]);
  }
  moments = sum;
}

std::size_t Bed::heap_bytes() const {
  const std::size_t per_column =
      sizeof(Ground) + 4 * sizeof(float) + 2 * sizeof(int) + ways_.size() * sizeof(Way);
  return grid_.columns * per_column + strata_.heap_bytes();
}

void Bed::hash_into(Hasher& hasher) const {
  for (int column = 0; column < grid_.columns; ++column) {
    strata_.visit(column, [&](Layer layer) {
      hasher.add(column, layer.grains, static_cast<int>(layer.material));
    });
  }
}

}  // namespace poise::sand
