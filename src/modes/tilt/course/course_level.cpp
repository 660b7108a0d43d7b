#include "modes/tilt/course/course_level.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "modes/tilt/board/preview.hpp"
#include "modes/tilt/board/stage.hpp"
#include "modes/tilt/course/colors.hpp"
#include "modes/tilt/course/course_mode.hpp"
#include "modes/tilt/tilt_scene.hpp"
#include "sim/tilt/course/trial.hpp"
#include "store/course_file.hpp"

namespace poise::tilt {
namespace {

class CourseLevel final : public Level {
 public:
  explicit CourseLevel(std::shared_ptr<const Course> course) : course_(std::move(course)) {}

  [[nodiscard]] std::unique_ptr<Scene> make_scene(const SceneOptions& options) const override {
    return make_course_scene(course_, options);
  }

  [[nodiscard]] std::unique_ptr<Mode> make_mode(const SceneOptions& options,
                                                const LevelSlot& slot) const override {
    return make_course_mode(course_, options, slot);
  }

  void paint_preview(const ui::Canvas& canvas, Rect area) const override {
    const Preview plan(canvas, area, course_->board);
    for (const auto& [solid, channel] : course_->gates) {
      plan.line(solid.axis, 3.0 * solid.radius, kChannelColors[channel]);
    }
    for (const auto& [place, channel] : course_->switches) {
      plan.disc(place, kPadRadius, kChannelColors[channel]);
    }
    for (std::size_t index = 0; index < course_->jumps.size(); ++index) {
      plan.ring(course_->jumps[index].from, kPadRadius, kTeleporterColors[index / 2]);
    }
    for (const Block& block : course_->blocks) {
      const glm::dvec2 centre = block.centre(0.0).axis.from;
      const glm::dvec2 half{Block::kHalfWidth, 0.0};
      plan.line({centre - half, centre + half}, 2.0 * Block::kHalfWidth, kHazardOrange);
    }
    for (const Sweeper& sweeper : course_->sweepers) {
      plan.line(sweeper.bar(0.0).axis, 2.0 * Sweeper::kRadius, kHazardOrange);
    }
  }

  /// A course stores no solution: the pilot finds one, and must earn gold if there are medals.
  [[nodiscard]] Verdict check() const override {
    const Run run = pilots_run(course_);
    if (!run.won()) {
      return {Verdict::Kind::failed,
              fmt::format("the bot has not won after {} s, with {} of {}", kLongestTrialSeconds,
                          run.score(), counted(course_->coins_needed, "coin"))};
    }
    const bool fair = !course_->medals || run.medal() == std::ssize(*course_->medals);
    return {fair ? Verdict::Kind::passed : Verdict::Kind::failed,
            fmt::format("the bot wins in {}{}", clock_time(run.timer_steps()),
                        fair ? "" : ", which is too slow for gold")};
  }

  [[nodiscard]] std::optional<std::string> solve() const override {
    const std::optional<Medals> medals = fair_medals(course_);
    return medals ? std::optional(store::write_medals(*medals)) : std::nullopt;
  }

 private:
  std::shared_ptr<const Course> course_;
};

}  // namespace

std::unique_ptr<Level> read_course_level(const store::Table& table) {
  return std::make_unique<CourseLevel>(store::read_course(table));
}

}  // namespace poise::tilt
