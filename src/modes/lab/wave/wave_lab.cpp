#include "modes/lab/wave/wave_lab.hpp"

#include <fmt/core.h>

#include <cmath>
#include <glm/gtc/constants.hpp>
#include <nlohmann/json.hpp>

#include "core/ease.hpp"
#include "core/text.hpp"
#include "gfx/lines.hpp"
#include "gfx/scenery.hpp"
#include "gfx/sprites.hpp"

namespace poise::wave {
namespace {

constexpr auto kEnd = static_cast<float>(kHalfLength);
constexpr float kSideRoom = 1.2F;       // m beyond each end, for the scale
constexpr float kHighestShare = 0.62F;  // of the picture's half height, for the highest wave
constexpr float kRescaleSeconds = 0.15F;

constexpr std::array kSeries{ui::Series{"bead", palette::kText}};

class Waving final : public lab::Experiment {
 public:
  Waving(std::uint64_t seed, const Settings& settings) : seed_(seed), rope_(seed, settings) {}

  [[nodiscard]] gfx::Camera home_camera(Rect area) const override {
    gfx::Camera camera{.area = area};
    camera.distance = (kEnd + kSideRoom) / camera.spread().x;
    return camera;
  }

  void retune(const Settings& settings) override { rope_.retune(settings); }

  void handle(const Drag& drag, const Controls& /*controls*/, const gfx::Camera& camera) override {
    if (drag.held() || drag.began()) {
      bead_x_ = std::clamp(camera.point_under(drag.now()).x, -kEnd, kEnd);
    }
  }

  void step() override { rope_.step(); }

  void draw(const gfx::Camera& camera, const Frame& frame) override {
    ease(range_, wanted_range(), frame.seconds, kRescaleSeconds);
    stretch_ = kHighestShare * camera.distance * camera.spread().y / range_;
    seconds_ = -lab::seconds_behind(frame);
    const float scale = frame.screen.scale;

    add_grid(scale);
    if (two_waves()) {
      add_curve(rope_.waves()[0], 1.5F * scale, faded(palette::kViolet, 0.75F));
      add_curve(rope_.waves()[1], 1.5F * scale, faded(palette::kGreen, 0.55F));
    }
    add_curve(rope_, 4.5F * scale, palette::kCyan);
    const glm::vec3 bead = place(bead_x_, rope_.at(bead_x_, seconds_));
    lines_.add(place(bead_x_, -range_), place(bead_x_, range_), scale, faded(palette::kText, 0.3F));
    spheres_.add({bead, -9.0F * scale, palette::kText});

    const gfx::Viewport viewport(camera, frame.screen.pixels_per_point, frame.programs);
    haze_.draw(viewport);
    lines_.flush(viewport);
    spheres_.flush(viewport);
  }

  void annotate(const ui::Canvas& canvas, const gfx::Camera& camera) const override {
    for (int x = -10; x <= 10; x += 5) {
      lab::label(canvas, camera, place(x, -1.1F * range_), fmt::format("{} m", grouped(x)),
                 palette::kMuted);
    }
    for (const int y : {-1, 0, 1}) {
      const float height = static_cast<float>(y) * wanted_range();
      lab::label(canvas, camera, place(-kEnd - 0.6F * kSideRoom, height), grouped(height),
                 palette::kMuted);
    }

    // From a crest of the first wave to the next, riding along with them. A wave so long that two
    // crests are not always in view is marked between its troughs in the meantime.
    const Sine& sine = rope_.waves()[0];
    const double half = 0.5 * sine.wavelength();
    const double any_crest =
        (sine.phase + sine.speed * seconds_ + glm::half_pi<double>()) / sine.frequency;
    const double crest =
        std::remainder(any_crest + half, 2.0 * half > kHalfLength ? half : 2.0 * half) - half;
    const double peak = sine.at(crest, seconds_);
    const double height = peak + std::copysign(0.1 * double{range_}, peak);
    const auto from = camera.to_window(place(crest, height));
    const auto to = camera.to_window(place(crest + sine.wavelength(), height));
    if (from && to) {
      ui::dimension(canvas, *from, *to, "wavelength", palette::kAmber);
    }
  }

