#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <limits>
#include <optional>
#include <vector>

#include "sim/material.hpp"
#include "sim/sand/roof.hpp"
#include "sim/sand/rules.hpp"

// What stands in the box. Classic, the puzzles and the Sandbox differ only in this.
// Places on a beam are measured along it from the middle of its plank.
namespace poise::sand {

/// A square of iron that stands on the plank or, with a negative mass, a balloon tied to it.
struct Weight {
  double mass = 0.0;  // g
  double x = 0.0;
  bool hidden = false;    ///< in a crate
  bool on_shelf = false;  ///< waiting in the Sandbox to be carried on

  [[nodiscard]] bool is_solid() const { return mass > 0.0 && !on_shelf; }
  [[nodiscard]] float side() const;

  bool operator==(const Weight&) const = default;
};

struct Divider {
  float x;
  float height;

  bool operator==(const Divider&) const = default;
};

struct Stretch {
  float from;
  float to;

  [[nodiscard]] bool contains(float x) const { return x > from && x < to; }

  bool operator==(const Stretch&) const = default;
};

/// How a beam hangs from an earlier one.
struct Hanger {
  int parent;
  float hook;  ///< on the parent
  float drop;  ///< from there down to this beam's pivot

  bool operator==(const Hanger&) const = default;
};

struct BeamPlan {
  float half_length = kPlankHalfLength;
  double pivot = 0.0;
  double mass = 0.0;                                  // g, at the middle
  double swing = kFullTilt;                           // rad
  std::array<float, 2> lips{kLipHeight, kLipHeight};  // left and right
  bool bare = false;                                  ///< a rod behind the sand, which holds none
  std::optional<Hanger> hanger{};                     ///< every beam has one but the first
  std::vector<Weight> weights{};
  std::vector<Divider> dividers{};
  std::vector<Stretch> gaps{};
  std::vector<Stretch> polished{};

  /// To a lip's outer face.
  [[nodiscard]] float reach() const { return half_length + kLipWidth; }
  /// `side` is -1 or 1.
  [[nodiscard]] float lip(int side) const { return lips[side < 0 ? 0 : 1]; }
  /// How high above the plank a weight stands: on any earlier ones that it overlaps.
  [[nodiscard]] float footing(std::size_t weight) const;

  bool operator==(const BeamPlan&) const = default;
};

/// What holds the first beam.
struct Mount {
  glm::vec2 place{0.0F, kPivotHeight};  ///< of the plank's middle when it is level
  bool hung = false;                    ///< from the ceiling; otherwise on a fulcrum
  std::vector<double> notches{};        ///< where the player may move the pivot to
  std::vector<double> path{};           ///< where it goes by itself after each pour

  [[nodiscard]] bool moves() const { return !notches.empty() || !path.empty(); }

  bool operator==(const Mount&) const = default;
};

struct Scoop {
  static constexpr int kEndless = std::numeric_limits<int>::max();

  Material material = Material::dry;
  int grams = 1;
  int count = 1;  ///< holding the button on an endless one pours a stream
  float spout_half_width = kSpoutHalfWidth;

  [[nodiscard]] bool endless() const { return count == kEndless; }
  [[nodiscard]] int stream_grams_per_step() const;

  bool operator==(const Scoop&) const = default;
};

struct Level {
  enum class Aim : std::uint8_t { balance, balance_with_every_scoop, none };

  std::uint64_t seed = 0;
  Mount mount{};
  std::vector<BeamPlan> beams{};
  std::vector<Roof> roofs{};
  std::vector<Scoop> scoops{};
  std::vector<float> chutes{};  ///< if there are any, sand falls only from these
  bool chutes_close = false;    ///< each after one pour
  Aim aim = Aim::balance;
  int grains_per_gram = 1;  ///< of dry sand
  bool locked = false;

  [[nodiscard]] bool real_sand() const { return scoops.front().material != Material::classic; }
  [[nodiscard]] bool has_mystery() const;
  [[nodiscard]] int total_grams() const;
  /// Whether there is sand enough to bury the beam. Only Classic's beam can cope with that.
  [[nodiscard]] bool floods() const { return total_grams() > kMostPuzzleGrams; }
  [[nodiscard]] int grains_in(int grams, Material material) const {
    return grams * (grains_per_gram * kMassPerDryGrain / traits(material).mass);
  }
  /// In world units.
  [[nodiscard]] double column_width() const;

  bool operator==(const Level&) const = default;
};

}  // namespace poise::sand
