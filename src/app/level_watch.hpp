#pragma once

#include <chrono>
#include <memory>
#include <string>

#include "modes/level.hpp"

namespace poise {

/// Watches the player's level that is on show, or the file that was dropped and failed to load.
/// It compares dates and sizes by name, so editors that save by renaming are seen too.
class LevelWatch {
 public:
  /// The level in a dropped file, or null and an error.
  std::shared_ptr<const Level> load(const std::filesystem::path& file);

  /// Call in every frame with the level on show, if any. Returns the level anew once it is saved.
  std::shared_ptr<const Level> poll(const Level* shown);

  /// Why the file last failed to load; empty once it loads or the player moves on.
  [[nodiscard]] const std::string& error() const { return error_; }
  void dismiss_error() { error_.clear(); }

 private:
  store::FileStamp watched_;
  store::FileStamp shown_;
  std::string error_;
  std::chrono::steady_clock::time_point next_look_;
};

}  // namespace poise
