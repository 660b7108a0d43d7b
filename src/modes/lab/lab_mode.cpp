#include <array>
#include <nlohmann/json.hpp>

#include "modes/buttons.hpp"
#include "modes/lab/experiment.hpp"
#include "modes/lab/layout.hpp"
#include "modes/lab/orbit.hpp"
#include "modes/lab/presets.hpp"
#include "ui/slider.hpp"
#include "ui/widgets.hpp"

namespace poise::lab {
namespace {

constexpr std::array kSpeeds{0.1, 0.25, 1.0, 2.0, 4.0};
constexpr int kRealTime = 2;  // in kSpeeds

/// What every lab has: pause, single step, speed, reset, presets, sliders, a plot and a camera.
class LabMode final : public Mode {
 public:
  LabMode(const Lesson& lesson, const SceneOptions& options)
      : lesson_(lesson), seed_(options.seed), settings_(options.settings) {
    restart();
  }

  void control(const Controls& controls, const ui::Screen& screen) override {
    for (const Command command : controls.commands) {
      if (command == Command::toggle_pause) {
        paused_ = !paused_;
      } else if (command == Command::single_step) {
        paused_ = true;
        step();
      } else if (command == Command::retry || command == Command::reset) {
        restart_due_ = true;
      }
    }
    if (restart_due_) {
      restart();
    }
    const Rect picture = layout(screen).picture;
    drag_.follow(controls, picture);
    orbit_.follow(controls, picture, screen.scale);
    experiment_->handle(drag_, controls, orbit_.camera(*experiment_, picture));
    if (paused_) {
      experiment_->stand_still();
    }
  }

  void release() override { drag_.let_go(); }
  [[nodiscard]] bool timed() const override { return false; }
  [[nodiscard]] double pace() const override { return paused_ ? 0.0 : kSpeeds.at(speed_); }

  audio::Sound step() override {
    experiment_->step();
    plot_.add(experiment_->sample());
    return experiment_->sound();
  }

  void draw(const Frame& frame) override {
    const Rect picture = layout(frame.screen).picture;
    orbit_.advance(*experiment_, picture, frame.seconds);
    Frame shown = frame;
    shown.blend = paused_ ? 1.0F : frame.blend;
    experiment_->draw(orbit_.camera(*experiment_, picture), shown);
  }

  void hud(const ui::Canvas& canvas, const Frame& frame, std::vector<Command>& pressed) override {
    const Layout places = layout(frame.screen);
    draw_over_picture(canvas, places.picture);
    Rect room = ui::card(canvas, places.explanation);
    ui::caption(canvas, room, "WHAT IS GOING ON");
    room.cut_top(canvas.scaled(0.5F * ui::kGap));
    canvas.paragraph(room, lesson_.explanation, {ui::Font::body});
    plot_.draw(canvas, places.plot, experiment_->plot_labels(), experiment_->period());

    offer_settings(canvas, places.settings);
    offer_presets(canvas, places.presets);
    std::array<std::string, kSpeeds.size()> speeds{"0.1×", "¼×", "1×", "2×", "4×"};
    speed_ = ui::selector(canvas, places.speed, "speed of time", speeds, speed_).value_or(speed_);
    const Buttons offer{canvas, pressed};
    offer(places.pause, {.label = paused_ ? "Play" : "Pause", .lit = paused_},
          Command::toggle_pause);
    offer(places.step, {.label = "Step"}, Command::single_step);
    offer(places.reset, {.label = "Restart"}, Command::retry);
  }

  [[nodiscard]] Help help() const override { return help::lab(lesson_.explanation, lesson_.hint); }
  [[nodiscard]] Report report() const override { return experiment_->report(); }

 private:
  [[nodiscard]] Layout layout(const ui::Screen& screen) const {
    return {screen, static_cast<int>(lesson_.presets.size())};
  }

  void restart() {
    experiment_.reset();  // first, so that two large ones never exist at once
    experiment_ = lesson_.begin(seed_, settings_);
    preset_ = preset_matching(lesson_, settings_);
    plot_.clear();
    plot_.add(experiment_->sample());
    restart_due_ = false;
  }

  void draw_over_picture(const ui::Canvas& canvas, Rect picture) const {
    canvas.clipped(picture,
                   [&] { experiment_->annotate(canvas, orbit_.camera(*experiment_, picture)); });
    ui::picture_frame(canvas, picture);
    Rect room = picture.inset(canvas.scaled(ui::kGap));
    ui::tag(canvas, room.cut_top(canvas.scaled(ui::kTagHeight)), experiment_->readout(),
            {ui::Font::strong});
    ui::tag(canvas, room.cut_bottom(canvas.scaled(ui::kTagHeight)), canvas.with_keys(lesson_.hint),
            {ui::Font::small, faded(palette::kText, 0.75F)});
  }

  void offer_presets(const ui::Canvas& canvas, Rect area) {
    ui::caption(canvas, area, "PRESETS");
    std::vector<std::string> titles;
    for (const Preset& preset : lesson_.presets) {
      titles.emplace_back(preset.title);
    }
    if (const std::optional<int> picked =
            ui::selector(canvas, area, "presets", titles, preset_, ui::kChoicesPerRow)) {
      settings_ = settings_of(lesson_.presets[*picked], lesson_.parameters);
      orbit_ = Orbit(lesson_.presets[*picked].zoom);
      restart_due_ = true;
    }
  }

  void offer_settings(const ui::Canvas& canvas, Rect area) {
    const auto offered = [this](const Parameter* parameter) {
      return parameter->name != "preset" && experiment_->uses(*parameter);
    };
    const auto rows = static_cast<float>(std::ranges::count_if(lesson_.parameters, offered));
    const float margins = canvas.scaled(2.0F * ui::kGap);
    const float pitch =
        std::min(canvas.scaled(ui::kSettingHeight + ui::kGap), (area.height() - margins) / rows);
    Rect room = ui::card(canvas, area.cut_top(margins + rows * pitch));
    for (const Parameter* parameter : lesson_.parameters) {
      if (!offered(parameter)) {
        continue;
      }
      const Rect slot = room.cut_top(pitch);
      const Rect row = Rect::around(
          slot.centre(), {slot.width(), std::min(pitch, canvas.scaled(ui::kSettingHeight))});
      const double value = settings_.get(*parameter, experiment_->chosen_value(*parameter));
      Parameter shown = *parameter;
      shown.unit = experiment_->unit_of(*parameter);
      if (const std::optional<ui::Edit> edit = ui::setting(canvas, row, shown, value)) {
        apply(*parameter, *edit);
      }
    }
  }

  /// A live parameter acts while its slider moves; any other starts the lab again when it is let
  /// go.
  void apply(const Parameter& parameter, ui::Edit edit) {
    if (parameter.role == Parameter::Role::live) {
      settings_.set({&parameter, edit.value});
      experiment_->retune(settings_);
      preset_ = preset_matching(lesson_, settings_);
    } else if (edit.finished) {
      settings_.set({&parameter, edit.value});
      restart_due_ = true;
    }
  }

  const Lesson& lesson_;
  std::uint64_t seed_;
  Settings settings_;
  std::unique_ptr<Experiment> experiment_;
  ui::Plot plot_;
  Orbit orbit_;
  Drag drag_;
  int preset_ = -1;
  int speed_ = kRealTime;
  bool paused_ = false;
  bool restart_due_ = false;
};

}  // namespace

std::unique_ptr<Mode> make_mode(const Lesson& lesson, const SceneOptions& options) {
  return std::make_unique<LabMode>(lesson, options);
}

}  // namespace poise::lab
