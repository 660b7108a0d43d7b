#include "modes/tilt/picture.hpp"

#include "core/ease.hpp"

namespace poise::tilt {
namespace {

constexpr auto kEdge = static_cast<float>(kHalfWidth);
constexpr float kShadowReach = 1.55F * kEdge;

constexpr double kDangerLeadSeconds = 0.3;
constexpr float kDangerDistance = 55.0F;
constexpr float kDangerEaseSeconds = 0.06F;

}  // namespace

Picture::Picture() : slab_(gfx::Mesh::box({-kEdge, -kThickness, -kEdge}, {kEdge, 0.0F, kEdge})) {}

void Picture::draw(Stage& stage, const Game& game, const Moment& before, const gfx::Camera& camera,
                   const Frame& frame) {
  sense_danger(game, frame.seconds);
  const Moment now = before.toward({game.platform(), game.ball()}, double{frame.blend});
  const Platform shown = frame.look.reduced_motion ? Platform{} : now.platform;
  stage.begin(camera, glm::mat4_cast(shown.orientation()), game.steps(), frame);
  stage.add_ball(now.ball, game.lost());
  for (const Coin& coin : game.coins()) {
    stage.add_coin(coin.place, coin.born);
  }
  stage.add({&slab_, "platform.frag", placed({}), {danger_, kEdge}, gfx::Shadows::takes});
  stage.draw(kShadowReach);
}

void Picture::sense_danger(const Game& game, float seconds) {
  const Ball& ball = game.ball();
  const glm::dvec2 ahead = ball.place() + ball.heading() * (game.lost() ? 0.0 : kDangerLeadSeconds);
  const auto room = static_cast<float>(std::min(margin(ahead), margin(ball.place())));
  const glm::vec2 place = glm::clamp(glm::vec2(ahead), -kEdge, kEdge);
  ease(danger_, glm::vec3(place, 1.0F - glm::smoothstep(0.0F, kDangerDistance, room)), seconds,
       kDangerEaseSeconds);
}

}  // namespace poise::tilt
