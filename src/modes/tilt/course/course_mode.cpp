#include "modes/tilt/course/course_mode.hpp"

#include <nlohmann/json.hpp>

#include "modes/tilt/course/course_hud.hpp"
#include "modes/tilt/course/course_picture.hpp"
#include "modes/tilt/hand.hpp"
#include "modes/tilt/sound.hpp"
#include "modes/tilt/tilt_scene.hpp"
#include "sim/tilt/course/pilot.hpp"

namespace poise::tilt {
namespace {

constexpr double kGoalTagHeight = 52.0;

class CourseMode final : public Mode {
 public:
  CourseMode(const std::shared_ptr<const Course>& course, const SceneOptions& options,
             LevelSlot slot)
      : slot_(std::move(slot)),
        seed_(options.seed),
        fresh_(course, options.settings),
        run_(fresh_),
        hand_(input_from(options.settings)),
        pilot_(*course),
        rival_(options.progress, slot_.info().key),
        bot_playing_(options.bot),
        picture_(*course) {
    start();
  }

  void control(const Controls& controls, const ui::Screen& screen) override {
    for (const Command command : controls.commands) {
      if (command == Command::toggle_bot) {
        bot_playing_ = !bot_playing_;
      } else if (command == Command::toggle_ghost) {
        ghost_shown_ = !ghost_shown_;
      } else if (command == Command::retry) {
        hand_.let_go();
        start();
      }
    }
    hand_.follow(controls, CourseLayout(screen).playfield, screen.scale);
  }

  void release() override { hand_.let_go(); }

  [[nodiscard]] bool timed() const override { return run_.timer_steps() > 0 && !run_.won(); }

  audio::Sound step() override {
    const Input by_hand = hand_.next_input();
    const bool was_lost = run_.lost();
    const bool was_won = run_.won();
    bot_helped_ = bot_helped_ || bot_playing_;
    run_.step(bot_playing_ ? pilot_.next_input(run_) : by_hand);
    rival_.record(run_);
    picture_.note(run_);
    if (run_.won() && !was_won) {
      record_win();
    }
    return sound_of(run_, was_lost);
  }

  void draw(const Frame& frame) override {
    picture_.draw(run_, ghost_shown_ ? rival_.ghost() : nullptr,
                  CourseLayout(frame.screen).playfield, frame);
  }

  void hud(const ui::Canvas& canvas, const Frame& frame, std::vector<Command>& pressed) override {
    draw_hud(canvas, CourseLayout(frame.screen),
             {.run = run_,
              .slot = slot_,
              .drag = hand_.drag(),
              .rival = rival_,
              .goal = picture_.to_window(above(run_.course().goal, kGoalTagHeight)),
              .standing = standing_,
              .bot_playing = bot_playing_,
              .ghost_shown = ghost_shown_},
             pressed);
  }

  [[nodiscard]] Help help() const override { return help::course(); }
  [[nodiscard]] Report report() const override { return report_of(run_, seed_); }

 private:
  void start() {
    run_ = fresh_;
    bot_helped_ = false;
    standing_ = Standing::not_counted;
    rival_.restart(run_);
    picture_.restart(run_);
  }

  void record_win() {
    const std::optional<std::int64_t> best = slot_.best().steps;
    const int medal = run_.medal();
    const store::Record result{.stars = {medal >= 1, medal >= 2, medal >= 3},
                               .steps = run_.timer_steps(),
                               .coins = run_.score()};
    if (slot_.record(result, bot_helped_)) {
      standing_ = !best || run_.timer_steps() < *best ? Standing::new_best : Standing::counted;
      rival_.offer();
    }
  }

  LevelSlot slot_;
  std::uint64_t seed_;  // only for the report: nothing in a course is random
  Run fresh_;
  Run run_;
  Hand hand_;
  Pilot pilot_;
  Rival rival_;
  bool bot_playing_;
  bool bot_helped_ = false;  // then the run is no record
  bool ghost_shown_ = true;
  Standing standing_ = Standing::not_counted;
  CoursePicture picture_;
};

}  // namespace

std::unique_ptr<Mode> make_course_mode(const std::shared_ptr<const Course>& course,
                                       const SceneOptions& options, const LevelSlot& slot) {
  return std::make_unique<CourseMode>(course, options, slot);
}

}  // namespace poise::tilt
