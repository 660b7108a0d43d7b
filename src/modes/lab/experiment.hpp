#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "core/timestep.hpp"
#include "gfx/camera.hpp"
#include "modes/drag.hpp"
#include "modes/mode.hpp"
#include "ui/plot.hpp"

namespace poise::lab {

/// One run of a lab in the window: its simulation, its picture and what the pointer does to it.
/// Everything that the labs have in common is in lab_mode.cpp.
class Experiment {
 public:
  virtual ~Experiment() = default;

  /// The view before the player has turned or zoomed it.
  [[nodiscard]] virtual gfx::Camera home_camera(Rect area) const = 0;
  /// How far the player may turn the camera down and up, in radians. A flat scene has no range.
  [[nodiscard]] virtual std::optional<glm::vec2> pitch_range() const { return std::nullopt; }
  [[nodiscard]] virtual glm::vec2 zoom_range() const { return {1.0F, 1.0F}; }

  virtual void retune(const Settings& settings) = 0;
  virtual void handle(const Drag& /*drag*/, const Controls& /*controls*/,
                      const gfx::Camera& /*camera*/) {}
  virtual void step() = 0;
  /// Of the last step.
  [[nodiscard]] virtual audio::Sound sound() const { return {}; }
  /// In each frame while time is paused.
  virtual void stand_still() {}

  virtual void draw(const gfx::Camera& camera, const Frame& frame) = 0;
  virtual void annotate(const ui::Canvas& /*canvas*/, const gfx::Camera& /*camera*/) const {}
  /// A line of figures, for the picture's corner.
  [[nodiscard]] virtual std::string readout() const = 0;
  [[nodiscard]] virtual ui::PlotLabels plot_labels() const = 0;
  [[nodiscard]] virtual ui::Sample sample() const = 0;
  /// To mark on the plot, or 0.
  [[nodiscard]] virtual double period() const { return 0.0; }

  /// Whether a parameter has any effect just now.
  [[nodiscard]] virtual bool uses(const Parameter& /*parameter*/) const { return true; }
  /// The value in force of a parameter that has no initial one.
  [[nodiscard]] virtual double chosen_value(const Parameter& /*parameter*/) const { return 0.0; }
  [[nodiscard]] virtual std::string_view unit_of(const Parameter& parameter) const {
    return parameter.unit;
  }
  [[nodiscard]] virtual Report report() const = 0;
};

inline constexpr std::array kEnergies{ui::Series{"kinetic", palette::kCyan},
                                      ui::Series{"potential", palette::kViolet},
                                      ui::Series{"total", palette::kAmber}};

struct Preset {
  std::string_view title;
  std::string_view settings;  ///< as for --set, with spaces between
  float zoom = 1.0F;          ///< times the camera's usual distance
};

struct Lesson {
  std::string_view explanation;  ///< two or three sentences
  std::string_view hint;         ///< what the pointer does
  ParameterTable parameters;
  std::span<const Preset> presets;
  std::unique_ptr<Experiment> (*begin)(std::uint64_t seed, const Settings& settings);
};

template <typename Kind>
std::unique_ptr<Experiment> begin(std::uint64_t seed, const Settings& settings) {
  return std::make_unique<Kind>(seed, settings);
}

std::unique_ptr<Mode> make_mode(const Lesson& lesson, const SceneOptions& options);

/// Writes `text` at a point of the scene.
inline void label(const ui::Canvas& canvas, const gfx::Camera& camera, glm::vec3 point,
                  std::string_view text, Color color, glm::vec2 offset = {}) {
  constexpr float kHeight = 14.0F;
  if (const std::optional<glm::vec2> place = camera.to_window(point)) {
    canvas.inscription(*place + offset * canvas.scaled(1.0F), canvas.scaled(kHeight), text, color);
  }
}

/// Draws the outline of a ball of `radius` round a point of the scene. `width` is at scale 1.
inline void encircle(const ui::Canvas& canvas, const gfx::Camera& camera, glm::vec3 point,
                     float radius, float width, Color color) {
  const auto centre = camera.to_window(point);
  const auto edge = camera.to_window(point + radius * camera.axes()[0]);
  if (centre && edge) {
    canvas.ring(*centre, glm::distance(*centre, *edge), canvas.scaled(width), color);
  }
}

/// How long before the last step the present frame lies.
inline float seconds_behind(const Frame& frame) { return (1.0F - frame.blend) * kStepSecondsF; }

}  // namespace poise::lab
