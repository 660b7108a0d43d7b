#pragma once

#include "sim/tilt/course/navigator.hpp"

namespace poise::tilt {

/// The bot of the courses. It follows its route, and several times a second plays the next moments
/// on a copy of the run, to see whether it had better slow down, wait or back off.
class Pilot {
 public:
  /// A racing pilot always looks for the quickest plan, and a careful one only when in trouble.
  enum class Style : std::uint8_t { racing, careful };

  explicit Pilot(const Course& course, Style style = Style::racing)
      : navigator_(course), style_(style) {}

  Input next_input(const Run& run);

  /// Shares of its pace: the first for some steps, and the second from then on.
  struct Plan {
    double first = 1.0;
    int steps = 0;
    double then = 1.0;
    double aside = 0.0;  ///< toward the right of its route, with the first
  };

 private:
  struct Outlook {
    double worth;
    bool untroubled;
  };

  Input follow(const Run& run, Plan plan, int age);
  Outlook foresee(const Run& run, Plan plan);
  void choose_plan(const Run& run);

  Navigator navigator_;
  Style style_;
  Plan plan_;
  int plan_age_ = 0;
};

}  // namespace poise::tilt
