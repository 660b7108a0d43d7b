#include "app/mode_rack.hpp"

namespace poise {

ModeRack::ModeRack(SceneChoice asked, std::shared_ptr<store::Progress> progress)
    : asked_(std::move(asked)), progress_(std::move(progress)), entry_(asked_.mode) {
  make(*entry_);
}

void ModeRack::make(const ModeEntry& entry, std::shared_ptr<const Level> level) {
  SceneOptions options =
      &entry == asked_.mode ? asked_.options : SceneOptions{.seed = asked_.options.seed};
  options.progress = progress_;
  if (level) {
    options.level = std::move(level);
  }
  modes_[&entry] = entry.make_mode(options);
  delayed_ = true;
}

void ModeRack::open(const ModeEntry& entry) {
  if (!modes_.contains(&entry)) {
    make(entry);
  }
  if (&entry != entry_) {
    mode().release();
    entry_ = &entry;
  }
}

void ModeRack::open_beside(std::ptrdiff_t places) {
  const std::span table = mode_table();
  const auto count = std::ssize(table);
  open(table[(entry_ - table.data() + places % count + count) % count]);
}

void ModeRack::open_campaign() {
  for (const ModeEntry& entry : mode_table()) {
    if (entry.tab == entry_->tab && entry.read_level != nullptr) {
      open(entry);
    }
  }
}

void ModeRack::play(std::shared_ptr<const Level> level) {
  const ModeEntry& campaign = campaign_of(level->info);
  make(campaign, std::move(level));
  open(campaign);
}

}  // namespace poise
