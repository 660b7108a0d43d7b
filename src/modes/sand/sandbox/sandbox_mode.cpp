#include "modes/sand/sandbox/sandbox_mode.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>
#include <glm/trigonometric.hpp>

#include "modes/sand/hud.hpp"
#include "modes/sand/sand_mode.hpp"
#include "modes/sand/sandbox/shelf.hpp"
#include "sim/sand/sandbox.hpp"

namespace poise::sand {
namespace {

constexpr int kMaterialCount = kRealMaterials.size();
constexpr float kTileGap = 4.0F;

class SandboxMode final : public SandMode {
 public:
  explicit SandboxMode(const SceneOptions& options)
      : SandMode(options, {sandbox_level(options.seed, options.settings)}) {}

  void control(const Controls& controls, const ui::Screen& screen) override {
    Controls rest = controls;
    if (const std::optional<Carry> carry = shelf_.follow(rest, screen, game())) {
      steering().hand().carry(*carry);
    }
    SandMode::control(rest, screen);
  }

  void release() override {
    shelf_.let_go();
    SandMode::release();
  }

  [[nodiscard]] Help help() const override { return help::sandbox(); }

 private:
  [[nodiscard]] Status status() const override { return sandbox_status(game()); }

  void draw_panel(const Buttons& offer) override {
    const ui::Canvas& canvas = offer.canvas;
    const SandboxPanel panel(canvas.screen());
    draw_materials(canvas, panel.materials);
    draw_spouts(canvas, panel.spout);
    Rect room = ui::card(canvas, panel.sand);
    draw_sand_left(canvas, room, game());
    draw_grain_counts(canvas, room, game());
    offer(panel.undo, {.label = "Undo", .enabled = table().can_undo()}, Command::undo);
    offer(panel.clear, {.label = "Clear", .lit = game().supply().empty()}, Command::retry);
    if (const std::optional<int> grains = draw_grain_selector(
            canvas, panel.grain, kRealGrainChoices, game().level().grains_per_gram)) {
      table().set_grain(*grains);
    }
    shelf_.draw(canvas, game());
  }

  void draw_materials(const ui::Canvas& canvas, Rect area) {
    ui::caption(canvas, area, "MATERIAL");
    const int chosen = scoop_in_hand() % kMaterialCount;
    for (int index = 0; index < kMaterialCount; ++index) {
      const MaterialTraits& material = traits(kRealMaterials.at(index));
      const Rect tile = area.column(index, kMaterialCount, canvas.scaled(kTileGap));
      if (ui::tile(canvas, tile, "material", index, index == chosen)) {
        steering().hand().take_scoop(scoop_in_hand() - chosen + index);
      }
      Rect room = tile.inset(canvas.scaled(0.75F * ui::kGap));
      canvas.text(room.cut_bottom(canvas.scaled(ui::kCaptionHeight)),
                  fmt::format("{:.0f}°", glm::degrees(std::atan(material.resting_slope))),
                  {ui::Font::caption, palette::kMuted, ui::align::kCentre});
      canvas.text(room.cut_bottom(canvas.scaled(ui::kRowHeight)), material.title,
                  {ui::Font::strong, palette::kText, ui::align::kCentre});
      draw_heap(canvas, room.inset(canvas.scaled(kTileGap)), kRealMaterials.at(index));
    }
  }

  void draw_spouts(const ui::Canvas& canvas, Rect area) {
    ui::caption(canvas, area, "SPOUT");
    const std::array<std::string, 2> labels{"Narrow", "Wide"};
    if (const std::optional<int> spout =
            ui::selector(canvas, area, "spout", labels, scoop_in_hand() / kMaterialCount)) {
      steering().hand().take_scoop(*spout * kMaterialCount + scoop_in_hand() % kMaterialCount);
    }
  }

  Shelf shelf_;
};

}  // namespace

std::unique_ptr<Mode> make_sandbox_mode(const SceneOptions& options) {
  return std::make_unique<SandboxMode>(options);
}

}  // namespace poise::sand
