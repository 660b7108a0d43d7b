#include "modes/lab/bounce/bounce_lab.hpp"

#include <fmt/core.h>

#include <deque>
#include <glm/gtc/matrix_transform.hpp>
#include <nlohmann/json.hpp>

#include "gfx/lines.hpp"
#include "gfx/lit_scene.hpp"
#include "gfx/scenery.hpp"
#include "gfx/sprites.hpp"

namespace poise::bounce {
namespace {

constexpr auto kHalfWidth = static_cast<float>(kRoomHalfWidth);
constexpr auto kHeight = static_cast<float>(kRoomHeight);
constexpr float kHalfDepth = 2.0F;
constexpr float kFloorThickness = 0.25F;
constexpr float kHallFloor = -9.0F;
constexpr float kPeakLineLength = 1.6F;
constexpr double kLeastPeakSpacing = 0.32;  // m; any closer and their labels would overlap
constexpr std::size_t kTrailSteps = 45;
constexpr double kMiddlingSpeed = 5.0;  // m/s, for loudness

constexpr std::array kSeries{ui::Series{"height", palette::kCyan},
                             ui::Series{"energy", palette::kAmber, true}};

class Bouncing final : public lab::Experiment {
 public:
  Bouncing(std::uint64_t seed, const Settings& settings) : seed_(seed), ball_(seed, settings) {}

  [[nodiscard]] gfx::Camera home_camera(Rect area) const override {
    gfx::Camera camera{.area = area, .target = {0.0F, 0.42F * kHeight, 0.0F}, .pitch = 0.2F};
    camera.distance =
        1.2F * camera.distance_to_show(std::array<glm::vec3, 2>{
                   {{kHalfWidth, kHeight, 0.0F}, {kHalfWidth, -kFloorThickness, kHalfDepth}}});
    return camera;
  }
  [[nodiscard]] std::optional<glm::vec2> pitch_range() const override { return {{0.0F, 1.2F}}; }
  [[nodiscard]] glm::vec2 zoom_range() const override { return {0.6F, 2.0F}; }

  void retune(const Settings& settings) override { ball_.retune(settings); }

  void handle(const Drag& drag, const Controls& /*controls*/, const gfx::Camera& camera) override {
    input_.hand.reset();
    if (drag.held()) {
      input_.hand = camera.point_on_plane(drag.now(), {0.0F, 0.0F, 1.0F});
    }
  }

  void step() override {
    last_velocity_ = ball_.velocity();
    trail_.emplace_front(ball_.position());
    trail_.resize(std::min(trail_.size(), kTrailSteps));
    ball_.step(input_);
    if (input_.hand) {
      peaks_.clear();
      marking_ = true;
    } else if (last_velocity_.y > 0.0 && ball_.velocity().y <= 0.0) {
      marking_ =
          marking_ && (peaks_.empty() || peaks_.back().y - underside().y > kLeastPeakSpacing);
      if (marking_) {
        peaks_.push_back(underside());
      }
    }
  }

  /// The ball has hit something if it has turned round faster than gravity alone could turn it.
  [[nodiscard]] audio::Sound sound() const override {
    audio::Sound sound;
    if (input_.hand) {
      return sound;
    }
    const auto pan = static_cast<float>(ball_.position().x / kRoomHalfWidth);
    const glm::dvec2 turned = glm::step(last_velocity_ * ball_.velocity(), glm::dvec2(0.0));
    const double impact = glm::length(turned * last_velocity_) - kGravity.max * kStepSeconds;
    sound[audio::Cue::knock] = {.loudness = audio::saturating(impact, kMiddlingSpeed), .pan = pan};
    const double speed = ball_.position().y == kRadius ? std::abs(ball_.velocity().x) : 0.0;
    sound[audio::Texture::roll] = audio::roll_at(speed, kMiddlingSpeed, pan);
    return sound;
  }

  void stand_still() override {
    if (input_.hand) {
      ball_.put(*input_.hand);
      peaks_ = {underside()};
      marking_ = true;
    }
  }

  void draw(const gfx::Camera& camera, const Frame& frame) override {
    const glm::vec3 centre{glm::mix(trail_.front(), glm::vec2(ball_.position()), frame.blend),
                           0.0F};
    const auto radius = static_cast<float>(kRadius);
    const glm::mat4 rolled = glm::rotate(glm::translate(glm::mat4(1.0F), centre),
                                         -centre.x / radius, {0.0F, 0.0F, 1.0F});
    const std::array models{
        gfx::Model{&sphere_, "ball.frag", glm::scale(rolled, glm::vec3(radius)),
                   faded(palette::kViolet, 0.0F)},
        gfx::Model{&floor_, "floor.frag", glm::mat4(1.0F), rgb(0x2b3b5e), gfx::Shadows::takes}};
    const gfx::Lights lights{.shadow_centre = {0.0F, 0.5F * kHeight, 0.0F},
                             .shadow_radius = 1.3F * kHalfWidth,
                             .toward_key = {-0.1F, 0.97F, 0.2F},
                             .glow_position = centre,
                             .glow_reach = 3.0F * radius,
                             .glow_color = frame.look.glow ? 2.0F * palette::kViolet : Color()};
    scene_.cast_shadows(models, lights, frame.look, frame.programs);
    const gfx::Viewport viewport(camera, frame.screen.pixels_per_point, frame.programs);
    hall_.draw(viewport);
    scene_.draw(models, lights, viewport);
    add_guides(frame.screen.scale);
    if (frame.look.sparks) {
      add_trail();
    }
    lines_.flush(viewport);
    glows_.flush(viewport);
  }

