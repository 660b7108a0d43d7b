#pragma once

#include <functional>
#include <vector>

#include "gfx/lit_scene.hpp"
#include "gfx/scenery.hpp"
#include "gfx/sprites.hpp"
#include "modes/mode.hpp"
#include "sim/tilt/ball.hpp"
#include "sim/tilt/platform.hpp"

namespace poise::tilt {

inline constexpr Color kBallBlue = rgb(0x2f8bff);
inline constexpr Color kCoinGold = rgb(0xffc63a);
inline constexpr Color kHazardOrange = rgb(0xff7a45);  ///< whatever strikes the ball

/// The things that move, as they were at one step.
struct Moment {
  Platform platform;
  Ball ball;

  /// `blend` of the way from this to `next`.
  [[nodiscard]] Moment toward(const Moment& next, double blend) const;
};

/// The point of a board that is `height` above `place`.
inline glm::vec3 above(glm::dvec2 place, double height = 0.0) { return {place.x, height, place.y}; }

/// Puts a mesh of size 1 at `position`, turned about the upright.
glm::mat4 placed(glm::vec3 position, float size = 1.0F, float turn = 0.0F);

/// The hall, the light, the ball, coins and sparks, for every game on a board. Each frame calls
/// `begin`, adds what there is to see in the board's axes, and then calls `draw`.
class Stage {
 public:
  Stage();

  /// `steps` is the game's count, which coins turn by.
  void begin(const gfx::Camera& camera, const glm::mat4& board_to_world, std::int64_t steps,
             const Frame& frame);

  /// It turns red while it is `lost`.
  void add_ball(const Ball& ball, bool lost);
  /// `born` is the step at which it appeared, or 0.
  void add_coin(glm::dvec2 place, std::int64_t born = 0);
  void add_goal(glm::dvec2 place, bool open);
  void add(gfx::Model model);
  /// In one colour, which shines by itself as `glow` goes from 0 to 1.
  void add_painted(const gfx::Mesh& mesh, const glm::mat4& to_board, Color color, float glow,
                   bool casts_shadow = false);
  /// A flat ring on the floor.
  void add_ring(glm::vec3 position, float radius, Color color, float glow);
  /// A ring round a dark plate, so that what stands on it shows on any floor.
  void add_pad(glm::dvec2 place, float radius, Color color, float glow);
  void add_spark(gfx::Sprite spark);
  /// A glow that the floor cannot cut through.
  void add_halo(gfx::Sprite halo);
  /// Sparks that fly for a moment. This one may be called at any time.
  void burst(glm::vec3 position, Color color = kCoinGold) { bursts_.push_back({position, color}); }

  /// Shadows fall within `reach` of the board's middle. `more` draws with the same depth buffer.
  void draw(float reach, const std::function<void(const gfx::Viewport&)>& more = {});

  [[nodiscard]] glm::vec3 to_world(glm::vec3 point) const {
    return board_to_world_ * glm::vec4(point, 1.0F);
  }
  /// Rises from 0 to 1 in every `period` steps.
  [[nodiscard]] float cycle(int period) const;

 private:
  struct Burst {
    glm::vec3 position;
    Color color;
    float age = 0.0F;  // s
  };

  /// The same for what moves only to look alive, and stands still with reduced motion.
  [[nodiscard]] float idle_cycle(int period) const {
    return look_.reduced_motion ? 0.0F : cycle(period);
  }
  void add_bursts();
  void add_motes();

  gfx::LitScene scene_;
  gfx::Scenery hall_;
  gfx::Sprites glows_ = gfx::Sprites::glows();
  gfx::Mesh sphere_;
  gfx::Mesh coin_;
  gfx::Mesh disc_;
  gfx::Mesh ring_;

  gfx::Camera camera_;
  glm::mat4 board_to_world_{1.0F};
  std::int64_t steps_ = 0;
  float blend_ = 0.0F;
  float seconds_ = 0.0F;
  float pixels_per_point_ = 1.0F;
  gfx::Programs* programs_ = nullptr;
  Look look_;
  gfx::Lights lights_;
  std::vector<gfx::Model> models_;
  std::vector<Burst> bursts_;
  float redness_ = 0.0F;
};

}  // namespace poise::tilt
