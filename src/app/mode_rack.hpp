#pragma once

#include <map>
#include <utility>

#include "app/request.hpp"
#include "modes/mode.hpp"

namespace poise {

/// The modes of one run. Each is made when it is first opened, and waits as it is while another is
/// showing.
class ModeRack {
 public:
  /// Opens the mode that was `asked` for.
  ModeRack(SceneChoice asked, std::shared_ptr<store::Progress> progress);

  [[nodiscard]] const ModeEntry& entry() const { return *entry_; }
  [[nodiscard]] Mode& mode() const { return *modes_.at(entry_); }

  void open(const ModeEntry& entry);
  /// The one that is `places` later in the table, which goes round.
  void open_beside(std::ptrdiff_t places);
  /// The campaign of the game that is showing.
  void open_campaign();
  void play(std::shared_ptr<const Level> level);

  /// Whether a mode has been made since the last call. The time that took is not play.
  bool take_delay() { return std::exchange(delayed_, false); }

 private:
  void make(const ModeEntry& entry, std::shared_ptr<const Level> level = nullptr);

  SceneChoice asked_;
  std::shared_ptr<store::Progress> progress_;
  std::map<const ModeEntry*, std::unique_ptr<Mode>> modes_;
  const ModeEntry* entry_;
  bool delayed_ = false;
};

}  // namespace poise
