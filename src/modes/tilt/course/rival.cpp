#include "modes/tilt/course/rival.hpp"

#include "store/ghost_file.hpp"

namespace poise::tilt {

Rival::Rival(std::shared_ptr<store::Progress> progress, std::string key)
    : progress_(std::move(progress)), key_(std::move(key)) {}

void Rival::restart(const Run& run) {
  recording_.path.assign(1, run.ball().position);
  const std::optional<std::string> file = progress_->attachment(store::kGhostFolder, key_);
  ghost_ = file ? store::read_ghost(*file) : std::nullopt;
  damaged_ = ghost_ ? std::nullopt : file;
}

void Rival::record(const Run& run) {
  const std::int64_t steps = run.timer_steps();
  if (steps == std::ssize(recording_.path) && steps < Ghost::kMostPoints) {
    recording_.path.emplace_back(run.ball().position);
  }
}

void Rival::offer() {
  const std::int64_t to_beat = ghost_ ? std::ssize(ghost_->path) : Ghost::kMostPoints;
  if (std::ssize(recording_.path) >= to_beat) {
    return;
  }
  if (damaged_) {
    progress_->attach(store::kGhostFolder, key_ + ":damaged", *damaged_);
    damaged_.reset();
  }
  progress_->attach(store::kGhostFolder, key_, store::write_ghost(recording_));
}

}  // namespace poise::tilt
