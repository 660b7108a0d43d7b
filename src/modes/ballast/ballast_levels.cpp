#include "modes/ballast/ballast_levels.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "modes/ballast/ballast_mode.hpp"
#include "modes/ballast/ballast_scene.hpp"
#include "modes/tilt/board/preview.hpp"
#include "store/ballast_level.hpp"

namespace poise::ballast {
namespace {

class CampaignLevel final : public poise::Level {
 public:
  explicit CampaignLevel(ballast::Level level) : level_(std::move(level)) {}

  [[nodiscard]] std::unique_ptr<Scene> make_scene(const SceneOptions& options) const override {
    return ballast::make_scene(level_, options);
  }

  [[nodiscard]] std::unique_ptr<Mode> make_mode(const SceneOptions& options,
                                                const LevelSlot& slot) const override {
    return make_level_mode(level_, options, slot);
  }

  void paint_preview(const ui::Canvas& canvas, Rect area) const override {
    const tilt::Preview preview(canvas, area, level_.board);
    for (const tilt::Solid& iron : level_.irons) {
      preview.disc(iron.axis.from, iron.radius, palette::kIron);
    }
    for (const glm::dvec2 arm : {glm::dvec2(kIronRadius, 0.0), glm::dvec2(0.0, kIronRadius)}) {
      preview.line({level_.pivot - arm, level_.pivot + arm}, kBinWidth / 2, palette::kViolet);
    }
  }

  [[nodiscard]] Verdict check() const override {
    if (level_.solution.empty()) {
      return {Verdict::Kind::no_solution};
    }
    const Game game = replayed(level_, level_.solution);
    const int stars = store::count_of(game.stars());
    return {stars == std::ssize(game.stars()) ? Verdict::Kind::passed : Verdict::Kind::failed,
            fmt::format("{} in {} with {} g", game.won() ? counted(stars, "star") : "no win",
                        clock_time(game.timer_steps()), game.grams_poured())};
  }

  [[nodiscard]] std::optional<std::string> solve() const override {
    const std::optional<Solution> solution = ballast::solve(level_);
    return solution ? std::optional(write_solution(*solution)) : std::nullopt;
  }

 private:
  ballast::Level level_;
};

}  // namespace

std::unique_ptr<poise::Level> read_campaign_level(const store::Table& table) {
  return std::make_unique<CampaignLevel>(read_level(table));
}

}  // namespace poise::ballast
