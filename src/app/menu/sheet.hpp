#pragma once

#include "ui/widgets.hpp"

namespace poise {

/// The card that each page of the menu is drawn on.
struct Sheet {
  /// What its title and margins take of `size`, at scale 1.
  static constexpr float kFrameHeight = 80.0F;

  Sheet(const ui::Canvas& canvas, glm::vec2 size, std::string_view title) {
    constexpr float kTitleHeight = 36.0F;
    constexpr glm::vec2 kMargin{8.0F, 10.0F};  // inside a card's own
    const ui::Screen& screen = canvas.screen();
    const Rect free{{}, {screen.size.x, screen.stage.max.y}};  // above any notice
    room = ui::card(canvas, Rect::around(free.centre(), size * screen.scale), palette::kSlate)
               .inset(kMargin * screen.scale);
    heading = room.cut_top(canvas.scaled(kTitleHeight), canvas.scaled(ui::kGap));
    canvas.text(heading, title, {ui::Font::title});
  }

  Rect heading;
  Rect room;
};

}  // namespace poise
