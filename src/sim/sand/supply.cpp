#include "sim/sand/supply.hpp"

namespace poise::sand {

Supply::Supply(const Level& level)
    : scoops_left_(level.scoops.size()),
      open_chutes_(level.chutes),
      chutes_close_(level.chutes_close && !level.chutes.empty()),
      grams_left_(level.total_grams()) {
  std::ranges::transform(level.scoops, scoops_left_.begin(), &Scoop::count);
}

int Supply::scoop_for(int wanted) const {
  const auto scoops = static_cast<int>(scoops_left_.size());
  wanted = std::clamp(wanted, 0, scoops - 1);
  for (int later = 0; later < scoops; ++later) {
    if (const int scoop = (wanted + later) % scoops; left_of(scoop) > 0) {
      return scoop;
    }
  }
  return wanted;
}

float Supply::spout_for(float x) const { return nearest_of(open_chutes_, x); }

void Supply::use(int scoop, float x) {
  scoops_left_[scoop] -= left_of(scoop) == Scoop::kEndless ? 0 : 1;
  if (chutes_close_) {
    std::erase(open_chutes_, x);
  }
}

int Supply::take(int grams) {
  grams = std::min(grams, grams_left_);
  grams_left_ -= grams;
  return grams;
}

}  // namespace poise::sand
