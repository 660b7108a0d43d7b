#include "ui/plot.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <vector>

#include "core/text.hpp"
#include "ui/widgets.hpp"

namespace poise::ui {
namespace {

constexpr float kNumbersWidth = 46.0F;
constexpr float kLineHeight = 14.0F;
constexpr float kCurveWidth = 1.8F;
constexpr double kSamplesAcrossAtFirst = 360.0;
constexpr float kArrowHead = 7.0F;
constexpr double kValueTicks = 3.0;  // intervals, before the ends are rounded outward

struct Axis {
  double low = 0.0;  // 0 is always shown, so that sizes can be compared
  double high = 0.0;
  double tick = 1.0;

  void include(double value) {
    low = std::min(low, value);
    high = std::max(high, value);
  }
  /// Ticks of 1, 2 or 5 times a power of ten.
  void choose_tick(double most) {
    high = high > low ? high : low + 1.0;
    const double least = (high - low) / most;
    tick = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {2.0, 2.5, 2.0}) {
      tick *= tick < least ? factor : 1.0;
    }
  }
  void round_outward() {
    choose_tick(kValueTicks);
    low = std::floor(low / tick) * tick;
    high = std::ceil(high / tick) * tick;
  }
  [[nodiscard]] float share(double value) const {
    return static_cast<float>((value - low) / (high - low));
  }
  void for_each_tick(auto visit) const {
    const double first = std::ceil(low / tick - 1e-6);
    for (int index = 0; (first + index) * tick <= high + 1e-6 * tick; ++index) {
      visit(share((first + index) * tick), brief((first + index) * tick));
    }
  }
};

void draw_legend(const Canvas& canvas, Rect row, const PlotLabels& labels) {
  canvas.text(
      row.cut_left(canvas.text_width(labels.left, Font::caption), canvas.scaled(kGap)), labels.left,
      {Font::caption, labels.right.empty() ? palette::kMuted : labels.series.front().color});
  if (!labels.right.empty()) {
    // With an axis each, the axes' names in the curves' colours are the legend.
    canvas.text(row, labels.right, {Font::caption, labels.series.back().color, align::kRight});
    return;
  }
  for (std::size_t index = labels.series.size(); labels.series.size() > 1 && index-- > 0;) {
    const Series& series = labels.series[index];
    canvas.text(row.cut_right(canvas.text_width(series.name, Font::caption), canvas.scaled(kGap)),
                series.name, {Font::caption, series.color});
  }
}

void draw_value_axis(const Canvas& canvas, Rect field, const Axis& axis, bool on_right) {
  axis.for_each_tick([&](float share, const std::string& number) {
    const glm::vec2 edge = field.at({on_right ? 1.0F : 0.0F, 1.0F - share});
    const glm::vec2 size{canvas.scaled(kNumbersWidth - 0.5F * kGap), canvas.scaled(kLineHeight)};
    const float outward = (on_right ? 0.5F : -0.5F) * canvas.scaled(kNumbersWidth + 0.5F * kGap);
    canvas.text(Rect::around(edge + glm::vec2(outward, 0.0F), size), number,
                {Font::caption, palette::kMuted, on_right ? align::kLeft : align::kRight});
    if (!on_right) {
      canvas.fill({edge, edge + glm::vec2(field.width(), 1.0F)}, palette::kOutline);
    }
  });
}

}  // namespace

void Plot::add(const Sample& sample) {
  if (samples_.size() == kSamples) {
    samples_.pop_front();
  }
  samples_.push_back(sample);
}

void Plot::draw(const Canvas& canvas, Rect area, const PlotLabels& labels, double period) const {
  Rect field = card(canvas, area);
  draw_legend(canvas, field.cut_top(canvas.scaled(kCaptionHeight), canvas.scaled(kGap)), labels);
  canvas.text(field.cut_bottom(canvas.scaled(kLineHeight)), labels.time,
              {Font::caption, palette::kMuted, align::kCentre});
  const Rect times = field.cut_bottom(canvas.scaled(kLineHeight), canvas.scaled(0.5F * kGap));
  field.cut_left(canvas.scaled(kNumbersWidth - kGap));
  field.cut_right(canvas.scaled(labels.right.empty() ? kGap : 0.65F * kNumbersWidth));
  if (samples_.empty()) {
    return;
  }

  // The first samples fill the width from the left; later ones squeeze them, and then it scrolls.
  const double span = samples_.back().time - samples_.front().time;
  const double fullness =
      std::clamp(static_cast<double>(samples_.size() - 1) / kSamplesAcrossAtFirst,
                 1.0 / kSamplesAcrossAtFirst, 1.0);
  Axis time{samples_.front().time, samples_.front().time + span / fullness};
  time.choose_tick(std::max(2.0F, field.width() / canvas.scaled(kNumbersWidth)));
  time.for_each_tick([&](float share, const std::string& number) {
    const glm::vec2 place{field.at({share, 0.0F}).x, times.centre().y};
    canvas.text(Rect::around(place, {canvas.scaled(kNumbersWidth), times.height()}), number,
                {Font::caption, palette::kMuted, align::kCentre});
  });

  std::array<Axis, 2> axes;
  for (std::size_t index = 0; index < labels.series.size(); ++index) {
    for (const Sample& sample : samples_) {
      axes[labels.series[index].on_right ? 1 : 0].include(sample.values[index]);
    }
  }
  for (std::size_t side = 0; side < (labels.right.empty() ? 1U : 2U); ++side) {
    axes[side].round_outward();
    draw_value_axis(canvas, field, axes[side], side == 1);
  }

  std::vector<glm::vec2> curve(samples_.size());
  for (std::size_t index = 0; index < labels.series.size(); ++index) {
    const Axis& axis = axes[labels.series[index].on_right ? 1 : 0];
    std::ranges::transform(samples_, curve.begin(), [&](const Sample& sample) {
      return field.at({time.share(sample.time), 1.0F - axis.share(sample.values[index])});
    });
    canvas.polyline(curve, canvas.scaled(kCurveWidth), labels.series[index].color);
    canvas.disc(curve.back(), canvas.scaled(1.6F * kCurveWidth), labels.series[index].color);
  }
  if (period > 0.0 && period <= span) {
    const float start = field.at({time.share(samples_.back().time - period), 0.0F}).x;
    dimension(canvas, {start, curve.back().y}, curve.back(), "period", palette::kAmber);
  }
}

void arrow(const Canvas& canvas, glm::vec2 from, glm::vec2 to, Color color) {
  const float length = glm::distance(from, to);
  if (length < 1.0F) {
    return;
  }
  const glm::vec2 back = (from - to) * std::min(canvas.scaled(kArrowHead) / length, 0.6F);
  const glm::vec2 aside = 0.6F * glm::vec2(-back.y, back.x);
  canvas.line(from, to, canvas.scaled(kCurveWidth), color);
  canvas.polyline(std::array{to + back + aside, to, to + back - aside}, canvas.scaled(kCurveWidth),
                  color);
}

void dimension(const Canvas& canvas, glm::vec2 from, glm::vec2 to, std::string_view label,
               Color color) {
  arrow(canvas, 0.5F * (from + to), from, color);
  arrow(canvas, 0.5F * (from + to), to, color);
  canvas.inscription(0.5F * (from + to) - glm::vec2(0.0F, canvas.scaled(11.0F)),
                     canvas.scaled(15.0F), label, color);
}

}  // namespace poise::ui
