#include "modes/tilt/picture.hpp"

#include <cmath>
#include <glm/gtc/matrix_transform.hpp>
#include <numbers>

#include "core/ease.hpp"

namespace poise::tilt {
namespace {

constexpr Color kBallBlue = rgb(0x2f8bff);
constexpr Color kBallRed = rgb(0xff2d3d);
constexpr Color kGold = rgb(0xffc63a);

constexpr auto kEdge = static_cast<float>(kHalfWidth);
constexpr auto kBall = static_cast<float>(kBallRadius);
constexpr auto kCoin = static_cast<float>(kCoinRadius);
constexpr float kFullTurn = 2.0F * std::numbers::pi_v<float>;

constexpr float kHallFloor = -420.0F;
constexpr float kHallGrid = 75.0F;
constexpr int kMotes = 70;

// Of radius 1, with a raised rim.
constexpr std::array<glm::vec2, 6> kCoinOutline{
    {{0, -0.08F}, {0.72F, -0.08F}, {1, -0.15F}, {1, 0.15F}, {0.72F, 0.08F}, {0, 0.08F}}};

// Every period divides this, so the clock can wrap before a float loses the fractions of a step.
constexpr std::int64_t kClockSteps = 7200;
constexpr float kPulseSteps = 90.0F;
constexpr float kBobSteps = 120.0F;
constexpr float kCoinTurnSteps = 180.0F;
constexpr float kCoinGrowSteps = 18.0F;
constexpr float kBobHeight = 2.5F;

constexpr float kBurstSeconds = 0.6F;
constexpr int kSparks = 28;
constexpr float kSparkReach = 48.0F;

constexpr float kDangerLeadSeconds = 0.3F;
constexpr float kDangerDistance = 55.0F;
constexpr float kQuickEase = 0.06F;  // s

glm::vec3 carried(const glm::mat4& transform, glm::vec3 point) {
  return transform * glm::vec4(point, 1.0F);
}

}  // namespace

Picture::Picture()
    : hall_(gfx::Scenery::hall(kHallFloor, kHallGrid)),
      slab_(gfx::Mesh::box({-kEdge, -kThickness, -kEdge}, {kEdge, 0.0F, kEdge})),
      sphere_(gfx::Mesh::sphere(32)),
      coin_(gfx::Mesh::turned(kCoinOutline, 24)),
      platform_material_(gfx::lit_program("platform.frag")),
      ball_material_(gfx::lit_program("ball.frag")),
      coin_material_(gfx::lit_program("coin.frag")) {}

void Picture::draw(const Game& game, const Moment& before, const gfx::Camera& camera,
                   const Frame& frame) {
  animate(game, frame.seconds);
  eye_ = camera.eye();
  const double blend = frame.blend;
  const float steps = static_cast<float>(game.steps() % kClockSteps) + frame.blend;
  const Platform between{glm::mix(before.platform.slope, game.platform().slope, blend)};
  const glm::mat4 platform = glm::mat4_cast(between.orientation());
  const glm::vec3 centre = glm::mix(before.ball.position, game.ball().position, blend);
  const glm::mat4 spin =
      glm::mat4_cast(glm::slerp(before.ball.orientation, game.ball().orientation, blend));
  const Color color = glm::mix(kBallBlue, kBallRed, redness_);
  const float pulse = 0.5F + 0.5F * std::sin(kFullTurn * steps / kPulseSteps);

  models_.clear();
  models_.push_back({&sphere_, &ball_material_,
                     glm::scale(glm::translate(platform, centre) * spin, glm::vec3(kBall)), color});
  add_coins(game, platform, steps);
  models_.push_back({.mesh = &slab_,
                     .material = &platform_material_,
                     .to_world = platform,
                     .casts_shadow = false});
  const gfx::Lights lights{.shadow_radius = 1.55F * kEdge,
                           .glow_position = carried(platform, centre),
                           .glow_reach = 3.0F * kBall,
                           .glow_color = color * (3.5F + 2.0F * pulse)};
  ball_material_.use().set("u_pulse", pulse);
  platform_material_.use().set("u_half_width", kEdge).set("u_danger", danger_);
  add_halo({lights.glow_position, 2.5F * kBall, faded(color, 0.2F + 0.12F * pulse)});
  add_bursts(platform);
  add_motes();

  scene_.cast_shadows(models_, lights);
  const gfx::Viewport viewport(camera, frame.screen.pixels_per_point);
  hall_.draw(viewport);
  scene_.draw(models_, lights, viewport);
  glows_.flush(viewport);
}

void Picture::animate(const Game& game, float seconds) {
  Ball ahead = game.ball();
  ahead.position += game.lost() ? glm::dvec3() : ahead.velocity * double{kDangerLeadSeconds};
  const auto margin = static_cast<float>(std::min(ahead.margin(), game.ball().margin()));
  const glm::vec2 place = glm::clamp(glm::vec2(ahead.place()), -kEdge, kEdge);
  ease(danger_, glm::vec3(place, 1.0F - glm::smoothstep(0.0F, kDangerDistance, margin)), seconds,
       kQuickEase);
  ease(redness_, 1.0F, seconds, kQuickEase);
  redness_ = game.lost() ? redness_ : 0.0F;
  for (Burst& burst : bursts_) {
    burst.age += seconds;
  }
  std::erase_if(bursts_, [](const Burst& burst) { return burst.age >= kBurstSeconds; });
}

/// A sprite is flat, so it is brought forward until the platform cannot cut through it.
void Picture::add_halo(gfx::Sprite halo) {
  halo.position += halo.radius * glm::normalize(eye_ - halo.position);
  glows_.add(halo);
}

void Picture::add_coins(const Game& game, const glm::mat4& platform, float steps) {
  for (const Coin& coin : game.coins()) {
    const auto phase = static_cast<float>(coin.place.x);  // any will do, if each has its own
    const float age = static_cast<float>(game.steps() - coin.born) + glm::fract(steps);
    const float size = coin.born == 0 ? kCoin : kCoin * glm::smoothstep(-1.0F, kCoinGrowSteps, age);
    const glm::vec3 centre =
        glm::vec3(coin.position()) +
        glm::vec3(0.0F, kBobHeight * std::sin(kFullTurn * steps / kBobSteps + phase), 0.0F);
    glm::mat4 to_world = glm::translate(platform, centre);
    to_world =
        glm::rotate(to_world, kFullTurn * steps / kCoinTurnSteps + phase, {0.0F, 1.0F, 0.0F});
    to_world = glm::rotate(to_world, 0.25F * kFullTurn, {1.0F, 0.0F, 0.0F});  // on its edge
    models_.push_back({&coin_, &coin_material_, glm::scale(to_world, glm::vec3(size)), kGold});
    add_halo({carried(platform, centre), 2.4F * size, faded(kGold, 0.16F)});
  }
}

void Picture::add_bursts(const glm::mat4& platform) {
  for (const auto& [position, age] : bursts_) {
    const float left = 1.0F - age / kBurstSeconds;
    add_halo({carried(platform, position), 3.5F * kCoin, faded(kGold, left * left * left)});
    Random scatter(0);  // the same sparks in every frame
    for (int spark = 0; spark < kSparks; ++spark) {
      const float angle = scatter.uniform(0.0F, kFullTurn);
      const float rise = scatter.uniform(0.1F, 1.2F);
      const float reach = scatter.uniform(0.4F, 1.0F) * kSparkReach * (1.0F - left * left * left);
      const glm::vec3 way = glm::normalize(glm::vec3(std::cos(angle), rise, std::sin(angle)));
      glows_.add({carried(platform, position + reach * way), 1.5F + 2.5F * left,
                  faded(glm::mix(kGold, palette::kWhite, 0.5F * left), 1.5F * left)});
    }
  }
}

/// Specks at many depths between the platform and the floor, for a sense of height.
void Picture::add_motes() {
  constexpr float kSpread = 4.0F * kEdge;
  Random scatter(1);
  for (int mote = 0; mote < kMotes; ++mote) {
    const float x = scatter.uniform(-kSpread, kSpread);
    const float y = scatter.uniform(kHallFloor, -0.6F * kEdge);
    const float z = scatter.uniform(-1.5F * kSpread, 0.2F * kSpread);
    const float hue = scatter.uniform(0.0F, 1.0F);
    glows_.add({{x, y, z},
                2.0F + 3.0F * hue,
                faded(glm::mix(palette::kCyan, palette::kViolet, hue), 0.4F)});
  }
}

}  // namespace poise::tilt
