#include "modes/lab/fluid/fluid_lab.hpp"

#include <fmt/core.h>

#include <glm/mat2x2.hpp>
#include <glm/trigonometric.hpp>

#include "core/text.hpp"
#include "gfx/lines.hpp"
#include "gfx/scenery.hpp"
#include "gfx/sprites.hpp"
#include "modes/json_vectors.hpp"
#include "sim/lab/fluid/parameters.hpp"

namespace poise::fluid {
namespace {

constexpr float kSpoonShare = 0.12F;     // its radius, as a share of the box's shorter side
constexpr float kSpoonGrip = 0.35F;      // the share of the way to the pointer covered in a step
constexpr float kParticleShare = 0.62F;  // radius, as a share of the spacing
constexpr float kWhiteSpeed = 5.0F;      // m/s
constexpr float kWallWidth = 3.0F;
constexpr float kBreathingRoom = 1.27F;  // for the readout and the hint

Color color_of(float speed) {
  constexpr Color kStill = rgb(0x1c5fe0);
  const float share = 2.0F * std::min(speed / kWhiteSpeed, 1.0F);
  return share < 1.0F ? glm::mix(kStill, palette::kCyan, share)
                      : glm::mix(palette::kCyan, palette::kWhite, share - 1.0F);
}

class Sloshing final : public lab::Experiment {
 public:
  Sloshing(std::uint64_t seed, const Settings& settings) : seed_(seed), tank_(seed, settings) {
    turn_box(settings);
  }

  [[nodiscard]] gfx::Camera home_camera(Rect area) const override {
    gfx::Camera camera{.area = area};
    camera.distance = kBreathingRoom * camera.distance_to_show(corners(0.0F));
    return camera;
  }

  void retune(const Settings& settings) override {
    tank_.retune(settings);
    turn_box(settings);
  }

  void handle(const Drag& drag, const Controls& /*controls*/, const gfx::Camera& camera) override {
    if (!drag.held()) {
      input_.pointer.reset();
      return;
    }
    hand_ = glm::vec2(camera.point_under(drag.now())) * turn_ + 0.5F * tank_.box();
    if (!input_.pointer) {
      input_.pointer = {.position = hand_,
                        .radius = kSpoonShare * std::min(tank_.box().x, tank_.box().y)};
    }
  }

  void step() override {
    if (input_.pointer) {
      const glm::vec2 move = kSpoonGrip * (hand_ - input_.pointer->position);
      input_.pointer->position += move;
      input_.pointer->velocity = move / kStepSecondsF;
    }
    tank_.step(input_);
  }

  void draw(const gfx::Camera& camera, const Frame& frame) override {
    const Particles& particles = tank_.particles();
    const float behind = lab::seconds_behind(frame) * static_cast<float>(tank_.pace());
    const float radius = kParticleShare * tank_.spacing();
    const glm::vec2 inset = glm::min(glm::vec2(radius), 0.5F * tank_.box());
    for (std::size_t index = 0; index < particles.size(); ++index) {
      const glm::vec2 velocity = particles.velocity(index);
      const glm::vec2 position =
          glm::clamp(particles.position(index) - behind * velocity, inset, tank_.box() - inset);
      spheres_.add({in_picture(position), radius, color_of(glm::length(velocity))});
    }
    const float wall = kWallWidth * frame.screen.scale;
    const auto outline = corners(wall * camera.distance * camera.spread().y / camera.area.height());
    for (std::size_t index = 0; index < outline.size(); ++index) {
      lines_.add(outline[index], outline[(index + 1) % outline.size()], wall, palette::kSlate);
    }

    const gfx::Viewport viewport(camera, frame.screen.pixels_per_point, frame.programs);
    haze_.draw(viewport);
    spheres_.flush(viewport);
    lines_.flush(viewport);
  }

  void annotate(const ui::Canvas& canvas, const gfx::Camera& camera) const override {
    if (input_.pointer) {
      lab::encircle(canvas, camera, in_picture(input_.pointer->position), input_.pointer->radius,
                    2.0F, faded(palette::kAmber, 0.8F));
    }
  }

  [[nodiscard]] std::string readout() const override {
    return fmt::format(
        "{}  ·  {}{}", counted(static_cast<int>(tank_.particles().size()), "particle"),
        counted(tank_.substeps(), "substep"),
        tank_.pace() < 1.0
            ? fmt::format("  ·  Slowed to {:.0f}% to stay stable", 100.0 * tank_.pace())
            : "");
  }
  [[nodiscard]] ui::PlotLabels plot_labels() const override {
    return {.left = "energy (kJ/m)", .series = lab::kEnergies};
  }
  [[nodiscard]] ui::Sample sample() const override {
    const double kinetic = tank_.kinetic_energy() / 1000.0;
    const double potential = tank_.potential_energy() / 1000.0;
    return {tank_.time(), {kinetic, potential, kinetic + potential}};
  }
  [[nodiscard]] Report report() const override { return report_of(tank_, seed_, false); }

 private:
  void turn_box(const Settings& settings) {
    const float angle = glm::radians(settings.as<float>(kTilt));
    turn_ = {std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle)};
  }

  [[nodiscard]] glm::vec3 in_picture(glm::vec2 in_box) const {
    return {turn_ * (in_box - 0.5F * tank_.box()), 0.0F};
  }

  [[nodiscard]] std::array<glm::vec3, 4> corners(float margin) const {
    const glm::vec2 corner = tank_.box() + margin;
    return {in_picture({-margin, -margin}), in_picture({corner.x, -margin}), in_picture(corner),
            in_picture({-margin, corner.y})};
  }

  std::uint64_t seed_;
  Tank tank_;
  Input input_;
  glm::vec2 hand_{};
  glm::mat2 turn_{1.0F};

  gfx::Scenery haze_ = gfx::Scenery::haze();
  gfx::Lines lines_;
  gfx::Sprites spheres_ = gfx::Sprites::spheres();
};

constexpr std::array kPresets{
    lab::Preset{"Dam break", ""},
    lab::Preset{"Droplet", "preset=droplet count=2500"},
    lab::Preset{"Flood", "count=4000 box_width=8 box_height=3.5 block_width=2.4 block_height=2.8"},
    lab::Preset{"Honey", "count=600 viscosity=0.6"},
    lab::Preset{"Moon", "preset=droplet count=1500 gravity=1.62"},
};

constexpr lab::Lesson kLesson{
    .explanation =
        "Each particle feels how crowded it is, and pushes its neighbours away when squeezed. That "
        "pressure, with a little viscosity, is enough to splash and then lie level. Stir it, tilt "
        "the "
        "box, or add particles for finer spray.",
    .hint = "Drag to stir  ·  Faster water is paler",
    .parameters = kParameters,
    .presets = kPresets,
    .begin = lab::begin<Sloshing>};

}  // namespace

const lab::Lesson& lesson() { return kLesson; }

Report report_of(const Tank& tank, std::uint64_t seed, bool full) {
  Report report = begin_report("fluid", seed, tank.steps(), tank.hash());
  report["count"] = tank.particles().size();
  report["time"] = tank.time();
  report["substeps"] = tank.substeps();
  report["kinetic"] = tank.kinetic_energy();
  report["potential"] = tank.potential_energy();
  for (std::size_t index = 0; full && index < tank.particles().size(); ++index) {
    report["particles"].push_back(tank.particles().position(index));
  }
  return report;
}

}  // namespace poise::fluid
