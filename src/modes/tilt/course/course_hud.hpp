#pragma once

#include <optional>
#include <vector>

#include "modes/drag.hpp"
#include "modes/level_slot.hpp"
#include "modes/tilt/course/rival.hpp"

namespace poise::tilt {

/// Where everything is on the screen, in window points.
struct CourseLayout {
  explicit CourseLayout(const ui::Screen& screen);

  Rect status, playfield;
  Rect run, story, records;
  std::optional<Rect> spirit_level;  ///< where there is room
  Rect bot, ghost, retry, onward;
};

/// How a won run compares with the player's records.
enum class Standing : std::uint8_t { not_counted, counted, new_best };

struct CourseHud {
  const Run& run;
  const LevelSlot& slot;
  const Drag& drag;
  const Rival& rival;
  std::optional<glm::vec2> goal;  ///< in the window
  Standing standing;
  bool bot_playing;
  bool ghost_shown;
};

void draw_hud(const ui::Canvas& canvas, const CourseLayout& layout, const CourseHud& state,
              std::vector<Command>& pressed);

}  // namespace poise::tilt
