#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <utility>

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

  /// Once after each attempt: why the file failed to load, or nothing if it loaded or the player
  /// has moved on.
  std::optional<std::string> take_news() { return std::exchange(news_, std::nullopt); }

 private:
  store::FileStamp watched_;
  store::FileStamp shown_;
  std::optional<std::string> news_;
  std::chrono::steady_clock::time_point next_look_;
};

}  // namespace poise