  [[nodiscard]] std::string readout() const override {
    const Sine& sine = rope_.waves()[0];
    return fmt::format(
        "{} {:.2f} m  ·  {}  ·  Crests move at {:.2f} m/s",
        two_waves() ? "The violet wave: length" : "Wavelength", sine.wavelength(),
        sine.speed > 0.0 ? fmt::format("Period {:.2f} s", sine.period()) : "No period",
        sine.speed / sine.frequency);
  }
  [[nodiscard]] ui::PlotLabels plot_labels() const override {
    return {.left = "the bead's height (m)", .series = kSeries};
  }
  [[nodiscard]] ui::Sample sample() const override {
    return {seconds_in(rope_.steps()), {rope_.at(bead_x_)}};
  }
  [[nodiscard]] double period() const override { return rope_.waves()[0].period(); }
  [[nodiscard]] bool uses(const Parameter& parameter) const override {
    return two_waves() || (&parameter != &kSecondFrequency && &parameter != &kSecondSpeed);
  }
  [[nodiscard]] Report report() const override { return report_of(rope_, seed_, false); }

 private:
  [[nodiscard]] bool two_waves() const { return rope_.waves()[1].amplitude > 0.0; }

  /// In m: room for one wave at its highest, and more only if two need it.
  [[nodiscard]] float wanted_range() const {
    const double highest = rope_.waves()[0].amplitude + rope_.waves()[1].amplitude;
    return static_cast<float>(highest > kAmplitude.max ? 2.0 * kAmplitude.max : kAmplitude.max);
  }

  [[nodiscard]] glm::vec3 place(double x, double y) const {
    return {x, y * double{stretch_}, 0.0F};
  }

  void add_grid(float scale) {
    const auto ink = [](int metre) { return faded(palette::kMuted, metre == 0 ? 0.45F : 0.1F); };
    for (int x = -10; x <= 10; ++x) {
      lines_.add(place(x, -range_), place(x, range_), scale, ink(1));
    }
    const auto rows = static_cast<int>(range_ + 0.01F);
    for (int y = -rows; y <= rows; ++y) {
      lines_.add(place(-kEnd, y), place(kEnd, y), scale, ink(y));
    }
  }

  void add_curve(const auto& shape, float width, Color color) {
    const auto point = [&](int index) {
      return place(Rope::x_of(index), shape.at(Rope::x_of(index), seconds_));
    };
    glm::vec3 last = point(0);
    for (int index = 1; index < kPoints; ++index) {
      const glm::vec3 next = point(index);
      lines_.add(std::exchange(last, next), next, width, color);
    }
  }

  std::uint64_t seed_;
  Rope rope_;
  float bead_x_ = 1.0F;  // not on a node of the standing wave
  float range_ = wanted_range();
  float stretch_ = 1.0F;  // of heights in the picture
  double seconds_ = 0.0;  // from the last step to the frame

  gfx::Scenery haze_ = gfx::Scenery::haze();
  gfx::Lines lines_;
  gfx::Sprites spheres_ = gfx::Sprites::spheres();
};

constexpr std::array kPresets{
    lab::Preset{"Travel", ""},
    lab::Preset{"Standing", "second=1"},
    lab::Preset{"Beats", "frequency=4 speed=4 second=1 second_frequency=4.7 second_speed=5"},
};

constexpr lab::Lesson kLesson{.explanation =
                                  "The shape y = A·sin(f·x − speed·t) travels, but the bead only "
                                  "moves up and down. Add an equal "
                                  "wave going the other way and the sum stands still; drag the "
                                  "bead to a point that never moves. "
                                  "Two nearly equal waves make beats.",
                              .hint = "Drag to move the bead",
                              .parameters = kParameters,
                              .presets = kPresets,
                              .begin = lab::begin<Waving>};

}  // namespace

const lab::Lesson& lesson() { return kLesson; }

Report report_of(const Rope& rope, std::uint64_t seed, bool full) {
  Report report = begin_report("wave", seed, rope.steps(), rope.hash());
  report["wavelength"] = rope.waves()[0].wavelength();
  report["period"] = rope.waves()[0].period();  // JSON writes infinity as null
  for (int index = 0; full && index < kPoints; ++index) {
    report["points"].push_back({Rope::x_of(index), rope.at(Rope::x_of(index))});
  }
  return report;
}

}  // namespace poise::wave
