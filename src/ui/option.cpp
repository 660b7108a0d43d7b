#include "ui/option.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <cmath>

#include "ui/slider.hpp"
#include "ui/touch.hpp"
#include "ui/widgets.hpp"

namespace poise::ui {
namespace {

constexpr float kRowCorner = 8.0F;
constexpr float kControlHeight = 26.0F;
constexpr float kControlShare = 0.42F;  // of a row's width
constexpr glm::vec2 kSwitchSize{42.0F, 22.0F};
constexpr float kSwitchMargin = 3.0F;
constexpr float kFigureWidth = 48.0F;
constexpr float kCapCorner = 5.0F;
constexpr double kNotch = 5.0;  // of a slider, in its unit

std::string describe(const Parameter& parameter, double value) {
  if (!parameter.names.empty()) {
    std::string name(parameter.names[static_cast<std::size_t>(value)]);
    name.front() = static_cast<char>(std::toupper(name.front()));
    if (const std::size_t cross = name.find("0x"); cross != std::string::npos) {  // a size
      name.replace(cross + 1, 1, " × ");
    }
    return name;
  }
  if (value == 0.0 && !parameter.choices.empty()) {
    return std::string(parameter.otherwise);
  }
  return fmt::format("{}{}{}", value, parameter.unit == "%" ? "" : " ", parameter.unit);
}

std::optional<double> flip_switch(const Canvas& canvas, Rect area, const char* id, bool on) {
  const Touch hand = touch(area, id);
  const glm::vec2 size = kSwitchSize * canvas.screen().scale;
  const Rect slot = Rect::around(area.cut_right(size.x, canvas.scaled(kGap)).centre(), size);
  const float radius = 0.5F * size.y;
  canvas.fill(slot, on ? palette::kCyan : palette::kOutline, radius);
  canvas.disc({on ? slot.max.x - radius : slot.min.x + radius, slot.centre().y},
              radius - canvas.scaled(kSwitchMargin - 0.5F * hand.glow),
              on ? palette::kGround : palette::kMuted);
  canvas.text(area, on ? "On" : "Off",
              {Font::strong, on ? palette::kText : palette::kMuted, align::kRight});
  return hand.clicked ? std::optional(on ? 0.0 : 1.0) : std::nullopt;
}

std::optional<double> stepper(const Canvas& canvas, Rect area, const char* id,
                              const Parameter& parameter, double value) {
  std::optional<double> picked;
  for (const int way : {-1, 1}) {
    const Rect end = way < 0 ? area.cut_left(area.height()) : area.cut_right(area.height());
    const double beside = option_beside(parameter, value, way);
    const Touch hand = touch(end, id, way);
    const auto side = static_cast<float>(way);
    canvas.fill(end, faded(palette::kOutline, 0.5F + 0.25F * hand.glow), canvas.scaled(kCapCorner));
    canvas.polyline(
        std::array{end.at({0.5F - 0.08F * side, 0.32F}), end.at({0.5F + 0.1F * side, 0.5F}),
                   end.at({0.5F - 0.08F * side, 0.68F})},
        canvas.scaled(2.0F), beside != value ? palette::kCyan : palette::kSlate);
    picked = hand.clicked ? beside : picked;
  }
  canvas.text(area, describe(parameter, value), {Font::strong, palette::kText, align::kCentre});
  return picked;
}

std::optional<double> slider(const Canvas& canvas, Rect area, const char* id,
                             const Parameter& parameter, double value) {
  canvas.text(area.cut_right(canvas.scaled(kFigureWidth)), describe(parameter, value),
              {Font::strong, palette::kText, align::kRight});
  const Touch hand = touch(area, id);
  const std::optional<Edit> edit = slide(canvas, area, hand, parameter, value);
  return edit ? std::optional(edit->value) : std::nullopt;
}

}  // namespace

Rect option_row(const Canvas& canvas, Rect row, std::string_view label, bool selected) {
  if (selected) {
    canvas.fill(row, faded(palette::kCyan, 0.08F), canvas.scaled(kRowCorner));
    canvas.outline(row, palette::kCyan, canvas.scaled(kRowCorner));
  }
  row = row.inset({canvas.scaled(kPadding), 0.5F * (row.height() - canvas.scaled(kControlHeight))});
  const Rect control = row.cut_right(kControlShare * row.width(), canvas.scaled(kGap));
  canvas.text(row, label, {selected ? Font::strong : Font::body});
  return control;
}

void key_cap(const Canvas& canvas, Rect area, std::string_view name, Color ink) {
  canvas.fill(area, palette::kControl, canvas.scaled(kCapCorner));
  canvas.text(area.inset(canvas.scaled(0.5F * kGap)), name, {Font::caption, ink, align::kCentre});
}

std::optional<double> option(const Canvas& canvas, Rect area, const Parameter& parameter,
                             double value) {
  const std::string id(parameter.name);
  if (parameter.kind == Parameter::Kind::toggle) {
    return flip_switch(canvas, area, id.c_str(), value != 0.0);
  }
  const bool few = !parameter.choices.empty() || !parameter.names.empty();
  return (few ? stepper : slider)(canvas, area, id.c_str(), parameter, value);
}

double option_beside(const Parameter& parameter, double value, int way) {
  if (parameter.kind == Parameter::Kind::toggle) {
    return 1.0 - value;
  }
  if (!parameter.names.empty()) {
    return std::clamp(value + way, 0.0, static_cast<double>(parameter.names.size() - 1));
  }
  if (const std::span choices = parameter.choices; !choices.empty()) {
    // The command line may have set a value between two of them.
    const auto index = way > 0 ? std::ranges::upper_bound(choices, value) - choices.begin()
                               : std::ranges::lower_bound(choices, value) - choices.begin() - 1;
    return choices[std::clamp<std::ptrdiff_t>(index, 0, std::ssize(choices) - 1)];
  }
  return std::clamp(kNotch * (std::round(value / kNotch) + way), parameter.min, parameter.max);
}

}  // namespace poise::ui
