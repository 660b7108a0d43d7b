#include "modes/campaign/campaign_mode.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <nlohmann/json.hpp>

#include "modes/campaign/cursor.hpp"
#include "modes/campaign/picker.hpp"
#include "modes/level_slot.hpp"

namespace poise::campaign {
namespace {

constexpr int kStepsBetweenLooks = 30;  // at the player's folder

std::string in_capitals(std::string text) {
  std::ranges::transform(text, text.begin(), [](unsigned char c) { return std::toupper(c); });
  return text;
}

class CampaignMode final : public Mode {
 public:
  CampaignMode(std::string_view game, const SceneOptions& options)
      : game_(game), options_(options), shelf_(game, options.progress->levels_folder()) {
    if (options.level) {
      play(options.level);
    } else {
      move_to_first_unwon();
    }
  }

  void control(const Controls& controls, const ui::Screen& screen) override {
    const bool action_began = controls.action && !std::exchange(action_held_, true);
    action_held_ = controls.action;
    action_spent_ = action_spent_ && controls.action;
    if (!playing_) {
      steer(controls);
      if (action_began || controls.has(Command::next)) {
        play(shelf_.at(cursor_));
      }
    } else if (controls.has(Command::levels)) {
      playing_.reset();
    } else if (controls.has(Command::next) && next_) {
      play(next_);
    } else {
      Controls passed_on = controls;
      passed_on.action = controls.action && !action_spent_;
      playing_->control(passed_on, screen);
    }
  }

  void release() override {
    if (playing_) {
      playing_->release();
    }
  }

  [[nodiscard]] bool timed() const override { return playing_ && playing_->timed(); }
  [[nodiscard]] double pace() const override { return playing_ ? playing_->pace() : 1.0; }
  [[nodiscard]] const Level* level() const override {
    return playing_ ? options_.level.get() : nullptr;
  }

  audio::Sound step() override {
    if (playing_) {
      return playing_->step();
    }
    if (++idle_steps_ % kStepsBetweenLooks == 0) {
      shelf_.look_for_changes();
      cursor_ = nudged(shelf_, cursor_, {});  // its card may have gone
    }
    return {};
  }

  void draw(const Frame& frame) override {
    if (playing_) {
      playing_->draw(frame);
    }
  }

  void hud(const ui::Canvas& canvas, const Frame& frame, std::vector<Command>& pressed) override {
    if (playing_) {
      playing_->hud(canvas, frame, pressed);
    } else {
      draw_picker(canvas, shelf_, *options_.progress, cursor_, pressed);
    }
  }

  [[nodiscard]] Help help() const override { return playing_ ? playing_->help() : help::picker(); }
  [[nodiscard]] Report report() const override {
    if (playing_) {
      return with_level(playing_->report(), options_);
    }
    Report report = begin_report(game_, options_.seed, idle_steps_, 0);
    report["picker"] = shelf_.at(cursor_) ? shelf_.at(cursor_)->info.name : "";
    return report;
  }

 private:
  void move_to_first_unwon() {
    for (std::optional place = Place{}; place && shelf_.at(*place); place = shelf_.after(*place)) {
      if (options_.progress->best(shelf_.at(*place)->info.key).wins == 0) {
        cursor_ = *place;
        return;
      }
    }
  }

  void steer(const Controls& controls) {
    for (const glm::ivec2 way : controls.nudges) {
      cursor_ = nudged(shelf_, cursor_, way);
    }
    if (controls.digit && *controls.digit <= std::ssize(shelf_.chapters())) {
      cursor_ = {*controls.digit - 1, 0};
    }
  }

  void play(std::shared_ptr<const Level> level) {
    if (!level) {
      return;
    }
    playing_.reset();  // before the level that it plays
    options_.level = std::move(level);
    const std::optional<Place> place = shelf_.find(*options_.level);
    const std::optional<Place> next = place ? shelf_.after(*place) : std::nullopt;
    next_ = next ? shelf_.at(*next) : nullptr;
    cursor_ = place.value_or(cursor_);
    const Chapter& chapter = shelf_.chapters()[cursor_.chapter];
    const std::string caption = place ? fmt::format("{} · {} OF {}", in_capitals(chapter.title),
                                                    cursor_.card + 1, chapter.cards.size())
                                      : "YOUR LEVEL";
    playing_ = options_.level->make_mode(options_, LevelSlot(options_, caption, next_ != nullptr));
    action_spent_ = action_held_;
  }

  std::string_view game_;
  SceneOptions options_;  // holds the level being played
  Shelf shelf_;
  Place cursor_;
  std::shared_ptr<const Level> next_;
  std::unique_ptr<Mode> playing_;
  std::int64_t idle_steps_ = 0;
  bool action_held_ = false;
  bool action_spent_ = false;  // the press that opened a level does nothing in it
};

}  // namespace

std::unique_ptr<Mode> make_mode(std::string_view game, const SceneOptions& options) {
  return std::make_unique<CampaignMode>(game, options);
}

}  // namespace poise::campaign
