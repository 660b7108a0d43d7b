#pragma once

#include "audio/sound.hpp"
#include "core/look.hpp"
#include "modes/controls.hpp"
#include "modes/help.hpp"
#include "modes/scene.hpp"
#include "ui/canvas.hpp"

namespace poise {

namespace gfx {
class Programs;
}

struct Frame {
  ui::Screen screen;
  float seconds;  ///< since the last frame, for easing
  float blend;    ///< between the last two steps, 0 to 1
  gfx::Programs& programs;
  Look look{};
};

/// A simulation in the window. Each frame calls control, step as often as is due, draw and hud.
class Mode {
 public:
  virtual ~Mode() = default;

  virtual void control(const Controls& controls, const ui::Screen& screen) = 0;
  /// Lets go of everything held, because the window or the mode has lost the player's attention.
  virtual void release() = 0;
  /// Whether a clock is running against the player, so that losing focus must pause it.
  [[nodiscard]] virtual bool timed() const = 0;
  /// How fast its time runs, where 1 is real time and 0 is paused.
  [[nodiscard]] virtual double pace() const { return 1.0; }
  /// The level that a campaign is playing, so that its file can be watched.
  [[nodiscard]] virtual const Level* level() const { return nullptr; }

  /// Returns what can be heard of the step.
  virtual audio::Sound step() = 0;
  virtual void draw(const Frame& frame) = 0;
  /// Appends to `pressed` what its buttons ask for; that arrives with the next frame's controls.
  virtual void hud(const ui::Canvas& canvas, const Frame& frame, std::vector<Command>& pressed) = 0;

  [[nodiscard]] virtual Help help() const = 0;
  [[nodiscard]] virtual Report report() const = 0;
};

}  // namespace poise
