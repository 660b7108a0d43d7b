#include "modes/lab/boids/boids_lab.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "gfx/lines.hpp"
#include "gfx/scenery.hpp"
#include "gfx/sprites.hpp"
#include "modes/lab/boids/inspector.hpp"
#include "modes/lab/picking.hpp"
#include "sim/lab/boids/parameters.hpp"

namespace poise::boids {
namespace {

constexpr float kDartShare = 0.2F;          // its radius, as a share of the room that each boid has
constexpr std::size_t kFewestForSize = 50;  // so that a lone boid does not fill the world
constexpr float kPointerShare = 0.3F;       // its reach, as a share of the picture's height
constexpr float kFarDimming = 0.45F;        // per world size away from the eye

constexpr std::array kSeries{ui::Series{"order", palette::kCyan},
                             ui::Series{"neighbours", palette::kAmber, true}};

class Flocking final : public lab::Experiment {
 public:
  Flocking(std::uint64_t seed, const Settings& settings) : seed_(seed), flock_(seed, settings) {}

  [[nodiscard]] gfx::Camera home_camera(Rect area) const override {
    const World world = flock_.world();
    gfx::Camera camera{.area = area, .target = 0.5F * world.extent()};
    camera.yaw = world.flat() ? 0.0F : 0.5F;
    camera.pitch = world.flat() ? 0.0F : 0.22F;
    camera.distance =
        (world.flat() ? 1.18F : 1.14F) *
        camera.distance_to_show(std::array{world.extent(), world.extent() * glm::vec3(1, 0, 1)});
    return camera;
  }
  [[nodiscard]] std::optional<glm::vec2> pitch_range() const override {
    return flock_.world().flat() ? std::nullopt : std::optional(glm::vec2(-1.5F, 1.5F));
  }
  [[nodiscard]] glm::vec2 zoom_range() const override { return {0.04F, 1.5F}; }

  void retune(const Settings& settings) override { flock_.retune(settings); }

  void handle(const Drag& drag, const Controls& controls, const gfx::Camera& camera) override {
    input_.pointer.reset();
    if (drag.held()) {
      const gfx::Ray ray = camera.ray_through(drag.now());
      input_.pointer = {ray.origin, ray.direction,
                        2.0F * kPointerShare * camera.distance * camera.spread().y,
                        controls.shift ? Pointer::Effect::scare : Pointer::Effect::attract};
      pointer_ = drag.now();
    }
    if (drag.ended() && drag.still()) {
      const Boids& boids = flock_.boids();
      const auto index = lab::pick(camera, drag.now(), boids.size(),
                                   [&](std::size_t boid) { return boids.position(boid); });
      selected_ = index ? std::optional(boids.id[*index]) : std::nullopt;
    }
  }

  void step() override { flock_.step(input_); }

  void draw(const gfx::Camera& camera, const Frame& frame) override {
    const World world = flock_.world();
    const Boids& boids = flock_.boids();
    const float behind = lab::seconds_behind(frame);
    const float room = world.size / std::pow(static_cast<float>(boids.size() + kFewestForSize),
                                             1.0F / static_cast<float>(world.dimensions));
    const float radius = kDartShare * room * (world.flat() ? 1.5F : 1.0F);
    const glm::vec3 away = -camera.axes()[2] * kFarDimming / world.size;
    for (std::size_t index = 0; index < boids.size(); ++index) {
      const glm::vec3 velocity = boids.velocity(index);
      const glm::vec3 position = boids.position(index) - behind * velocity;
      const float brightness = std::min(1.0F, 0.95F - glm::dot(position - camera.target, away));
      darts_.add({position, radius, {glm::normalize(velocity), brightness}});
    }
    lines_.add_box({}, world.extent(), 1.2F * frame.screen.scale, faded(palette::kCyan, 0.35F));
    inspection_ = selected_ ? flock_.inspect(*selected_) : std::nullopt;
    if (inspection_) {
      inspection_->position -= behind * inspection_->velocity;
      add_neighbour_lines(lines_, *inspection_, frame.screen.scale);
    }

    const gfx::Viewport viewport(camera, frame.screen.pixels_per_point, frame.programs);
    haze_.draw(viewport);
    lines_.flush(viewport);
    darts_.flush(viewport);
  }

  void annotate(const ui::Canvas& canvas, const gfx::Camera& camera) const override {
    if (input_.pointer) {
      const bool scares = input_.pointer->effect == Pointer::Effect::scare;
      canvas.ring(pointer_, kPointerShare * camera.area.height(), canvas.scaled(1.5F),
                  faded(scares ? palette::kRed : palette::kGreen, 0.5F));
    }
    if (inspection_) {
      draw_steering(canvas, camera, *inspection_, flock_.sight());
    }
  }

  [[nodiscard]] std::string readout() const override {
    return fmt::format("{}  ·  Order {:.2f}{}",
                       counted(static_cast<int>(flock_.boids().size()), "boid"), flock_.order(),
                       flock_.sight_limited() ? fmt::format("  ·  Too crowded to see beyond {} m",
                                                            brief(flock_.sight()))
                                              : "");
  }
  [[nodiscard]] ui::PlotLabels plot_labels() const override {
    return {.left = "order (1 = all aligned)", .right = "neighbours", .series = kSeries};
  }
  [[nodiscard]] ui::Sample sample() const override {
    return {seconds_in(flock_.steps()), {flock_.order(), flock_.mean_neighbours()}};
  }
  [[nodiscard]] double chosen_value(const Parameter& /*world_size*/) const override {
    return flock_.world().size;
  }
  [[nodiscard]] Report report() const override { return report_of(flock_, seed_, false); }

 private:
  std::uint64_t seed_;
  Flock flock_;
  Input input_;
  glm::vec2 pointer_{};
  std::optional<std::uint32_t> selected_;
  std::optional<Inspection> inspection_;

  gfx::Scenery haze_ = gfx::Scenery::haze();
  gfx::Lines lines_;
  gfx::Sprites darts_ = gfx::Sprites::darts();
};

constexpr std::array kPresets{
    lab::Preset{"Flock", ""},
    lab::Preset{"Flat", "dimensions=2 count=600"},
    lab::Preset{"Swarm", "count=600 alignment=0 cohesion=3"},
    lab::Preset{"Starlings", "count=8000"},
    lab::Preset{"Multitude", "dimensions=2 count=40000"},
};

constexpr lab::Lesson kLesson{.explanation =
                                  "No boid leads. Each sees only its neighbours, and steers away "
                                  "from the closest, along with "
                                  "the rest, and toward their middle. Click one to see those three "
                                  "pulls, then scare the "
                                  "flock and watch its order fall and mend.",
                              .hint =
                                  "Hold to attract, with {shift} to scare  ·  Click a boid  ·  "
                                  "Right-drag to orbit, scroll to zoom",
                              .parameters = kParameters,
                              .presets = kPresets,
                              .begin = lab::begin<Flocking>};

}  // namespace

const lab::Lesson& lesson() { return kLesson; }

Report report_of(const Flock& flock, std::uint64_t seed, bool /*full*/) {
  Report report = begin_report("boids", seed, flock.steps(), flock.hash());
  report["count"] = flock.boids().size();
  report["world_size"] = flock.world().size;
  report["sight"] = flock.sight();
  report["mean_neighbours"] = flock.mean_neighbours();
  report["order"] = flock.order();
  return report;
}

}  // namespace poise::boids
