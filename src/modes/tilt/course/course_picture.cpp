#include "modes/tilt/course/course_picture.hpp"

namespace poise::tilt {
namespace {

constexpr Color kGhostColor = rgb(0xdff3ff);
constexpr int kTrailSparks = 12;
constexpr double kStepsPerTrailSpark = 2.5;

}  // namespace

CoursePicture::CoursePicture(const Course& course) : board_(course.board), fittings_(course) {}

void CoursePicture::restart(const Run& run) { before_ = latest_ = {run.platform(), run.ball()}; }

void CoursePicture::note(const Run& run) {
  before_ = std::exchange(latest_, {run.platform(), run.ball()});
  for (const Event& event : run.events()) {
    mark(event);
  }
}

void CoursePicture::mark(const Event& event) {
  const glm::vec3 position = above(event.place, kBallRadius);
  switch (event.kind) {
    case Event::Kind::kick:
      board_.flash(event.place);
      break;
    case Event::Kind::coin:
      stage_.burst(position);
      break;
    case Event::Kind::checkpoint:
    case Event::Kind::unlock:
      stage_.burst(position, palette::kCyan);
      break;
    case Event::Kind::jump:
    case Event::Kind::comeback:
      before_.ball = latest_.ball;  // it did not pass through the places between
      stage_.burst(position, kBallBlue);
      break;
    case Event::Kind::crush:
      stage_.burst(position, palette::kRed);
      break;
    case Event::Kind::win:
      stage_.burst(position, palette::kGreen);
      break;
  }
}

void CoursePicture::draw(const Run& run, const Ghost* ghost, Rect area, const Frame& frame) {
  const Moment now = before_.toward(latest_, double{frame.blend});
  chase_.follow(run, now.ball, area, frame.screen.scale, frame.seconds);
  const Platform shown = frame.look.reduced_motion ? Platform{} : now.platform;
  stage_.begin(chase_.camera(), chase_.board_to_world(shown), run.steps(), frame);
  if (!run.crushed()) {
    stage_.add_ball(now.ball, run.lost());
  }
  for (const glm::dvec2 place : run.coins_left()) {
    stage_.add_coin(place);
  }
  stage_.add_goal(run.course().goal, run.goal_open());
  fittings_.add_to(stage_, run, frame);
  board_.add_to(stage_, frame.seconds);
  if (ghost != nullptr && run.moving_steps() > 0) {
    add_ghost(*ghost, static_cast<double>(run.moving_steps() - 1) + double{frame.blend},
              frame.look.sparks);
  }
  stage_.draw(board_.reach(), [this](const gfx::Viewport& viewport) { bubbles_.flush(viewport); });
}

void CoursePicture::add_ghost(const Ghost& ghost, double steps, bool with_trail) {
  constexpr auto kRadius = static_cast<float>(kBallRadius);
  if (const std::optional<glm::vec3> position = ghost.position(steps)) {
    // A sprite is flat, so it is brought forward until the floor cannot cut through it.
    const glm::vec3 centre = stage_.to_world(*position);
    const glm::vec3 forward = kRadius * glm::normalize(chase_.camera().eye() - centre);
    bubbles_.add({centre + forward, kRadius, faded(kGhostColor, 0.75F)});
  }
  for (int spark = 1; with_trail && spark <= kTrailSparks; ++spark) {
    const float left = 1.0F - static_cast<float>(spark) / (kTrailSparks + 1);
    if (const auto position = ghost.position(steps - kStepsPerTrailSpark * spark)) {
      stage_.add_spark({*position, 0.4F * kRadius, faded(kGhostColor, 0.4F * left)});
    }
  }
}

}  // namespace poise::tilt
