#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "modes/scene.hpp"
#include "ui/canvas.hpp"

namespace poise {

/// Where one frame's time went, by the clock.
struct FrameCost {
  using Time = std::chrono::duration<double, std::milli>;

  Time frame{};  ///< since the last one began, waiting included
  Time stepping{};
  Time drawing{};
  Time swapping{};  ///< where a driver that has put its work off does it, and waits for vsync
  int steps = 0;
};

/// The F3 overlay. Its figures are means over half a second, so that they can be read.
class Meter {
 public:
  struct Row {
    std::string label;
    std::string value;
  };

  void toggle();

  /// Returns whether a period has ended, and `read_out` is due.
  bool add(const FrameCost& cost);
  /// Takes the counts from the mode's report.
  void read_out(const Report& report);

  /// None while it is off.
  [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
  void draw(const ui::Canvas& canvas) const;

 private:
  bool on_ = false;
  FrameCost sum_;
  FrameCost::Time slowest_{};
  int frames_ = 0;
  std::vector<Row> rows_;
};

}  // namespace poise
