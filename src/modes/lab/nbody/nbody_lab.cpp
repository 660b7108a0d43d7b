#include "modes/lab/nbody/nbody_lab.hpp"

#include <fmt/core.h>

#include "core/ease.hpp"
#include "core/text.hpp"
#include "modes/json_vectors.hpp"
#include "modes/lab/nbody/picture.hpp"
#include "modes/lab/picking.hpp"

namespace poise::nbody {
namespace {

// How far from the centre the first view reaches, in the order of Preset.
constexpr std::array kViewRadii{1.75F, 1.75F, 0.75F, 3.0F, 5.2F};
constexpr double kFlungShare = 0.1;  // of the mass that the system began with
constexpr float kFollowSeconds = 0.25F;
constexpr glm::vec3 kUp{0.0F, 1.0F, 0.0F};

/// Summing every pair of a larger crowd would hold up the window for seconds at each step.
constexpr std::size_t kMostSummedDirectly = 40'000;

Settings affordable(Settings settings) {
  if (is_crowd(settings.as<Preset>(kPreset)) &&
      settings.as<std::size_t>(kCount) > kMostSummedDirectly) {
    settings.unset(kMethod);
  }
  return settings;
}

class Orbiting final : public lab::Experiment {
 public:
  Orbiting(std::uint64_t seed, const Settings& settings)
      : seed_(seed), system_(seed, affordable(settings)) {}

  [[nodiscard]] gfx::Camera home_camera(Rect area) const override {
    gfx::Camera camera{.area = area, .target = followed_place() + lag_, .pitch = 0.95F};
    const glm::vec2 spread = camera.spread();
    camera.distance = kViewRadii.at(static_cast<std::size_t>(system_.preset())) /
                      std::min(0.6F * spread.x, spread.y);
    return camera;
  }
  [[nodiscard]] std::optional<glm::vec2> pitch_range() const override { return {{-1.55F, 1.55F}}; }
  [[nodiscard]] glm::vec2 zoom_range() const override { return {0.1F, 30.0F}; }

  void retune(const Settings& settings) override {
    const double softening = system_.softening();
    system_.retune(affordable(settings));
    if (system_.softening() != softening) {
      first_energy_ = energy();  // another law of force has another energy
    }
  }

  void handle(const Drag& drag, const Controls& /*controls*/, const gfx::Camera& camera) override {
    aim_ = drag.held() && !drag.still() ? std::optional(std::pair{drag.start(), drag.now()})
                                        : std::nullopt;
    if (drag.ended() && drag.still()) {
      follow(lab::pick(camera, drag.now(), system_.size(), [this](std::size_t body) {
        return Picture::place_of(system_, body, behind_);
      }));
    } else if (drag.ended()) {
      fling(camera.point_on_plane(drag.start(), kUp), camera.point_on_plane(drag.now(), kUp));
    }
  }

  void step() override {
    system_.step();
    picture_.extend_trails(system_);
    centre_ = system_.centre_of_mass();
  }

  void draw(const gfx::Camera& camera, const Frame& frame) override {
    gfx::Camera caught_up = camera;
    behind_ = system_.dt() * double{1.0F - frame.blend};
    ease(lag_, glm::vec3(), frame.seconds, kFollowSeconds);
    caught_up.target = followed_place() + lag_;
    picture_.draw(system_, behind_, caught_up, frame);
  }

  void annotate(const ui::Canvas& canvas, const gfx::Camera& camera) const override {
    picture_.label(canvas, system_, behind_, camera);
    if (aim_) {
      canvas.disc(aim_->first, canvas.scaled(6.0F), palette::kGreen);
      ui::arrow(canvas, aim_->first, aim_->second, palette::kGreen);
    }
  }

  [[nodiscard]] std::string readout() const override {
    const double drift = first_energy_ != 0.0 ? std::abs(energy() / first_energy_ - 1.0) : 0.0;
    return fmt::format("Energy drift {:.5f}%  ·  Following {}{}", 100.0 * drift,
                       followed_ ? picture_.name_of(system_, *followed_) : "the centre of mass",
                       tree_only() ? "  ·  Too many to sum directly" : "");
  }
  [[nodiscard]] ui::PlotLabels plot_labels() const override {
    return {.time = solar() ? "time (days)" : "time (G = 1)",
            .left = solar() ? "energy (10³³ J)" : "energy",
            .series = lab::kEnergies};
  }
  [[nodiscard]] ui::Sample sample() const override {
    constexpr double kSolarUnit = 5.961e9;  // a solar mass × (AU / day)², in 10³³ J
    const double unit = solar() ? kSolarUnit : 1.0;
    const double kinetic = unit * system_.kinetic();
    const double potential = unit * system_.potential();
    return {system_.time(), {kinetic, potential, kinetic + potential}};
  }

