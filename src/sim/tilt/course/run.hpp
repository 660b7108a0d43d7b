#pragma once

#include <bitset>
#include <memory>

#include "sim/tilt/ball.hpp"
#include "sim/tilt/course/course.hpp"
#include "sim/tilt/platform.hpp"

namespace poise::tilt {

/// Something that happened in the last step, for the picture to mark.
struct Event {
  enum class Kind : std::uint8_t { coin, kick, checkpoint, unlock, jump, crush, comeback, win };

  Kind kind;
  glm::dvec2 place;
};

/// One attempt at a course. Nothing moves until the first tilt, so every run meets the blocks as
/// its ghost did. A copy is a complete, independent run.
class Run {
 public:
  using Coins = std::bitset<kMostOfAKind>;

  explicit Run(std::shared_ptr<const Course> course, const Settings& settings = {});

  void retune(const Settings& settings) { gravity_ = settings.get(kGravity); }
  void step(Input input);

  [[nodiscard]] const Course& course() const { return *course_; }
  [[nodiscard]] double gravity() const { return gravity_; }
  [[nodiscard]] const Platform& platform() const { return platform_; }
  [[nodiscard]] const Ball& ball() const { return ball_; }
  /// By their index in the course.
  [[nodiscard]] Coins taken() const { return taken_; }
  [[nodiscard]] std::vector<glm::dvec2> coins_left() const;
  [[nodiscard]] int score() const { return static_cast<int>(taken_.count()); }
  [[nodiscard]] bool goal_open() const { return score() >= course_->coins_needed; }
  [[nodiscard]] bool gate_open(int channel) const { return gate_steps_[channel] > 0; }
  /// Until its gates shut, if they are timed.
  [[nodiscard]] std::int64_t gate_steps(int channel) const { return gate_steps_[channel]; }
  /// Where the ball comes back after a fall: the last checkpoint, or the start.
  [[nodiscard]] glm::dvec2 home() const { return home_; }
  /// From a fall or a crush until the ball comes back. The clock runs on.
  [[nodiscard]] bool lost() const { return steps_until_comeback_ > 0; }
  [[nodiscard]] bool crushed() const { return lost() && contact_.crushed; }
  [[nodiscard]] bool won() const { return won_; }
  /// 0 for none, up to 3 for gold.
  [[nodiscard]] int medal() const { return won_ ? course_->medal_for(timer_steps_) : 0; }
  [[nodiscard]] int falls() const { return falls_; }

  [[nodiscard]] const Contact& contact() const { return contact_; }
  [[nodiscard]] const std::vector<Event>& events() const { return events_; }
  [[nodiscard]] std::int64_t steps() const { return steps_; }
  /// Steps since the first tilt, which blocks and sweepers move by.
  [[nodiscard]] std::int64_t moving_steps() const { return moving_steps_; }
  /// The same, until the win.
  [[nodiscard]] std::int64_t timer_steps() const { return timer_steps_; }
  [[nodiscard]] std::uint64_t hash() const;

 private:
  void roll();
  void gather_movers();
  void tend_gates();
  void visit_pads();
  void wait_for_comeback();
  void settle_in_goal();
  [[nodiscard]] bool within(double reach, glm::dvec2 place) const {
    return glm::distance(ball_.place(), place) < reach;
  }

  std::shared_ptr<const Course> course_;
  double gravity_;
  Platform platform_;
  Ball ball_;
  glm::dvec2 home_;
  Coins taken_;
  std::array<std::int64_t, kChannels> gate_steps_{};
  bool on_teleporter_ = false;  // it must roll off the one it came by before it can jump again
  int steps_until_comeback_ = 0;
  int falls_ = 0;
  bool won_ = false;
  std::int64_t steps_ = 0;
  std::int64_t moving_steps_ = 0;
  std::int64_t timer_steps_ = 0;

  Contact contact_;
  std::vector<Event> events_;
  std::vector<Solid> movers_;  // those near the ball
};

}  // namespace poise::tilt
