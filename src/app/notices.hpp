#pragma once

#include <string>
#include <vector>

#include "ui/canvas.hpp"

namespace poise {

/// Bad news about files, shown one at a time in a strip of its own under the stage.
class Notices {
 public:
  /// Waits its turn, unless the same is waiting already.
  void add_about_saving(std::string text);
  /// Comes before the others, and stays until it is dismissed or set to nothing.
  void set_about_level(std::string text) { about_level_ = std::move(text); }

  [[nodiscard]] bool showing() const { return !about_level_.empty() || !about_saving_.empty(); }
  void dismiss();

  /// Good news, which floats over the stage for a moment and needs no answer.
  void mention(std::string text);

  /// The screen less that strip, so that a notice covers nothing and a click on it does nothing
  /// else.
  [[nodiscard]] ui::Screen make_room(ui::Screen screen) const;
  /// On a canvas whose screen came from `make_room`.
  void draw(const ui::Canvas& canvas, float seconds);

 private:
  void draw_mention(const ui::Canvas& canvas) const;

  std::string mention_;
  float mention_seconds_left_ = 0.0F;
  std::string about_level_;
  std::vector<std::string> about_saving_;
};

}  // namespace poise
