#include "modes/sand/hud.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "modes/sand/picture/colors.hpp"
#include "modes/sand/status.hpp"
#include "ui/widgets.hpp"

namespace poise::sand {
namespace {

using ui::Canvas;
using ui::Font;

constexpr float kGaugeHeight = 6.0F;

void draw_torque(const Canvas& canvas, Rect area, bool right, const Game& game, std::size_t beam) {
  const bool hidden = game.level().has_mystery();
  const Torque torque = hidden ? Torque{} : game.torque(beam);
  const double value = right ? torque.right : torque.left;
  const float share = value > 0.0 ? static_cast<float>(value / torque.larger()) : 0.0F;
  const Color color = torque.balanced() ? palette::kGreen : palette::kViolet;
  ui::gauge(canvas, area.cut_bottom(canvas.scaled(kGaugeHeight)), right ? 0.0F : 1.0F - share,
            right ? share : 1.0F, color);
  const std::string whose =
      game.level().beams.size() > 1 ? fmt::format("BEAM {} · ", beam_letter(beam)) : "";
  canvas.text(area, whose + (right ? "RIGHT TORQUE" : "LEFT TORQUE"),
              {Font::caption, palette::kMuted, right ? ui::align::kRight : ui::align::kLeft});
  canvas.text(area, hidden ? "?" : grouped(value),
              {Font::title, palette::kText, right ? ui::align::kLeft : ui::align::kRight});
}

}  // namespace

std::string grams(int amount) { return grouped(amount) + " g"; }

void draw_torques(const Canvas& canvas, Rect area, const Game& game, std::size_t beam) {
  for (const int side : {0, 1}) {
    draw_torque(canvas, area.column(side, 2, canvas.scaled(3 * ui::kGap)), side == 1, game, beam);
  }
}

void draw_sand_left(const Canvas& canvas, Rect& room, const Game& game) {
  const int left = game.supply().grams_left();
  ui::value_row(canvas, room, "Sand left", left == 0 ? "Empty" : grams(left),
                left == 0 ? palette::kRed : palette::kSand);
  room.cut_top(canvas.scaled(0.5F * ui::kGap));
  ui::gauge(canvas, room.cut_top(canvas.scaled(kGaugeHeight), canvas.scaled(ui::kGap)), 0.0F,
            static_cast<float>(left) / static_cast<float>(game.level().total_grams()),
            palette::kSand);
}

void draw_grain_counts(const Canvas& canvas, Rect& room, const Game& game) {
  ui::value_row(canvas, room, "Grains poured", grouped(game.grains().poured));
  ui::value_row(canvas, room, "Grains spilled", grouped(game.grains().spilled),
                game.grains().spilled > 0 ? palette::kAmber : palette::kText);
}

void draw_heap(const Canvas& canvas, Rect area, Material material, float opacity) {
  area = area.fit({2.0F, 1.0F});
  const Color color = faded(color_of(material), opacity);
  if (material == Material::gravel) {
    for (const glm::vec2 stone :
         {glm::vec2(0.24F, 0.76F), {0.5F, 0.76F}, {0.76F, 0.76F}, {0.37F, 0.33F}, {0.63F, 0.33F}}) {
      canvas.disc(area.at(stone), 0.24F * area.height(), color);
    }
    return;
  }
  const glm::vec2 peak = area.at({0.5F, 1.0F - traits(material).resting_slope});
  canvas.polygon(std::array{area.at({0.0F, 1.0F}), peak, area.max}, color);
}

std::optional<int> draw_grain_selector(const Canvas& canvas, Rect area,
                                       std::span<const int> choices, int current) {
  ui::caption(canvas, area, "GRAINS PER GRAM");
  std::vector<std::string> labels(choices.size());
  std::ranges::transform(choices, labels.begin(), grouped);
  const auto index = std::ranges::find(choices, current) - choices.begin();
  const std::optional<int> picked =
      ui::selector(canvas, area, "grain", labels, static_cast<int>(index));
  return picked && *picked != index ? std::optional(choices[*picked]) : std::nullopt;
}

}  // namespace poise::sand
