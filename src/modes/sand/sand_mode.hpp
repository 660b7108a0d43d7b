#pragma once

#include "modes/buttons.hpp"
#include "modes/mode.hpp"
#include "modes/sand/picture/picture.hpp"
#include "modes/sand/status.hpp"
#include "modes/sand/steering.hpp"
#include "modes/sand/table.hpp"

namespace poise::sand {

/// The playfield, its banner and its torques, which Classic, the puzzles and the Sandbox share.
/// Each adds its own panel.
class SandMode : public Mode {
 public:
  SandMode(const SceneOptions& options, const Puzzle& puzzle);

  void control(const Controls& controls, const ui::Screen& screen) override;
  void release() override { steering_.let_go(); }
  [[nodiscard]] bool timed() const override;
  audio::Sound step() final;
  void draw(const Frame& frame) final;
  void hud(const ui::Canvas& canvas, const Frame& frame, std::vector<Command>& pressed) final;
  [[nodiscard]] Report report() const final;

 protected:
  /// Side by side. While `searching` for what to show, the second stops that.
  void offer_undo_and_show_me(const Buttons& offer, Rect row, bool searching = false) const;

  [[nodiscard]] const Game& game() const { return table_.game(); }
  [[nodiscard]] Table& table() { return table_; }
  [[nodiscard]] const Table& table() const { return table_; }
  [[nodiscard]] Steering& steering() { return steering_; }
  [[nodiscard]] const Steering& steering() const { return steering_; }
  [[nodiscard]] Picture& picture() { return picture_; }
  /// The one that the HUD tells of: under the spout, or else farthest from balance.
  [[nodiscard]] std::size_t beam_in_view() const {
    return picture_.beam_aimed_at().value_or(game().worst_beam());
  }
  /// The one that the next pour will use.
  [[nodiscard]] int scoop_in_hand() const;

 private:
  [[nodiscard]] virtual Status status() const = 0;
  virtual void draw_panel(const Buttons& offer) = 0;
  /// In the step in which the game is won.
  virtual void record_win(const Result& /*result*/) {}

  void obey(Command command);
  [[nodiscard]] const Input& shown_input() const;

  Table table_;
  Steering steering_;
  Input bots_input_;
  Picture picture_;
};

}  // namespace poise::sand
