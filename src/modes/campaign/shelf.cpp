#include "modes/campaign/shelf.hpp"

#include "core/input_error.hpp"
#include "modes/mode_table.hpp"

namespace poise::campaign {

Shelf::Shelf(std::string_view game, std::filesystem::path own_folder)
    : game_(game), own_folder_(std::move(own_folder)) {
  for (const store::BuiltInLevel& level : store::built_in_levels()) {
    if (level.mode != game_) {
      continue;
    }
    if (chapters_.empty() || chapters_.back().title != level.chapter) {
      chapters_.push_back({level.chapter});
    }
    chapters_.back().cards.push_back({read_level(store::LevelFile(level))});
  }
  chapters_.push_back({"Your levels"});
  look_for_changes();
}

void Shelf::look_for_changes() {
  std::vector<store::FileStamp> files = store::level_files_in(own_folder_);
  if (files == own_files_) {
    return;
  }
  own_files_ = std::move(files);
  std::vector<Card>& cards = chapters_.back().cards;
  cards.clear();
  for (const store::FileStamp& stamp : own_files_) {
    try {
      if (store::LevelFile file = store::LevelFile::load(stamp.file); file.info().mode == game_) {
        cards.push_back({.level = read_level(std::move(file)), .file = stamp.file});
      }
    } catch (const InputError& error) {
      cards.push_back({.error = error.what(), .file = stamp.file});
    }
  }
}

std::shared_ptr<const Level> Shelf::at(Place place) const {
  const std::vector<Card>& cards = chapters_[place.chapter].cards;
  return place.card < std::ssize(cards) ? cards[place.card].level : nullptr;
}

std::optional<Place> Shelf::find(const Level& level) const {
  for (Place place; place.chapter < std::ssize(chapters_); place = {place.chapter + 1, 0}) {
    for (; place.card < std::ssize(chapters_[place.chapter].cards); ++place.card) {
      if (at(place) && at(place)->info.key == level.info.key) {
        return place;
      }
    }
  }
  return std::nullopt;
}

std::optional<Place> Shelf::after(Place place) const {
  while (++place.card < std::ssize(chapters_[place.chapter].cards)) {
    if (at(place)) {
      return place;
    }
  }
  const bool runs_on = !is_own(place.chapter) && !is_own(place.chapter + 1);
  return runs_on ? std::optional(Place{place.chapter + 1, 0}) : std::nullopt;
}

}  // namespace poise::campaign
