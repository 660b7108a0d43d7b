#pragma once

namespace poise {

/// Turns frames of any length into fixed steps, so the game runs alike at every frame rate.
class StepClock {
 public:
  /// Time beyond this is dropped: a slow machine plays in slow motion and does not fall behind.
  static constexpr double kMostOwedSeconds = 0.25;

  void add_frame(double seconds);

  /// True, and one step's time is spent, if a step is due.
  bool take_step();

  /// Gives up the steps still due, when running them would hold up the window.
  void drop_backlog();

  /// How far the present lies between the last two steps, 0 to 1.
  [[nodiscard]] float blend() const;

  /// Whether time has been dropped lately. A single hiccup does not count.
  [[nodiscard]] bool slowed() const;

 private:
  double owed_seconds_ = 0.0;
  double lately_dropping_ = 0.0;  // fading share of frames that dropped time
  bool dropped_this_frame_ = false;
};

}  // namespace poise
