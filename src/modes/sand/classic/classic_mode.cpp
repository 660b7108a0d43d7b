#include "modes/sand/classic/classic_mode.hpp"

#include <fmt/core.h>

#include <array>

#include "core/text.hpp"
#include "modes/sand/hud.hpp"
#include "modes/sand/sand_mode.hpp"
#include "modes/seeds.hpp"
#include "sim/sand/classic.hpp"
#include "sim/sand/score.hpp"

namespace poise::sand {
namespace {

constexpr const char* kRecordKey = "sand:classic";

constexpr std::array kHowToPlay{
    "Click to pour sand on the beam, or hold for a stream.",
    "Each gram pulls with its distance from the pivot.",
    "Bring the needle into the green with as little sand as you can.",
};

class ClassicMode final : public SandMode {
 public:
  explicit ClassicMode(const SceneOptions& options)
      : SandMode(options, with_par(make_level(options.seed, options.settings))),
        seeds_(options.seed),
        progress_(options.progress) {}

  void control(const Controls& controls, const ui::Screen& screen) override {
    if (controls.has(Command::reset) || (controls.has(Command::next) && game().result())) {
      reset();
    }
    SandMode::control(controls, screen);
  }

  [[nodiscard]] Help help() const override { return help::classic(); }

 private:
  void reset() {
    Level level = make_level(draw_seed(seeds_));
    level.grains_per_gram = game().level().grains_per_gram;
    level.locked = game().level().locked;
    table().start(with_par(level));
    steering().let_go();
  }

  /// Whether --set has left the level as its seed draws it.
  [[nodiscard]] bool is_as_drawn() const {
    Level drawn = make_level(game().level().seed);
    drawn.grains_per_gram = game().level().grains_per_gram;
    return drawn == game().level();
  }

  void record_win(const Result& result) override {
    if (const std::optional<int> par = table().puzzle().par;
        par && !table().bot_helped() && is_as_drawn()) {
      progress_->add(kRecordKey, {.score = score(result.grams, *par), .wins = 1});
    }
  }

  [[nodiscard]] Status status() const override {
    return classic_status(game(), table().bot_playing());
  }

  void draw_panel(const Buttons& offer) override {
    const ui::Canvas& canvas = offer.canvas;
    const ClassicPanel panel(canvas.screen());
    const std::optional<int> best = progress_->best(kRecordKey).score;
    ui::figures(canvas, panel.level,
                std::array{ui::Figure{"SEED", std::to_string(game().level().seed)},
                           ui::Figure{"TIME", clock_time(game().timer_steps())},
                           ui::Figure{"BEST", best ? grouped(*best) : "–"}});
    if (const std::optional<Result>& result = game().result()) {
      draw_result(canvas, panel.story, *result);
    } else {
      ui::instructions(canvas, panel.story, kHowToPlay);
    }
    draw_supply(canvas, panel.sand);
    offer_undo_and_show_me(offer, panel.undo_and_show_me);
    offer(panel.retry, {.label = "Retry", .lit = game().supply().empty()}, Command::retry);
    offer(panel.reset, {.label = "Reset", .lit = true}, Command::reset);
    if (const std::optional<int> grains = draw_grain_selector(canvas, panel.grain, kGrainChoices,
                                                              game().level().grains_per_gram)) {
      table().set_grain(*grains);
    }
  }

  void draw_result(const ui::Canvas& canvas, Rect area, const Result& result) {
    const float won = picture().won();
    Rect room = ui::card(canvas, area, glm::mix(palette::kOutline, palette::kGreen, won));
    ui::caption(canvas, room, table().bot_helped() ? "THE BOT'S SCORE" : "YOUR SCORE",
                palette::kGreen);
    if (const std::optional<int> par = table().puzzle().par) {
      const int over = result.grams - *par;
      const std::string verdict =
          over == 0 ? "On par"
                    : fmt::format("{} {} par", grams(std::abs(over)), over < 0 ? "under" : "over");
      const auto shown = static_cast<float>(score(result.grams, *par)) * won;  // counts up
      ui::outcome(canvas, room, grouped(shown), verdict, palette::kGreen,
                  over > 0 ? palette::kAmber : palette::kGreen);
    } else {
      ui::outcome(canvas, room, "Won", "No par here", palette::kGreen, palette::kMuted);
    }
    ui::value_row(canvas, room, "Sand used", grams(result.grams));
    ui::value_row(canvas, room, "Clicks", grouped(result.clicks));
    ui::value_row(canvas, room, "Spilled", counted(result.spilled_grains, "grain"));
    ui::value_row(canvas, room, "Error", percent(result.error));
  }

  void draw_supply(const ui::Canvas& canvas, Rect area) const {
    const std::optional<int> par = table().puzzle().par;
    Rect room = ui::card(canvas, area);
    draw_sand_left(canvas, room, game());
    ui::value_row(canvas, room, "Per click", grams(game().level().scoops.front().grams));
    ui::value_row(canvas, room, "Par", par ? grams(*par) : "None");
    draw_grain_counts(canvas, room, game());
  }

  Random seeds_;
  std::shared_ptr<store::Progress> progress_;
};

}  // namespace

std::unique_ptr<Mode> make_classic_mode(const SceneOptions& options) {
  return std::make_unique<ClassicMode>(options);
}

}  // namespace poise::sand
