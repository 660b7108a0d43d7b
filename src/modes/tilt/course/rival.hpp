#pragma once

#include <memory>
#include <optional>
#include <string>

#include "sim/tilt/course/ghost.hpp"
#include "sim/tilt/course/run.hpp"
#include "store/progress.hpp"

namespace poise::tilt {

/// The ghost of the player's best run of one course, and the recording that may replace it.
class Rival {
 public:
  /// `key` is that of the course's records.
  Rival(std::shared_ptr<store::Progress> progress, std::string key);

  /// Null if there is none.
  [[nodiscard]] const Ghost* ghost() const { return ghost_ ? &*ghost_ : nullptr; }
  /// Whether there was a file that could not be read.
  [[nodiscard]] bool damaged() const { return damaged_.has_value(); }

  /// Begins a recording, and takes up the latest ghost.
  void restart(const Run& run);
  /// After every step.
  void record(const Run& run);
  /// Saves the recording of a won run, if it beats the ghost.
  void offer();

 private:
  std::shared_ptr<store::Progress> progress_;
  std::string key_;
  std::optional<Ghost> ghost_;
  std::optional<std::string> damaged_;  // the file's bytes
  Ghost recording_;
};

}  // namespace poise::tilt
