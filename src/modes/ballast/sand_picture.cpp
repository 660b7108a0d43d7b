#include "modes/ballast/sand_picture.hpp"

#include <algorithm>
#include <array>

namespace poise::ballast {
namespace {

constexpr float kGrainRadius = 1.2F;
constexpr int kGrainsShownPerBin = 40;
constexpr int kSpritesPerGrain = 3;     // a grain has the bulk of several
constexpr int kLeastGrainsForMesh = 6;  // fewer lie scattered, with the floor showing between
constexpr float kStray = 0.22F;  // of a bin, beyond its own, so that no pile has square corners
constexpr float kDarkestGrain = 0.75F;
constexpr float kPileBrightness = 0.8F;
constexpr float kFullLight = 1.15F;
constexpr float kShadeSide = 0.6F;  // on a slope that faces away from it

constexpr int kLeaverSteps = 45;
constexpr float kLeaverGravity = 0.09F;  // per step²
constexpr float kStreamSpeedUp = 0.6F;   // the share of the fall that is due to gravity
constexpr float kMouthShare = 0.3F;      // of the scatter, where the stream leaves the spout
constexpr double kSpoutClearance = 30.0;

constexpr auto kBin = static_cast<float>(kBinWidth);
// Counter-clockwise seen from above.
constexpr std::array<glm::ivec2, 4> kCorners{{{-1, -1}, {-1, 1}, {1, 1}, {1, -1}}};

/// Where four bins meet: their mean height, or down on the floor if one of them is all but bare.
float corner_height(const Game& game, int bin, glm::ivec2 corner) {
  const Bins& bins = game.level().bins;
  double sum = 0.0;
  for (const glm::ivec2 way : {glm::ivec2(0), {corner.x, 0}, {0, corner.y}, corner}) {
    const int other = bins.beside(bin, way);
    if (game.bed().grains(other) < kLeastGrainsForMesh && bins[other].base <= bins[bin].base &&
        bins[bin].walled == 0) {
      return static_cast<float>(kGrainHeight * bins[other].base);
    }
    sum += game.bed().height(game.bed().grains(other) > 0 ? other : bin);
  }
  return static_cast<float>(sum / kCorners.size());
}

}  // namespace

glm::vec3 SandPicture::up_to_spout(const Game& game, glm::dvec2 place) {
  const double height = std::max(kSpoutHeight, game.bed().height_near(place) + kSpoutClearance);
  return -height * game.platform().down();
}

void SandPicture::notice(const Game& game) {
  for (Leaver& leaver : leavers_) {
    ++leaver.age;
  }
  std::erase_if(leavers_, [](const Leaver& leaver) { return leaver.age > kLeaverSteps; });
  for (const glm::dvec2 place : game.bed().departures()) {
    glm::vec3 position = tilt::above(place, -kGrainRadius);
    position.x += scatter_.uniform(-0.5F * kBin, 0.5F * kBin);
    position.y -= scatter_.uniform(0.0F, kBin);
    position.z += scatter_.uniform(-0.5F * kBin, 0.5F * kBin);
    leavers_.push_back({position, scatter_.uniform(kDarkestGrain, 1.0F)});
  }
}

void SandPicture::add_grain(const tilt::Stage& stage, glm::vec3 position, float brightness,
                            float opacity) {
  grains_.add(
      {stage.to_world(position), kGrainRadius, faded(shaded(palette::kSand, brightness), opacity)});
}

void SandPicture::add_bin(const tilt::Stage& stage, const Game& game, int bin) {
  const Bins& bins = game.level().bins;
  const int count = game.bed().grains(bin);
  const bool heaped = count >= kLeastGrainsForMesh;
  std::array<glm::vec3, 4> corners{};
  std::ranges::transform(kCorners, corners.begin(), [&](glm::ivec2 corner) {
    return tilt::above(bins.centre(bin) + 0.5 * kBinWidth * glm::dvec2(corner),
                       heaped ? corner_height(game, bin, corner) : kGrainHeight * bins[bin].base);
  });
  const glm::vec3 normal =
      glm::normalize(glm::cross(corners[2] - corners[0], corners[3] - corners[1]));
  if (heaped) {
    for (const int corner : {0, 1, 2, 2, 3, 0}) {
      triangles_.push_back({corners.at(corner), normal});
    }
  }
  const float light =
      glm::mix(kShadeSide, kFullLight, std::max(glm::dot(normal, gfx::Lights().toward_key), 0.0F));
  Random speckle(bin);  // the same in every frame
  for (int grain = 0; grain < std::min(kSpritesPerGrain * count, kGrainsShownPerBin); ++grain) {
    const float across = speckle.uniform(-kStray, 1.0F + kStray);
    const float along = speckle.uniform(-kStray, 1.0F + kStray);
    const glm::vec3 foot = glm::mix(glm::mix(corners[0], corners[1], along),
                                    glm::mix(corners[3], corners[2], along), across);
    add_grain(stage, foot + kGrainRadius * normal, light * speckle.uniform(kDarkestGrain, 1.0F));
  }
}

void SandPicture::add_to(tilt::Stage& stage, const Game& game, float blend) {
  const glm::vec3 down = game.platform().down();
  for (const auto& [position, brightness, age] : leavers_) {
    const float steps = static_cast<float>(age) + blend;
    add_grain(stage, position + down * (kLeaverGravity * steps * steps), brightness,
              std::max(1.0F - steps / kLeaverSteps, 0.0F));
  }

  triangles_.clear();
  for (int bin = 0; bin < game.level().bins.count(); ++bin) {
    if (game.bed().grains(bin) > 0) {
      add_bin(stage, game, bin);
    }
  }
  piles_.replace(triangles_);
  stage.add_painted(piles_, tilt::placed({}), shaded(palette::kSand, kPileBrightness), 0.0F, true);

  for (const auto& [aim, place, poured] : game.falling()) {
    Random speckle(Hasher().add(place).value());
    const float lead = speckle.uniform(0.0F, 1.0F);  // or each step's grains would fall as a layer
    const float time =
        (static_cast<float>(game.steps() - poured) + blend + lead) / (kFallSteps + 1);
    const float fallen = glm::mix(time, time * time, kStreamSpeedUp);
    const glm::vec3 mouth = tilt::above(glm::mix(aim, place, kMouthShare)) + up_to_spout(game, aim);
    add_grain(stage, glm::mix(mouth, tilt::above(place), fallen),
              kFullLight * speckle.uniform(kDarkestGrain, 1.0F));
  }
}

}  // namespace poise::ballast
