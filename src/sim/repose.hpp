#pragma once

#include <cstdint>

// The rule of a pile, for any arrangement of columns. Heights are in column widths, and slopes are
// tangents.
namespace poise {

/// The steepest fall, relative to the ground, in a direction in which the ground itself climbs by
/// `ground_slope`. This is the tangent of the two angles' sum.
constexpr float slope_on(float material_slope, float ground_slope) {
  return (material_slope + ground_slope) / (1.0F - material_slope * ground_slope);
}

/// From 0 to 1, and spread evenly along any run of edges. Columns differ by whole grains, so a
/// slope such as 0.67 exists only as a mean: each edge rounds it up or down by its own grip.
/// The two ways across an edge add up to 1, so a grain that has crossed never wants to go back.
constexpr float grip_of(int edge, bool forward) {
  constexpr std::uint32_t kGoldenShare = 40503;  // of 2^16
  const auto grip = static_cast<float>((edge * kGoldenShare) & 0xffffU) * 0x1p-16F;
  return forward ? grip : 1.0F - grip;
}

/// By how much a grain would be too high, if put on a column that is `drop` above its neighbour.
/// It rolls to the neighbour for which this is largest, and rests where it is positive for none.
constexpr float overhang(float drop, float grain_rise, float slope, float grip) {
  return drop + grain_rise - (slope + grip * grain_rise);
}

}  // namespace poise
