#include "app/meter.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "ui/widgets.hpp"

namespace poise {
namespace {

constexpr FrameCost::Time kPeriod{500};
constexpr float kWidth = 224.0F;

/// What to show of a report, where it has it.
constexpr std::array<std::pair<const char*, const char*>, 5> kCounts{{
    {"Grains", "/grains/poured"},
    {"Moving", "/grains/moving"},
    {"Particles", "/count"},
    {"Substeps", "/substeps"},
    {"Step number", "/step"},
}};

std::string mean_of(FrameCost::Time sum, int count) {
  return count > 0 ? brief(sum.count() / count) + " ms" : "–";
}

}  // namespace

void Meter::toggle() {
  const bool on = !on_;
  *this = {};
  on_ = on;
  if (on_) {
    rows_.push_back({"Measuring…", ""});
  }
}

bool Meter::add(const FrameCost& cost) {
  if (!on_) {
    return false;
  }
  sum_ = {sum_.frame + cost.frame, sum_.stepping + cost.stepping, sum_.drawing + cost.drawing,
          sum_.swapping + cost.swapping, sum_.steps + cost.steps};
  slowest_ = std::max(slowest_, cost.frame);
  ++frames_;
  return sum_.frame >= kPeriod;
}

void Meter::read_out(const Report& report) {
  const double seconds = std::chrono::duration<double>(sum_.frame).count();
  rows_ = {{"Frames a second", grouped(frames_ / seconds)},
           {"Frame", mean_of(sum_.frame, frames_)},
           {"Slowest frame", mean_of(slowest_, 1)},
           {"Steps a second", grouped(sum_.steps / seconds)},
           {"Step", mean_of(sum_.stepping, sum_.steps)},
           {"Draw", mean_of(sum_.drawing, frames_)},
           {"Swap", mean_of(sum_.swapping, frames_)}};
  for (const auto& [label, path] : kCounts) {
    if (const Report::json_pointer field(path); report.contains(field)) {
      rows_.push_back({label, grouped(report[field].get<double>())});
    }
  }
  sum_ = {};
  slowest_ = {};
  frames_ = 0;
}

void Meter::draw(const ui::Canvas& canvas) const {
  if (rows_.empty()) {
    return;
  }
  const float height = 2.0F * ui::kGap + ui::kRowHeight * static_cast<float>(rows_.size());
  const glm::vec2 corner = canvas.screen().stage.min + canvas.scaled(ui::kPadding);
  Rect room =
      ui::card(canvas, {corner, corner + glm::vec2(kWidth, height) * canvas.screen().scale});
  for (const auto& [label, value] : rows_) {
    ui::value_row(canvas, room, label, value);
  }
}

}  // namespace poise