  void annotate(const ui::Canvas& canvas, const gfx::Camera& camera) const override {
    for (int metre = 1; metre <= static_cast<int>(kRoomHeight); ++metre) {
      lab::label(canvas, camera, {-kHalfWidth - 0.6F, metre, 0.0F}, fmt::format("{} m", metre),
                 palette::kMuted);
    }
    for (const glm::dvec2 peak : peaks_) {
      lab::label(canvas, camera, {peak.x + 2.3, peak.y, 0.0F}, fmt::format("{:.2f} m", peak.y),
                 palette::kAmber);
    }
  }

  [[nodiscard]] std::string readout() const override {
    return ball_.resting() ? "At rest"
                           : fmt::format("Height {:.2f} m  ·  Speed {:.1f} m/s", underside().y,
                                         glm::length(ball_.velocity()));
  }
  [[nodiscard]] ui::PlotLabels plot_labels() const override {
    return {.left = "height (m)", .right = "energy (J/kg)", .series = kSeries};
  }
  [[nodiscard]] ui::Sample sample() const override {
    return {seconds_in(ball_.steps()), {underside().y, ball_.energy()}};
  }
  [[nodiscard]] Report report() const override { return report_of(ball_, seed_, false); }

 private:
  /// Heights are shown from here, where they fall by exactly the restitution squared.
  [[nodiscard]] glm::dvec2 underside() const { return ball_.position() - glm::dvec2(0.0, kRadius); }

  /// The room's outline, its ruler and the heights reached.
  void add_guides(float scale) {
    lines_.add_box({-kHalfWidth, 0.01F, 0.0F}, {kHalfWidth, kHeight, 0.0F}, 1.5F * scale,
                   faded(palette::kCyan, 0.55F));
    for (int metre = 1; metre < static_cast<int>(kRoomHeight); ++metre) {
      lines_.add({-kHalfWidth, metre, 0.0F}, {kHalfWidth, metre, 0.0F}, scale,
                 faded(palette::kCyan, 0.1F));
    }
    for (const glm::vec2 peak : peaks_) {
      lines_.add({peak, 0.0F}, {peak.x + kPeakLineLength, peak.y, 0.0F}, 1.2F * scale,
                 faded(palette::kAmber, 0.7F));
    }
  }

  /// The ball's place at each recent step.
  void add_trail() {
    for (std::size_t age = 0; age < trail_.size(); ++age) {
      const float fresh = 1.0F - static_cast<float>(age) / kTrailSteps;
      glows_.add({{trail_[age], 0.0F}, 0.12F, faded(palette::kViolet, fresh)});
    }
  }

  std::uint64_t seed_;
  Ball ball_;
  glm::dvec2 last_velocity_{};
  Input input_;
  std::deque<glm::vec2> trail_{ball_.position()};  // newest first
  std::vector<glm::dvec2> peaks_{underside()};
  bool marking_ = true;  // until the peaks come too close together

  gfx::LitScene scene_;
  gfx::Scenery hall_ = gfx::Scenery::hall(kHallFloor, 3.0F);
  gfx::Mesh sphere_ = gfx::Mesh::sphere(40);
  gfx::Mesh floor_ =
      gfx::Mesh::box({-kHalfWidth, -kFloorThickness, -kHalfDepth}, {kHalfWidth, 0.0F, kHalfDepth});
  gfx::Lines lines_;
  gfx::Sprites glows_ = gfx::Sprites::glows();
};

constexpr std::array kPresets{
    lab::Preset{"Earth", ""},
    lab::Preset{"Moon", "gravity=1.62"},
    lab::Preset{"Jupiter", "gravity=24.8"},
    lab::Preset{"Rubber", "restitution=0.92"},
    lab::Preset{"Clay", "restitution=0.15"},
    lab::Preset{"Space", "gravity=0 restitution=0.95"},
};

constexpr lab::Lesson kLesson{
    .explanation =
        "Each bounce keeps a fixed share of the ball's speed: its restitution. Energy goes with "
        "speed squared, so each rise is that share squared of the last. Try the Moon: slower "
        "bounces, but the same heights.",
    .hint = "Drag to grab the ball and throw it  ·  Right-drag to orbit",
    .parameters = kParameters,
    .presets = kPresets,
    .begin = lab::begin<Bouncing>};

}  // namespace

const lab::Lesson& lesson() { return kLesson; }

Report report_of(const Ball& ball, std::uint64_t seed, bool /*full*/) {
  Report report = begin_report("bounce", seed, ball.steps(), ball.hash());
  report["height"] = ball.position().y;
  report["velocity"] = ball.velocity().y;
  report["energy"] = ball.energy();
  report["resting"] = ball.resting();
  return report;
}

}  // namespace poise::bounce
