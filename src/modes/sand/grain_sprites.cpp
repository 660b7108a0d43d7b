#include "modes/sand/grain_sprites.hpp"

#include <algorithm>

#include "core/timestep.hpp"
#include "gfx/frame.hpp"

namespace poise::sand {
namespace {

constexpr float kFixedPerUnit = 512.0F;  // 16 bits span the box to 1/14 of a pixel at 4K
constexpr std::size_t kStagedAtOnce = 16384;
constexpr std::size_t kGrainsPerHidden =
    8;  // more hidden sprites than this and the VBO is refilled

}  // namespace

GrainSprites::GrainSprites()
    : program_({"grain.vert", "grain.frag"}),
      sprites_({{4, GL_SHORT}}),
      largest_point_(gfx::largest_point_size()) {}

std::size_t GrainSprites::capacity_for(const Level& level) {
  return level.total_grains() + level.total_grains() / kGrainsPerHidden;
}

void GrainSprites::draw(const Game& game, const gfx::FlatView& view, Pose pose, float blend) {
  const Box& box = game.box();
  fit_buffers(game);
  note_columns(box);
  add_resting(box);
  add_moving(box, pose, blend);

  glBindTexture(GL_TEXTURE_BUFFER, column_texture_.name());
  program_.use()
      .set("u_column_counts",
           glm::vec2(box.tray().bed().grid().columns, box.floor().bed().grid().columns))
      .set("u_to_clip", view.to_clip())
      .set("u_beam_axis", glm::vec2(pose.cos, pose.sin))
      .set("u_pivot_and_plank", glm::vec2(kPivotHeight, kPlankThickness))
      .set("u_units_per_fixed", 1.0F / kFixedPerUnit)
      .set("u_grain", box.grain_width())
      .set("u_grain_pixels", box.grain_width() * view.pixels_per_unit())
      .set("u_largest_point", largest_point_);
  sprites_.draw(GL_POINTS, written_);
}

void GrainSprites::fit_buffers(const Game& game) {
  if (capacity_ == capacity_for(game.level())) {
    return;
  }
  capacity_ = capacity_for(game.level());
  sprites_.allocate(capacity_);
  resting_ = 0;
  columns_.assign(game.box().tray().bed().grid().columns + game.box().floor().bed().grid().columns,
                  {});
  uploaded_.assign(columns_.size(), 0);
  glBindBuffer(GL_TEXTURE_BUFFER, column_buffer_.name());
  glBufferData(GL_TEXTURE_BUFFER, static_cast<GLsizeiptr>(std::span(columns_).size_bytes()),
               columns_.data(), GL_DYNAMIC_DRAW);
  glBindTexture(GL_TEXTURE_BUFFER, column_texture_.name());
  glTexBuffer(GL_TEXTURE_BUFFER, GL_RG32F, column_buffer_.name());
}

/// Uploads the span of columns that changed, and starts the VBO afresh if too much of it is hidden.
void GrainSprites::note_columns(const Box& box) {
  std::size_t first_changed = columns_.size();
  std::size_t end_changed = 0;
  std::size_t index = 0;
  std::size_t hidden = 0;
  for (const Bed* bed : {&box.tray().bed(), &box.floor().bed()}) {
    for (int column = 0; column < bed->grid().columns; ++column, ++index) {
      const glm::vec2 now(bed->base(column), bed->count(column));
      if (now != std::exchange(columns_[index], now)) {
        first_changed = std::min(first_changed, index);
        end_changed = index + 1;
      }
      hidden += std::max(0, uploaded_[index] - bed->count(column));
    }
  }
  if (first_changed < end_changed) {
    const auto changed = std::span(columns_).subspan(first_changed, end_changed - first_changed);
    glBindBuffer(GL_TEXTURE_BUFFER, column_buffer_.name());
    glBufferSubData(GL_TEXTURE_BUFFER, static_cast<GLintptr>(first_changed * sizeof(glm::vec2)),
                    static_cast<GLsizeiptr>(changed.size_bytes()), changed.data());
  }
  if (hidden > (resting_ - hidden) / kGrainsPerHidden) {
    std::ranges::fill(uploaded_, 0);
    resting_ = 0;
  }
}

void GrainSprites::add_resting(const Box& box) {
  written_ = resting_;
  const auto tray_columns = static_cast<std::size_t>(box.tray().bed().grid().columns);
  for (std::size_t index = 0; index < columns_.size(); ++index) {
    const bool on_tray = index < tray_columns;
    const auto column = static_cast<std::int16_t>(on_tray ? index : index - tray_columns);
    for (int& height = uploaded_[index]; height < static_cast<int>(columns_[index].y); ++height) {
      add({column, static_cast<std::int16_t>(height), on_tray ? Place::on_tray : Place::on_floor,
           0});
    }
  }
  resting_ = written_ + staged_.size();
}

void GrainSprites::add_moving(const Box& box, Pose pose, float blend) {
  const auto add_at = [this](glm::vec2 world, Place place, std::uint8_t shade) {
    const glm::vec2 fixed = world * kFixedPerUnit;
    add({static_cast<std::int16_t>(fixed.x), static_cast<std::int16_t>(fixed.y), place, shade});
  };
  const auto add_rolling = [&](const Pile& pile, auto to_world) {
    const RollingGrains& rolling = pile.rolling();
    for (int index = 0; index < rolling.size(); ++index) {
      const glm::vec2 cell = glm::mix(rolling.last_cell(index), rolling.cell(index), blend);
      add_at(to_world(pile.bed().grid().to_point(cell)), Place::rolling, rolling.shade[index]);
    }
  };
  add_rolling(box.tray(), [pose](glm::vec2 point) { return pose.to_world(point); });
  add_rolling(box.floor(), [](glm::vec2 point) { return point; });

  const FallingGrains& falling = box.falling();
  const float rewind = (1.0F - blend) * kStepSecondsF;
  for (int index = 0; index < falling.size(); ++index) {
    add_at(falling.position(index) - falling.velocity(index) * rewind, Place::falling,
           falling.shade[index]);
  }
  flush();
}

void GrainSprites::add(Sprite sprite) {
  staged_.push_back(sprite);
  if (staged_.size() == kStagedAtOnce) {
    flush();
  }
}

void GrainSprites::flush() {
  sprites_.write(written_, staged_);
  written_ += staged_.size();
  staged_.clear();
}

}  // namespace poise::sand
