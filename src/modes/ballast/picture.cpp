#include "modes/ballast/picture.hpp"

#include <cmath>

#include "core/ease.hpp"
#include "modes/ballast/layout.hpp"

namespace poise::ballast {
namespace {

using tilt::above;
using tilt::placed;

constexpr Color kBrass = rgb(0xe3b04f);

// A funnel from its mouth up, with sand in it, and a scale's weight of radius 1 with a knob.
constexpr std::array<glm::vec2, 6> kSpoutOutline{
    {{0, 0}, {3, 0}, {3, 5}, {11, 16}, {11, 18}, {0, 15}}};
constexpr std::array<glm::vec2, 8> kIronOutline{{{1, 0},
                                                 {1, 1.3F},
                                                 {0.85F, 1.5F},
                                                 {0.3F, 1.55F},
                                                 {0.3F, 1.8F},
                                                 {0.55F, 2},
                                                 {0.45F, 2.25F},
                                                 {0, 2.3F}}};
constexpr int kTurnedSegments = 20;

constexpr float kGlideSeconds = 0.035F;
constexpr float kAimRadius = 1.6F * kScatter;
constexpr int kPlumbDots = 6;
constexpr float kPlumbDotRadius = 2.2F;
constexpr double kOverSand = 2.5;  // so that no grain hides a mark

constexpr float kLeanSeconds = 0.08F;
constexpr int kChevrons = 4;
constexpr float kFirstChevron = 22.0F;  // from the ball's centre
constexpr float kChevronPitch = 9.0F;
constexpr float kChevronSize = 7.0F;
constexpr float kCrossSize = 9.0F;

/// Flat strokes that start at the origin, within a square of half-width 1.
gfx::Mesh strokes(std::initializer_list<glm::dvec2> ends) {
  constexpr double kStrokeRadius = 0.17;
  tilt::Extrusion shape;
  for (const glm::dvec2 end : ends) {
    shape.add_top(tilt::Solid{{{}, end}, kStrokeRadius}, 0.0);
  }
  return shape.mesh();
}

}  // namespace

Picture::Picture(const Level& level)
    : board_(level.board),
      gimbal_(level),
      spout_(gfx::Mesh::turned(kSpoutOutline, kTurnedSegments)),
      iron_(gfx::Mesh::turned(kIronOutline, kTurnedSegments)),
      cross_(strokes({{1, 1}, {1, -1}, {-1, 1}, {-1, -1}})),
      chevron_(strokes({{-0.7, 0.9}, {-0.7, -0.9}})) {}

void Picture::notice(const Game& game, bool was_over) {
  sand_.notice(game);
  for (const tilt::Coin& coin : game.coins().taken()) {
    stage_.burst(coin.position());
  }
  if (game.contact().kicked) {
    board_.flash(game.ball().place());
  }
  if (game.won() && !was_over) {
    stage_.burst(game.ball().position, palette::kGreen);
  }
}

void Picture::draw(const Game& game, const tilt::Moment& before, Spout spout,
                   const gfx::Camera& camera, const Frame& frame) {
  const Level& level = game.level();
  const tilt::Moment now = before.toward({game.platform(), game.ball()}, double{frame.blend});
  stage_.begin(camera, board_to_world(level, now.platform), game.steps(), frame);
  stage_.add_ball(now.ball, game.lost());
  for (const tilt::Coin& coin : game.coins().waiting()) {
    stage_.add_coin(coin.place, coin.born);
  }
  if (level.goal) {
    stage_.add_goal(*level.goal, game.goal_open());
  }
  for (const tilt::Solid& iron : level.irons) {
    stage_.add_painted(iron_, placed(above(iron.axis.from), kIronRadius), palette::kIron, 0.1F,
                       true);
  }
  ease(spout_place_, glm::vec2(spout.aim), frame.seconds, kGlideSeconds);
  spout_place_ = spout.glides ? spout_place_ : glm::vec2(spout.aim);
  if (!game.over()) {
    add_spout(game);
    add_lean(game, now.ball, frame.seconds);
  }
  add_open_pits(game);
  sand_.add_to(stage_, game, frame.blend);
  gimbal_.add_to(stage_, now.platform);
  board_.add_to(stage_, frame.seconds);
  stage_.draw(board_.reach(), [this](const gfx::Viewport& viewport) { sand_.draw(viewport); });
}

/// The funnel, a plumb line, and a ring where sand will land, which is grey over a drop.
void Picture::add_spout(const Game& game) {
  const glm::dvec2 place = spout_place_;
  const glm::vec3 up = SandPicture::up_to_spout(game, place);
  const glm::mat4 upright = glm::mat4_cast(glm::inverse(game.platform().orientation()));
  const bool of_use =
      game.level().board.floor_at(place) != tilt::Floor::none && !game.out_of_sand();
  const Color color = of_use ? palette::kAmber : palette::kSlate;
  stage_.add_painted(spout_, placed(above(place) + up) * upright, kBrass, 0.25F);
  const double height = std::max(game.bed().height_near(place), 0.0) + kOverSand;
  stage_.add_ring(above(place, height), kAimRadius, color, 1.0F);
  for (int dot = 0; dot < kPlumbDots; ++dot) {
    stage_.add_spark({above(place, kOverSand) + up * (static_cast<float>(dot) / kPlumbDots),
                      kPlumbDotRadius, color});
  }
}

/// Chevrons from the ball, the way that it will be pulled once the sand in the air has landed.
void Picture::add_lean(const Game& game, const tilt::Ball& ball, float seconds) {
  ease(lean_, glm::vec2(slope_under(game.torque() + game.falling_torque()) / kFullSlope), seconds,
       kLeanSeconds);
  const float strength = glm::length(lean_) * kChevrons;
  for (int index = 0; static_cast<float>(index) < strength; ++index) {
    const auto rank = static_cast<float>(index);
    const glm::dvec2 place =
        ball.place() + glm::dvec2(glm::normalize(lean_) * (kFirstChevron + rank * kChevronPitch));
    const double height = std::max(game.bed().height_near(place), 0.0) + kOverSand;
    stage_.add_painted(chevron_,
                       placed(above(place, height), kChevronSize * std::min(strength - rank, 1.0F),
                              std::atan2(-lean_.y, lean_.x)),
                       palette::kText, 0.9F);
  }
}

/// A cross marks each cell that would not carry the ball. It shrinks as the cell fills.
void Picture::add_open_pits(const Game& game) {
  const tilt::Board& board = game.level().board;
  for (const glm::ivec2 cell : board.map().cells()) {
    if (const auto filled = static_cast<float>(game.filled(cell)); filled < 1.0F) {
      const glm::dvec2 centre = board.centre_of(cell);
      const double height = std::max(game.bed().height_near(centre) + kOverSand, 0.0);
      stage_.add_painted(cross_, placed(above(centre, height), kCrossSize * (1.0F - 0.6F * filled)),
                         palette::kRed, 0.9F);
    }
  }
}

}  // namespace poise::ballast
