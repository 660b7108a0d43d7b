#include "modes/lab/ocean/ocean_lab.hpp"

#include <fmt/core.h>

#include <glm/gtc/quaternion.hpp>

#include "gfx/lit_scene.hpp"
#include "gfx/scenery.hpp"
#include "gfx/sprites.hpp"
#include "modes/json_vectors.hpp"
#include "modes/lab/ocean/sea_surface.hpp"

namespace poise::ocean {
namespace {

constexpr int kCheapRows = 96;
constexpr int kFineRows = 384;
constexpr float kLampHeight = 2.05F;
constexpr float kUprightness = 0.4F;  // its keel keeps the buoy from following every slope

// In m, from the keel to the lamp; the waterline is at 0.
constexpr std::array<glm::vec2, 10> kBuoyOutline{{{0, -0.6F},
                                                  {0.8F, -0.3F},
                                                  {0.8F, 0.32F},
                                                  {0.62F, 0.45F},
                                                  {0.45F, 0.47F},
                                                  {0.17F, 1.8F},
                                                  {0.28F, 1.9F},
                                                  {0.14F, 1.93F},
                                                  {0.14F, 2.2F},
                                                  {0, 2.28F}}};

constexpr std::array kSeries{ui::Series{"buoy", palette::kRed}};

gfx::Scenery make_sky() {
  return {{"scenery.vert", "sky.frag", "sky_light.frag", "dither.frag"},
          [](const gfx::Program& program) { program.set("u_toward_sun", kTowardSun); }};
}

class Swell final : public lab::Experiment {
 public:
  Swell(std::uint64_t seed, const Settings& settings) : seed_(seed), sea_(seed, settings) {}

  [[nodiscard]] gfx::Camera home_camera(Rect area) const override {
    // The target is higher than any crest, so the eye never goes under.
    return {.area = area, .target = {-2.0F, 2.6F, 0.0F}, .distance = 19.0F, .pitch = 0.1F};
  }
  [[nodiscard]] std::optional<glm::vec2> pitch_range() const override { return {{0.04F, 0.6F}}; }
  [[nodiscard]] glm::vec2 zoom_range() const override { return {0.6F, 2.2F}; }

  void retune(const Settings& settings) override { sea_.retune(settings); }
  void step() override { sea_.step(); }

  void draw(const gfx::Camera& camera, const Frame& frame) override {
    const double time = seconds_in(sea_.steps()) - double{lab::seconds_behind(frame)};
    const Drop drop = sea_.drop({}, time);
    const glm::vec3 up{0.0F, 1.0F, 0.0F};
    const glm::vec3 mast = glm::normalize(glm::mix(glm::vec3(drop.normal), up, kUprightness));
    const glm::mat4 afloat = glm::translate(glm::mat4(1.0F), glm::vec3(drop.position)) *
                             glm::mat4_cast(glm::quat(up, mast));
    const std::array models{gfx::Model{&buoy_, "buoy.frag", afloat, rgb(0xf0402e)}};
    const gfx::Lights lights{
        .shadow_centre = drop.position,
        .shadow_radius = 3.0F,
        .toward_key = kTowardSun + glm::vec3(-0.8F, 0.5F, 0.6F)};  // and the bright sky
    if (frame.look.glow) {
      lamp_.add(
          {glm::vec3(drop.position) + kLampHeight * mast, 0.8F, faded(palette::kAmber, 0.6F)});
    }

    if (const int rows = frame.look.fine ? kFineRows : kCheapRows;
        !surface_ || surface_->rows() != rows) {
      surface_.emplace(rows);
    }

    scene_.cast_shadows(models, lights, frame.look, frame.programs);
    const gfx::Viewport viewport(camera, frame.screen.pixels_per_point, frame.programs);
    sky_.draw(viewport);
    surface_->draw(sea_, time, viewport);
    scene_.draw(models, lights, viewport);
    lamp_.flush(viewport);
  }

  [[nodiscard]] std::string readout() const override {
    const Train& longest = sea_.trains().front();
    return fmt::format("Wave height {:.1f} m  ·  The longest waves run at {:.1f} m/s",
                       sea_.significant_height(), longest.frequency() / longest.wavenumber);
  }
  [[nodiscard]] ui::PlotLabels plot_labels() const override {
    return {.left = "the buoy's height (m)", .series = kSeries};
  }
  [[nodiscard]] ui::Sample sample() const override {
    const double time = seconds_in(sea_.steps());
    return {time, {sea_.drop({}, time).position.y}};
  }
  [[nodiscard]] Report report() const override { return report_of(sea_, seed_, false); }

 private:
  std::uint64_t seed_;
  Sea sea_;

  gfx::Scenery sky_ = make_sky();
  std::optional<SeaSurface> surface_;
  gfx::LitScene scene_;
  gfx::Mesh buoy_ = gfx::Mesh::turned(kBuoyOutline, 24);
  gfx::Sprites lamp_ = gfx::Sprites::glows();
};

constexpr std::array kPresets{
    lab::Preset{"Calm", "wind=2.5"},
    lab::Preset{"Breeze", ""},
    lab::Preset{"Gale", "wind=20"},
};

constexpr lab::Lesson kLesson{.explanation =
                                  "This sea is eight wave trains added up, and the long ones "
                                  "outrun the short. Each drop only "
                                  "goes round in a loop, so the buoy stays while the waves pass. "
                                  "Raise the wind and watch the "
                                  "crests sharpen and foam.",
                              .hint = "Right-drag to orbit  ·  Scroll to zoom",
                              .parameters = kParameters,
                              .presets = kPresets,
                              .begin = lab::begin<Swell>};

}  // namespace

const lab::Lesson& lesson() { return kLesson; }

Report report_of(const Sea& sea, std::uint64_t seed, bool /*full*/) {
  Report report = begin_report("ocean", seed, sea.steps(), sea.hash());
  for (const Train& train : sea.trains()) {
    report["waves"].push_back({{"amplitude", train.amplitude},
                               {"wavenumber", train.wavenumber},
                               {"steepness", train.steepness},
                               {"direction", train.direction},
                               {"omega", train.frequency()}});
  }
  report["buoy"] = sea.drop({}, seconds_in(sea.steps())).position;
  return report;
}

}  // namespace poise::ocean
