#include "sim/ballast/bins.hpp"

#include <algorithm>

namespace poise::ballast {

Bins::Bins(const tilt::Board& board, std::span<const tilt::Solid> irons)
    : size_(kBinsPerCell * board.map().size() + 2),
      bins_(static_cast<std::size_t>(size_.x) * size_.y) {
  for (int index = 0; index < count(); ++index) {
    Bin& bin = bins_[index];
    const glm::dvec2 middle = centre(index);
    bin.floor = board.floor_at(middle);
    if (bin.floor == tilt::Floor::none) {
      continue;
    }
    bin.base = bin.floor == tilt::Floor::pit ? -kPitGrains : 0;
    const auto meet = [&](const tilt::Solid& solid) {
      const double clear = solid.axis.distance(middle) - solid.radius;
      bin.base = clear < 0.0 ? kWallHeight : bin.base;
      for (std::size_t way = 0; clear < kBinWidth && way < tilt::kEightWays.size(); ++way) {
        const glm::dvec2 halfway = middle + 0.5 * kBinWidth * glm::dvec2(tilt::kEightWays[way]);
        bin.walled |= solid.axis.distance(halfway) < solid.radius ? 1U << way : 0U;
      }
    };
    std::ranges::for_each(irons, meet);
    for (const int solid : board.solids_near(middle)) {
      meet(board.solids()[solid]);
    }
  }
}

int Bins::at(glm::dvec2 place) const {
  const glm::ivec2 spot = glm::clamp(glm::floor(place / kBinWidth + 0.5 * glm::dvec2(size_)),
                                     glm::dvec2(0.0), glm::dvec2(size_ - 1));
  return spot.y * size_.x + spot.x;
}

}  // namespace poise::ballast
