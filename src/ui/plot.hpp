#pragma once

#include <array>
#include <deque>
#include <span>
#include <string_view>

#include "ui/canvas.hpp"

namespace poise::ui {

struct Series {
  std::string_view name;
  Color color;
  bool on_right = false;  ///< which axis it is read against
};

struct PlotLabels {
  std::string_view time = "time (s)";
  std::string_view left;
  std::string_view right{};
  std::span<const Series> series;
};

struct Sample {
  double time;
  std::array<double, 3> values;  ///< one for each series
};

/// The last few hundred samples of some quantities, on axes that scale themselves.
class Plot {
 public:
  static constexpr std::size_t kSamples = 840;  // 14 s

  void add(const Sample& sample);
  void clear() { samples_.clear(); }

  /// A `period` above 0 is marked as a span that ends at the newest sample.
  void draw(const Canvas& canvas, Rect area, const PlotLabels& labels, double period = 0.0) const;

 private:
  std::deque<Sample> samples_;
};

void arrow(const Canvas& canvas, glm::vec2 from, glm::vec2 to, Color color);

/// An arrow with two heads, and its label above it.
void dimension(const Canvas& canvas, glm::vec2 from, glm::vec2 to, std::string_view label,
               Color color);

}  // namespace poise::ui