  [[nodiscard]] bool uses(const Parameter& parameter) const override {
    if (&parameter == &kMethod) {
      return !tree_only();
    }
    return &parameter != &kCount || is_crowd(system_.preset());
  }
  [[nodiscard]] double chosen_value(const Parameter& parameter) const override {
    if (&parameter == &kMethod) {
      return static_cast<int>(system_.method());
    }
    return &parameter == &kDt ? system_.dt() : system_.softening();
  }
  [[nodiscard]] std::string_view unit_of(const Parameter& parameter) const override {
    if (!solar()) {
      return "";  // G = 1 leaves nothing to measure in
    }
    return &parameter == &kDt ? "d" : "AU";
  }
  [[nodiscard]] Report report() const override { return report_of(system_, seed_, false); }

 private:
  [[nodiscard]] bool solar() const { return system_.preset() == Preset::solar; }
  [[nodiscard]] bool tree_only() const {
    return system_.size() > kMostSummedDirectly && system_.method() == Method::tree;
  }
  [[nodiscard]] double energy() const { return system_.kinetic() + system_.potential(); }

  [[nodiscard]] glm::vec3 followed_place() const {
    return followed_ ? Picture::place_of(system_, *followed_, behind_)
                     : to_picture(centre_ - behind_ * centre_velocity_);
  }

  void follow(std::optional<std::size_t> body) {
    lag_ += followed_place();
    followed_ = body;
    lag_ -= followed_place();
    if (body) {
      picture_.track(*body);
    }
  }

  /// Left alone, the new body would cover the drag in one second of play.
  void fling(glm::vec3 from, glm::vec3 to) {
    system_.add_body(flung_mass_, from_picture(from),
                     from_picture(to - from) / (kStepsPerSecond * system_.dt()));
    picture_.track(system_.size() - 1);
    first_energy_ = energy();
    lag_ += followed_place();
    centre_ = system_.centre_of_mass();
    centre_velocity_ = system_.bodies().momentum() / system_.bodies().total_mass();
    lag_ -= followed_place();
  }

  std::uint64_t seed_;
  System system_;
  double first_energy_ = energy();
  double flung_mass_ = kFlungShare * system_.bodies().total_mass();
  std::optional<std::pair<glm::vec2, glm::vec2>> aim_;

  std::optional<std::size_t> followed_;  // none: the centre of mass
  glm::dvec3 centre_ = system_.centre_of_mass();
  glm::dvec3 centre_velocity_{};
  glm::vec3 lag_{};  // of the camera behind what it follows; it fades away
  double behind_ = 0.0;
  Picture picture_{system_};
};

constexpr std::array kPresets{
    lab::Preset{"Solar", ""},
    lab::Preset{"Giants", "dt=8", 15.0F},
    lab::Preset{"Binary", "preset=binary"},
    lab::Preset{"Figure 8", "preset=figure_eight"},
    lab::Preset{"Cluster", "preset=plummer"},
    lab::Preset{"Galaxies", "preset=galaxies count=12000"},
};

constexpr lab::Lesson kLesson{
    .explanation =
        "Every body pulls on every other. Kinetic and potential energy trade places while their "
        "total "
        "stays put, so its drift measures the error of the time step. Lengthen the step to see it "
        "grow, or fling in a stray star.",
    .hint =
        "Drag to fling a body  ·  Click one to follow it  ·  Right-drag to orbit, scroll to zoom",
    .parameters = kParameters,
    .presets = kPresets,
    .begin = lab::begin<Orbiting>};

}  // namespace

const lab::Lesson& lesson() { return kLesson; }

Report report_of(const System& system, std::uint64_t seed, bool full) {
  Report report = begin_report("nbody", seed, system.steps(), system.hash());
  report["count"] = system.size();
  report["method"] = kMethodNames.at(static_cast<std::size_t>(system.method()));
  report["dt"] = system.dt();
  report["softening"] = system.softening();
  report["time"] = system.time();
  report["kinetic"] = system.kinetic();
  report["potential"] = system.potential();
  const Bodies& bodies = system.bodies();
  for (std::size_t body = 0; full && body < bodies.size(); ++body) {
    report["bodies"].push_back({{"mass", bodies.mass[body]},
                                {"position", bodies.position[body]},
                                {"velocity", bodies.velocity[body]},
                                {"acceleration", bodies.acceleration[body]}});
  }
  return report;
}

}  // namespace poise::nbody
