#include "modes/tilt/board/stage.hpp"

#include <cmath>
#include <glm/gtc/matrix_transform.hpp>
#include <numbers>

#include "core/ease.hpp"
#include "core/random.hpp"

namespace poise::tilt {
namespace {

constexpr Color kBallRed = rgb(0xff2d3d);

constexpr Color kPlate = rgb(0x2a3860);
constexpr double kPlateHeight = 0.3;

constexpr auto kBall = static_cast<float>(kBallRadius);
constexpr auto kCoin = static_cast<float>(kCoinRadius);
constexpr auto kGoal = static_cast<float>(kGoalRadius);
constexpr float kFullTurn = 2.0F * std::numbers::pi_v<float>;

constexpr float kHallFloor = -420.0F;
constexpr float kHallGrid = 75.0F;
constexpr int kMotes = 70;
constexpr float kMoteSpread = 600.0F;
constexpr float kHighestMote = -90.0F;

// Each is of radius 1. A coin has a raised rim.
constexpr std::array<glm::vec2, 6> kCoinOutline{
    {{0, -0.08F}, {0.72F, -0.08F}, {1, -0.15F}, {1, 0.15F}, {0.72F, 0.08F}, {0, 0.08F}}};
constexpr std::array<glm::vec2, 2> kDiscOutline{{{1, 0}, {0, 0}}};
constexpr std::array<glm::vec2, 2> kRingOutline{{{1, 0}, {0.88F, 0}}};

// In steps.
constexpr int kPulsePeriod = 90;
constexpr int kBobPeriod = 120;
constexpr int kCoinTurnPeriod = 180;
constexpr int kGoalRisePeriod = 120;
constexpr float kCoinGrowSteps = 18.0F;

constexpr float kBobHeight = 2.5F;
constexpr int kGoalRings = 3;
constexpr float kGoalRise = 46.0F;

constexpr float kBurstSeconds = 0.6F;
constexpr int kSparks = 28;
constexpr float kSparkReach = 48.0F;
constexpr float kReddeningSeconds = 0.06F;

}  // namespace

Moment Moment::toward(const Moment& next, double blend) const {
  Moment between = next;
  between.platform.slope = glm::mix(platform.slope, next.platform.slope, blend);
  between.ball.position = glm::mix(ball.position, next.ball.position, blend);
  between.ball.orientation = glm::slerp(ball.orientation, next.ball.orientation, blend);
  return between;
}

glm::mat4 placed(glm::vec3 position, float size, float turn) {
  const glm::mat4 moved = glm::translate(glm::mat4(1.0F), position);
  return glm::scale(glm::rotate(moved, turn, {0.0F, 1.0F, 0.0F}), glm::vec3(size));
}

Stage::Stage()
    : hall_(gfx::Scenery::hall(kHallFloor, kHallGrid)),
      sphere_(gfx::Mesh::sphere(32)),
      coin_(gfx::Mesh::turned(kCoinOutline, 24)),
      disc_(gfx::Mesh::turned(kDiscOutline, 24)),
      ring_(gfx::Mesh::turned(kRingOutline, 24)) {}

void Stage::begin(const gfx::Camera& camera, const glm::mat4& board_to_world, std::int64_t steps,
                  const Frame& frame) {
  camera_ = camera;
  board_to_world_ = board_to_world;
  steps_ = steps;
  blend_ = frame.blend;
  seconds_ = frame.seconds;
  pixels_per_point_ = frame.screen.pixels_per_point;
  programs_ = &frame.programs;
  look_ = frame.look;
  models_.clear();
  lights_ = {};
}

float Stage::cycle(int period) const {
  return (static_cast<float>(steps_ % period) + blend_) / static_cast<float>(period);
}

void Stage::add(gfx::Model model) {
  model.to_world = board_to_world_ * model.to_world;
  models_.push_back(model);
}

void Stage::add_painted(const gfx::Mesh& mesh, const glm::mat4& to_board, Color color, float glow,
                        bool casts_shadow) {
  add({&mesh, "paint.frag", to_board, faded(color, glow),
       casts_shadow ? gfx::Shadows::casts : gfx::Shadows::neither});
}

void Stage::add_ring(glm::vec3 position, float radius, Color color, float glow) {
  add_painted(ring_, placed(position, radius), color, glow);
}

void Stage::add_pad(glm::dvec2 place, float radius, Color color, float glow) {
  add_ring(above(place), radius, color, glow);
  add({&disc_, "paint.frag", placed(above(place, kPlateHeight), 0.95F * radius),
       faded(kPlate, 0.0F), gfx::Shadows::takes, true});
}

void Stage::add_spark(gfx::Sprite spark) {
  spark.position = to_world(spark.position);
  glows_.add(spark);
}

/// A sprite is flat, so it is brought forward.
void Stage::add_halo(gfx::Sprite halo) {
  if (!look_.glow) {
    return;
  }
  halo.position = to_world(halo.position);
  halo.position += halo.radius * glm::normalize(camera_.eye() - halo.position);
  glows_.add(halo);
}

void Stage::add_ball(const Ball& ball, bool lost) {
  ease(redness_, 1.0F, seconds_, kReddeningSeconds);
  redness_ = lost ? redness_ : 0.0F;
  const Color color = glm::mix(kBallBlue, kBallRed, redness_);
  const float pulse = 0.5F + 0.5F * std::sin(kFullTurn * idle_cycle(kPulsePeriod));
  const glm::vec3 centre = ball.position;
  add({&sphere_, "ball.frag", placed(centre, kBall) * glm::mat4(glm::mat4_cast(ball.orientation)),
       faded(color, pulse)});
  add_halo({centre, 2.5F * kBall, faded(color, 0.2F + 0.12F * pulse)});
  lights_.glow_position = to_world(centre);
  lights_.glow_reach = 3.0F * kBall;
  lights_.glow_color = look_.glow ? color * (3.5F + 2.0F * pulse) : Color();
}

void Stage::add_coin(glm::dvec2 place, std::int64_t born) {
  const auto phase = static_cast<float>(place.x + 0.3 * place.y);  // any will do, if its own
  const float age = static_cast<float>(steps_ - born) + blend_;
  const float size = born == 0 ? kCoin : kCoin * glm::smoothstep(-1.0F, kCoinGrowSteps, age);
  glm::vec3 centre = above(place, kCoinHeight);
  centre.y += kBobHeight * std::sin(kFullTurn * idle_cycle(kBobPeriod) + phase);
  const float turn = look_.reduced_motion ? 0.0F : kFullTurn * cycle(kCoinTurnPeriod) + phase;
  const glm::mat4 lying = placed(centre, size, turn);
  add({&coin_, "coin.frag", glm::rotate(lying, 0.25F * kFullTurn, {1.0F, 0.0F, 0.0F}), kCoinGold});
  add_halo({centre, 2.4F * size, faded(kCoinGold, 0.16F)});
}

/// An open goal sends up rings, so that it differs by more than its colour.
void Stage::add_goal(glm::dvec2 place, bool open) {
  const Color color = open ? palette::kGreen : palette::kSlate;
  const float glow = open ? 1.0F : 0.2F;
  add({&disc_, "goal.frag", placed(above(place), 0.9F * kGoal), faded(color, glow),
       gfx::Shadows::takes});
  add_ring(above(place, 0.5), kGoal, color, glow);
  if (!open) {
    return;
  }
  add_halo({above(place, kBallRadius), 2.6F * kGoal, faded(color, 0.25F)});
  for (int ring = 0; ring < kGoalRings; ++ring) {
    const float rise =
        glm::fract(idle_cycle(kGoalRisePeriod) + static_cast<float>(ring) / kGoalRings);
    add_ring(above(place, double{kGoalRise * rise}), kGoal * (1.0F - rise * rise), color, glow);
  }
}

void Stage::draw(float reach, const std::function<void(const gfx::Viewport&)>& more) {
  add_bursts();
  if (look_.dust) {
    add_motes();
  }
  lights_.shadow_centre = to_world({});
  lights_.shadow_radius = reach;
  scene_.cast_shadows(models_, lights_, look_, *programs_);
  const gfx::Viewport viewport(camera_, pixels_per_point_, *programs_);
  scene_.draw(models_, lights_, viewport, &hall_);
  if (more) {
    more(viewport);
  }
  glows_.flush(viewport);
}

void Stage::add_bursts() {
  for (Burst& burst : bursts_) {
    burst.age += seconds_;
  }
  std::erase_if(bursts_,
                [this](const Burst& burst) { return !look_.sparks || burst.age >= kBurstSeconds; });
  for (const auto& [position, color, age] : bursts_) {
    const float left = 1.0F - age / kBurstSeconds;
    add_halo({position, 3.5F * kCoin, faded(color, left * left * left)});
    Random scatter(0);  // the same sparks in every frame
    for (int spark = 0; spark < kSparks; ++spark) {
      const float angle = scatter.uniform(0.0F, kFullTurn);
      const float rise = scatter.uniform(0.1F, 1.2F);
      const float reach = scatter.uniform(0.4F, 1.0F) * kSparkReach * (1.0F - left * left * left);
      const glm::vec3 way = glm::normalize(glm::vec3(std::cos(angle), rise, std::sin(angle)));
      add_spark({position + reach * way, 1.5F + 2.5F * left,
                 faded(glm::mix(color, palette::kWhite, 0.5F * left), 1.5F * left)});
    }
  }
}

/// Specks at many depths between the board and the floor, for a sense of height.
void Stage::add_motes() {
  Random scatter(1);
  for (int mote = 0; mote < kMotes; ++mote) {
    const float x = scatter.uniform(-kMoteSpread, kMoteSpread);
    const float y = scatter.uniform(kHallFloor, kHighestMote);
    const float z = scatter.uniform(-1.5F * kMoteSpread, 0.2F * kMoteSpread);
    const float hue = scatter.uniform(0.0F, 1.0F);
    glows_.add({{x, y, z},
                2.0F + 3.0F * hue,
                faded(glm::mix(palette::kCyan, palette::kViolet, hue), 0.4F)});
  }
}

}  // namespace poise::tilt
