#include "modes/sand/sandbox/shelf.hpp"

#include <algorithm>
#include <cmath>

#include "modes/sand/hud.hpp"
#include "modes/sand/layout.hpp"
#include "modes/sand/picture/parts.hpp"
#include "ui/widgets.hpp"

namespace poise::sand {
namespace {

constexpr float kPointsPerUnit = 5.0F;  // on the shelf, at scale 1
constexpr float kAwayOpacity = 0.18F;
constexpr float kCarriedOpacity = 0.8F;

const std::vector<Weight>& weights_of(const Game& game) {
  return game.level().beams.front().weights;
}

/// The lightest iron is on the left, and balloons come last.
Rect slot_of(const ui::Screen& screen, const Game& game, int index) {
  const std::vector<Weight>& weights = weights_of(game);
  const auto rank = [&](int one) {
    return std::tuple(weights[one].mass < 0.0, weights[one].mass, one);
  };
  const auto count = static_cast<int>(weights.size());
  int place = 0;
  for (int other = 0; other < count; ++other) {
    place += rank(other) < rank(index) ? 1 : 0;
  }
  return SandboxPanel(screen).slot(place, count);
}

std::optional<int> weight_at(glm::vec2 pointer, const ui::Screen& screen, const Game& game) {
  const glm::vec2 world = Layout(screen).view.to_world(pointer);
  const BeamPlan& plan = game.level().beams.front();
  const Pose pose = game.box().poses().front();
  for (auto index = static_cast<int>(plan.weights.size()); index-- > 0;) {
    const Weight& weight = plan.weights[index];
    const glm::vec2 offset = pose.turn_back(world - middle_of(plan, index, pose));
    const bool on_it =
        !weight.on_shelf && Rect::around({}, glm::vec2(size_of(weight))).contains(offset);
    if (on_it || slot_of(screen, game, index).contains(pointer)) {
      return index;
    }
  }
  return std::nullopt;
}

/// On the ruler's nearest whole mark under the pointer, or none if the plank is not beneath it.
std::optional<float> place_under(glm::vec2 pointer, const ui::Screen& screen, const Game& game) {
  const Layout layout(screen);
  const glm::vec2 local = game.box().poses().front().to_beam(layout.view.to_world(pointer));
  const bool over = layout.playfield.contains(pointer) &&
                    std::abs(local.x) < game.level().beams.front().reach() && local.y > -kLipHeight;
  return over ? std::optional(std::round(local.x)) : std::nullopt;
}

void draw_weight(const ui::Canvas& canvas, glm::vec2 centre, float size, const Weight& weight,
                 float opacity) {
  if (weight.mass < 0.0) {
    canvas.disc(centre, 0.5F * size, faded(kBalloonColor, opacity));
  } else {
    canvas.fill(Rect::around(centre, glm::vec2(size)), faded(palette::kIron, opacity),
                0.08F * size);
  }
}

}  // namespace

std::optional<Carry> Shelf::follow(Controls& controls, const ui::Screen& screen, const Game& game) {
  std::optional<Carry> carry;
  if (!controls.commands.empty()) {
    let_go();  // Undo may put the weights in another order
  }
  std::erase_if(controls.button, [&](Controls::ButtonChange change) {
    if (change.down) {
      held_ = weight_at(change.pointer, screen, game);
    } else if (const std::optional<int> weight = std::exchange(held_, {})) {
      carry = Carry{*weight, place_under(change.pointer, screen, game)};
    }
    return held_.has_value();
  });
  pointer_ = controls.pointer.value_or(pointer_);
  hovered_ = controls.pointer ? weight_at(pointer_, screen, game) : std::nullopt;
  if (held_) {
    controls.pointer.reset();
  }
  return carry;
}

void Shelf::draw(const ui::Canvas& canvas, const Game& game) const {
  const ui::Screen& screen = canvas.screen();
  Rect room = ui::card(canvas, SandboxPanel(screen).shelf);
  ui::caption(canvas, room, "WEIGHTS · DRAG ON AND OFF");
  const std::vector<Weight>& weights = weights_of(game);
  for (int index = 0; index < std::ssize(weights); ++index) {
    const Weight& weight = weights[index];
    Rect slot = slot_of(screen, game, index);
    const Color ink = index == hovered_ ? palette::kCyan : palette::kMuted;
    canvas.text(slot.cut_bottom(canvas.scaled(ui::kCaptionHeight)), label_of(weight),
                {ui::Font::caption, ink, ui::align::kCentre});
    const float size =
        std::min({canvas.scaled(kPointsPerUnit) * size_of(weight), slot.width(), slot.height()});
    draw_weight(canvas, {slot.centre().x, slot.max.y - 0.5F * size}, size, weight,
                weight.on_shelf && index != held_ ? 1.0F : kAwayOpacity);
  }
  if (held_) {
    const gfx::FlatView view = Layout(screen).view;
    const Weight& weight = weights[*held_];
    const float size = size_of(weight) * view.points_per_unit();
    if (const std::optional<float> x = place_under(pointer_, screen, game)) {
      const glm::vec2 foot =
          view.to_window(game.box().poses().front().to_world({*x, kPlankThickness}));
      canvas.line(pointer_, foot, canvas.scaled(1.5F), faded(palette::kAmber, 0.6F));
      canvas.disc(foot, canvas.scaled(3.5F), palette::kAmber);
    }
    draw_weight(canvas, pointer_, size, weight, kCarriedOpacity);
  }
}

}  // namespace poise::sand
