#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace poise {

/// Classic's sand is a toy that clings to its beam. The other three are real: their slopes are
/// measured against gravity, and they avalanche.
enum class Material : std::uint8_t { classic, dry, wet, gravel };

inline constexpr std::array kRealMaterials{Material::dry, Material::wet, Material::gravel};

/// Masses count thirds of a grain of dry sand, so that they add up exactly.
inline constexpr int kMassPerDryGrain = 3;

struct MaterialTraits {
  std::string_view name;  ///< in level files
  std::string_view title;
  float width;           ///< of a grain, in columns
  int mass;              ///< of a grain
  float resting_slope;   ///< tangent of the angle of repose
  float slipping_slope;  ///< 2° steeper: the gap lets every avalanche end

  /// By how much a grain raises its column, in column widths.
  [[nodiscard]] constexpr float rise() const { return width * width; }
};

/// In the order of Material. By volume, wet sand weighs 4/3 as much as dry, and gravel twice.
inline constexpr std::array<MaterialTraits, 4> kMaterials{{
    {"classic", "Sand", 1.0F, 3, 2.0F, 2.0F},
    {"dry", "Dry sand", 0.5F, 3, 0.67451F, 0.72654F},  // 34°
    {"wet", "Wet sand", 0.5F, 4, 1.0F, 1.07237F},      // 45°
    {"gravel", "Gravel", 1.0F, 24, 0.8391F, 0.9004F},  // 40°
}};

constexpr const MaterialTraits& traits(Material material) {
  return kMaterials[static_cast<std::size_t>(material)];
}

}  // namespace poise
