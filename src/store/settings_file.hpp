#pragma once

#include <filesystem>
#include <utility>
#include <vector>

#include "store/preferences.hpp"

namespace poise::store {

/// The player's settings, kept in the data folder's settings.toml. A save rewrites only the lines
/// of what was changed, so comments, unknown keys and another running copy's changes all survive.
class SettingsFile {
 public:
  /// With an empty `folder` they live in memory only. Whatever goes wrong becomes a notice.
  explicit SettingsFile(std::filesystem::path folder);

  [[nodiscard]] const Preferences& now() const { return now_; }

  /// For this run only.
  void try_out(Assignment assignment) { now_.values.set(assignment); }
  /// These two last from the next `save` on.
  void set(Assignment assignment);
  void bind(const std::string& command, const std::string& key);
  /// Does nothing unless something has changed. What fails is tried again with the next change.
  void save();

  /// What the player has yet to be told: a wrong value, a damaged file, a failed save.
  std::vector<std::string> take_notices() { return std::exchange(notices_, {}); }

 private:
  using Literals = std::map<std::string, std::string>;  // by name, as TOML writes them

  [[nodiscard]] std::filesystem::path file() const { return folder_ / "settings.toml"; }
  void load();
  std::string read_or_set_aside();

  std::filesystem::path folder_;
  Preferences now_;
  Literals chosen_;  // all that this run has read or set
  Literals unsaved_;
  bool save_due_ = false;
  std::vector<std::string> notices_;
};

}  // namespace poise::store
