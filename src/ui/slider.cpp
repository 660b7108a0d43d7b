#include "ui/slider.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <vector>

#include "core/text.hpp"
#include "ui/widgets.hpp"

namespace poise::ui {
namespace {

constexpr float kKnobRadius = 6.5F;
constexpr float kTrackHeight = 4.0F;
constexpr float kSelectorHeight = 29.0F;
constexpr float kSelectorShare = 0.54F;
constexpr double kDecadesAboveZero = 4.0;  // on a logarithmic slider that starts at 0
constexpr double kLeastNotches = 40.0;     // on an even one

double logarithmic_start(const Parameter& parameter) {
  return parameter.min > 0.0 ? parameter.min : parameter.max * std::pow(10.0, -kDecadesAboveZero);
}

std::optional<Edit> slider(const Canvas& canvas, Rect area, const Parameter& parameter,
                           double value) {
  const Touch hand = touch(area, std::string(parameter.name).c_str());
  Rect words = area.cut_top(canvas.scaled(kCaptionHeight));
  const std::optional<Edit> edit = slide(canvas, area, hand, parameter, value);
  value = edit ? edit->value : value;

  const std::string number =
      parameter.kind == Parameter::Kind::whole ? grouped(value) : brief(value);
  canvas.text(words.cut_left(canvas.text_width(parameter.label, Font::body)), parameter.label,
              {Font::body, palette::kMuted});
  canvas.text(words,
              fmt::format("{}{}{}", number, parameter.unit.empty() ? "" : " ", parameter.unit),
              {Font::strong, palette::kText, align::kRight});
  return edit;
}

std::optional<Edit> choice(const Canvas& canvas, Rect area, const Parameter& parameter,
                           double value) {
  std::vector<std::string> labels;
  std::vector<int> values(parameter.choices.begin(), parameter.choices.end());
  std::ranges::transform(values, std::back_inserter(labels), grouped);
  constexpr std::array<std::string_view, 2> kSwitch{"off", "on"};
  for (const std::string_view name :
       parameter.kind == Parameter::Kind::toggle ? kSwitch : parameter.names) {
    values.push_back(static_cast<int>(values.size()));
    char& initial = labels.emplace_back(name).front();
    initial = static_cast<char>(std::toupper(initial));
  }
  Rect row = area.cut_top(canvas.scaled(kSelectorHeight));
  const auto picked = selector(canvas, row.cut_right(kSelectorShare * row.width()),
                               std::string(parameter.name).c_str(), labels,
                               static_cast<int>(std::ranges::find(values, value) - values.begin()));
  canvas.text(row, parameter.label, {Font::body, palette::kMuted});
  return picked && values[*picked] != value
             ? std::optional(Edit{static_cast<double>(values[*picked]), true})
             : std::nullopt;
}

}  // namespace

std::optional<Edit> setting(const Canvas& canvas, Rect area, const Parameter& parameter,
                            double value) {
  const bool few = parameter.kind == Parameter::Kind::toggle || !parameter.choices.empty() ||
                   !parameter.names.empty();
  return few ? choice(canvas, area, parameter, value) : slider(canvas, area, parameter, value);
}

std::optional<Edit> slide(const Canvas& canvas, Rect area, const Touch& hand,
                          const Parameter& parameter, double value) {
  const Rect track = area.inset(glm::vec2(canvas.scaled(kKnobRadius), 0.0F));
  std::optional<Edit> edit;
  if (hand.held || hand.released) {
    value = slider_value(parameter, (hand.pointer.x - track.min.x) / track.width());
    edit = Edit{value, hand.released};
  }
  const auto share = static_cast<float>(slider_share(parameter, value));
  const auto zero = static_cast<float>(slider_share(parameter, 0.0));
  gauge(canvas, Rect::around(track.centre(), {track.width(), canvas.scaled(kTrackHeight)}),
        std::min(zero, share), std::max(zero, share), palette::kCyan);
  canvas.disc(track.at({share, 0.5F}), canvas.scaled(kKnobRadius + 0.7F * hand.glow),
              palette::kText);
  return edit;
}

double slider_value(const Parameter& parameter, double share) {
  if (share <= 0.0 || share >= 1.0) {
    return share <= 0.0 ? parameter.min : parameter.max;
  }
  const double start = logarithmic_start(parameter);
  const double exact = parameter.logarithmic ? start * std::pow(parameter.max / start, share)
                                             : std::lerp(parameter.min, parameter.max, share);
  const double finest =
      parameter.logarithmic ? exact / 10.0 : (parameter.max - parameter.min) / kLeastNotches;
  double notch = std::pow(10.0, std::floor(std::log10(finest)));
  notch = parameter.kind == Parameter::Kind::whole ? std::max(notch, 1.0) : notch;
  return std::clamp(std::round(exact / notch) * notch, parameter.min, parameter.max);
}

double slider_share(const Parameter& parameter, double value) {
  const double start = logarithmic_start(parameter);
  const double share =
      parameter.logarithmic
          ? std::log(std::max(value, start) / start) / std::log(parameter.max / start)
          : (value - parameter.min) / (parameter.max - parameter.min);
  return std::clamp(share, 0.0, 1.0);
}

}  // namespace poise::ui
