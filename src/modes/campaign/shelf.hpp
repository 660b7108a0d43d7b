#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "modes/level.hpp"

namespace poise::campaign {

/// A level on the shelf, or a player's file that failed to load.
struct Card {
  std::shared_ptr<const Level> level{};
  std::string error{};
  std::filesystem::path file{};  ///< a player's
};

struct Chapter {
  std::string title;
  std::vector<Card> cards{};
};

struct Place {
  int chapter = 0;
  int card = 0;

  bool operator==(const Place&) const = default;
};

/// One game's levels: the built-in chapters, and last the player's own.
class Shelf {
 public:
  Shelf(std::string_view game, std::filesystem::path own_folder);

  /// Reads the player's folder again if anything in it has changed.
  void look_for_changes();

  [[nodiscard]] const std::vector<Chapter>& chapters() const { return chapters_; }
  [[nodiscard]] const std::filesystem::path& own_folder() const { return own_folder_; }
  [[nodiscard]] bool is_own(int chapter) const { return chapter + 1 == std::ssize(chapters_); }

  /// Null for a file that failed, and past a chapter's end.
  [[nodiscard]] std::shared_ptr<const Level> at(Place place) const;
  [[nodiscard]] std::optional<Place> find(const Level& level) const;
  /// The built-in chapters run on into each other, but not into the player's levels.
  [[nodiscard]] std::optional<Place> after(Place place) const;

 private:
  std::string game_;
  std::filesystem::path own_folder_;
  std::vector<store::FileStamp> own_files_;
  std::vector<Chapter> chapters_;
};

}  // namespace poise::campaign
