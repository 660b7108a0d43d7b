#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "core/rect.hpp"
#include "modes/scene.hpp"
#include "store/level_file.hpp"

// How a game plugs its levels in: it derives from Level, writes a LevelReader, and adds one
// `campaign_entry` to the mode table. The command line, the picker and reloading then work.
namespace poise {

namespace ui {
class Canvas;
}
class Mode;
class LevelSlot;

/// What `poise check` found.
struct Verdict {
  enum class Kind : std::uint8_t { passed, failed, no_solution };

  Kind kind;
  std::string detail{};  ///< such as "3 stars, 120 g"
};

/// One level of some game. It outlives every Scene and Mode that it makes.
class Level {
 public:
  virtual ~Level() = default;

  /// With `options.bot`, the stored solution or the bot plays, in both of these.
  [[nodiscard]] virtual std::unique_ptr<Scene> make_scene(const SceneOptions& options) const = 0;
  /// The mode plays this level only; Command::levels and Command::next are dealt with for it.
  [[nodiscard]] virtual std::unique_ptr<Mode> make_mode(const SceneOptions& options,
                                                        const LevelSlot& slot) const = 0;
  /// For the picker, in every frame. `area` is about 3:2 and has a dark ground.
  virtual void paint_preview(const ui::Canvas& canvas, Rect area) const = 0;
  /// Replays the stored solution.
  [[nodiscard]] virtual Verdict check() const = 0;
  /// Lines to paste into the level's file, each with its line break; none if no solution was found.
  [[nodiscard]] virtual std::optional<std::string> solve() const = 0;

  store::LevelInfo info;  ///< filled in once the reader has returned
};

/// Reads a game's own keys. It must keep nothing of the table.
using LevelReader = std::unique_ptr<Level> (*)(const store::Table&);

}  // namespace poise
