#include "modes/tilt/board/spirit_level.hpp"

#include <fmt/core.h>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "ui/widgets.hpp"

namespace poise::tilt {

void draw_spirit_level(const ui::Canvas& canvas, Rect area, glm::vec2 slope, double steepest) {
  Rect room = ui::card(canvas, area);
  Rect heading = room;
  canvas.text(heading.cut_top(canvas.scaled(ui::kCaptionHeight)),
              fmt::format("{:.0f}°", glm::degrees(glm::length(slope))),
              {ui::Font::strong, palette::kText, ui::align::kRight});
  ui::caption(canvas, room, "SPIRIT LEVEL");
  const glm::vec2 centre = room.centre();
  const float radius = 0.5F * room.fit({1.0F, 1.0F}).width() - canvas.scaled(2.0F);
  const float bubble = 0.2F * radius;
  const float hair = canvas.scaled(1.0F);
  const Color ink = faded(palette::kGreen, 0.35F);

  canvas.disc(centre, radius, rgb(0x0d2a2c));
  canvas.ring(centre, radius, 3.0F * hair, palette::kSlate);
  canvas.ring(centre, 0.62F * radius, hair, ink);
  canvas.ring(centre, 1.3F * bubble, hair, faded(palette::kGreen, 0.8F));
  for (const glm::vec2 way : {glm::vec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
    canvas.line(centre + 1.3F * bubble * way, centre + 0.94F * radius * way, hair, ink);
  }
  const glm::vec2 place = centre - slope / static_cast<float>(steepest) * (radius - 1.2F * bubble);
  canvas.disc(place, bubble, faded(palette::kGreen, 0.85F));
  canvas.disc(place - 0.32F * bubble, 0.26F * bubble, faded(palette::kWhite, 0.8F));
}

}  // namespace poise::tilt
