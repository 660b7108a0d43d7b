#include "modes/sand/picture/grain_sprites.hpp"

#include <algorithm>
#include <utility>

#include "core/timestep.hpp"
#include "gfx/frame.hpp"
#include "modes/sand/picture/colors.hpp"

namespace poise::sand {
namespace {

constexpr float kFixedPerUnit = 512.0F;  // 16 bits span the box to 1/14 of a pixel at 4K
constexpr float kRisesPerColumn = 4.0F;  // the finest grain raises its column by a quarter
constexpr std::size_t kStagedAtOnce = 16384;
constexpr std::size_t kGrainsPerHidden = 8;  // with more hidden sprites, the VBO is refilled
constexpr int kMostEditions = 1 << 15;

// A sprite's place. Resting ones count up from the first bed.
constexpr int kFalling = 0;
constexpr int kRolling = 1;
constexpr int kFirstBed = 2;

std::int16_t kind_of(int place, Material material) {
  return static_cast<std::int16_t>(place * kMaterials.size() + static_cast<std::size_t>(material));
}

int grains_in(std::span<const Layer> layers) {
  int grains = 0;
  for (const Layer layer : layers) {
    grains += layer.grains;
  }
  return grains;
}

/// Whether two columns are the same as far up as the shorter one goes.
bool agree(std::span<const Layer> one, std::span<const Layer> other) {
  const std::size_t shared = std::min(one.size(), other.size());
  if (shared == 0) {
    return true;
  }
  const Layer last = one[shared - 1];
  const Layer others_last = other[shared - 1];
  const bool shorter_ends_there = (last.grains < others_last.grains ? one : other).size() == shared;
  return std::ranges::equal(one.first(shared - 1), other.first(shared - 1)) &&
         last.material == others_last.material && (last == others_last || shorter_ends_there);
}

}  // namespace

GrainSprites::GrainSprites()
    : sprites_({{4, GL_SHORT}}), largest_point_(gfx::largest_point_size()) {}

std::size_t GrainSprites::capacity_for(const Level& level) {
  const std::size_t most = level.grains_in(level.total_grams(), Material::dry);
  return most + most / kGrainsPerHidden;
}

void GrainSprites::draw(const Game& game, const gfx::FlatView& view, gfx::Programs& programs,
                        const Poses& poses, float blend) {
  const std::size_t trays = game.level().beams.size();
  std::array<const Bed*, kMostBeams + 1> all_beds{};
  std::array<glm::vec4, kMostBeams + 1> frames{};
  std::array<glm::vec2, kMostBeams + 1> spans{};
  int first_column = 0;
  for (std::size_t index = 0; index <= trays; ++index) {
    const Bed& bed = (index < trays ? game.box().tray(index) : game.box().floor()).bed();
    const Pose pose = index < trays ? poses[index] : Pose{.origin = {}};
    all_beds[index] = &bed;
    frames[index] = {pose.cos, pose.sin, pose.to_world({0.0F, bed.grid().ground})};
    spans[index] = {first_column, bed.grid().middle()};
    first_column += bed.grid().columns;
  }
  const auto beds = std::span(all_beds).first(trays + 1);
  fit_buffers(game, beds);
  add_resting(beds);
  upload_columns(beds);
  add_moving(game, poses, blend);

  std::array<glm::vec4, kMaterials.size()> looks{};
  std::ranges::transform(kMaterialColors, kMaterials, looks.begin(),
                         [](Color color, const MaterialTraits& material) {
                           return glm::vec4(glm::vec3(color), material.width);
                         });
  const float pitch = beds.front()->grid().pitch;
  glBindTexture(GL_TEXTURE_BUFFER, column_texture_.name());
  programs.use({"grain.vert", "grain.frag"})
      .set("u_frames", std::span<const glm::vec4>(frames))
      .set("u_spans", std::span<const glm::vec2>(spans))
      .set("u_materials", std::span<const glm::vec4>(looks))
      .set("u_to_clip", view.to_clip())
      .set("u_units_per_fixed", 1.0F / kFixedPerUnit)
      .set("u_pitch", pitch)
      .set("u_pitch_pixels", pitch * view.pixels_per_unit())
      .set("u_largest_point", largest_point_);
  sprites_.draw(GL_POINTS, written_);
}

void GrainSprites::fit_buffers(const Game& game, std::span<const Bed* const> beds) {
  if (capacity_ == capacity_for(game.level())) {
    return;
  }
  capacity_ = capacity_for(game.level());
  sprites_.allocate(capacity_);
  resting_ = 0;
  columns_.clear();
  for (const Bed* bed : beds) {
    columns_.resize(columns_.size() + bed->grid().columns);
  }
  uploaded_.assign(columns_.size(), {});
  glBindBuffer(GL_TEXTURE_BUFFER, column_buffer_.name());
  glBufferData(GL_TEXTURE_BUFFER, static_cast<GLsizeiptr>(std::span(columns_).size_bytes()),
               columns_.data(), GL_DYNAMIC_DRAW);
  glBindTexture(GL_TEXTURE_BUFFER, column_texture_.name());
  glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, column_buffer_.name());
}

/// Appends what is new, or starts the VBO afresh if too much of it would then be hidden.
void GrainSprites::add_resting(std::span<const Bed* const> beds) {
  std::size_t grains = 0;
  for (const Bed* bed : beds) {
    grains += bed->grains();
  }
  const std::size_t most = grains + grains / kGrainsPerHidden;
  const auto add_columns = [&] {
    auto uploaded = uploaded_.begin();
    for (int bed = 0; bed < std::ssize(beds); ++bed) {
      for (int column = 0; column < beds[bed]->grid().columns && resting_ <= most; ++column) {
        add_column(*beds[bed], kFirstBed + bed, column, *uploaded++);
      }
    }
  };
  written_ = resting_;
  add_columns();
  if (resting_ > most) {
    for (Uploaded& uploaded : uploaded_) {
      uploaded.layers.clear();
    }
    staged_.clear();
    written_ = resting_ = 0;
    add_columns();
  }
}

void GrainSprites::add_column(const Bed& bed, int place, int column, Uploaded& uploaded) {
  layers_.clear();
  bed.strata().visit(column, [this](Layer layer) { layers_.push_back(layer); });
  std::ranges::reverse(layers_);
  if (!agree(layers_, uploaded.layers)) {
    uploaded.layers.clear();
    uploaded.edition = (uploaded.edition + 1) % kMostEditions;
  }
  int known = grains_in(uploaded.layers);
  if (known >= grains_in(layers_)) {
    return;
  }
  uploaded.layers = layers_;
  int height = 0;
  for (const auto [grains, material] : layers_) {
    const auto rise = static_cast<int>(traits(material).rise() * kRisesPerColumn);
    for (int grain = std::max(known, 0); grain < grains; ++grain, ++resting_) {
      add({static_cast<std::int16_t>(column), static_cast<std::int16_t>(height + grain * rise),
           kind_of(place, material), static_cast<std::int16_t>(uploaded.edition)});
    }
    height += grains * rise;
    known -= grains;
  }
}

/// Sends the span of columns that changed.
void GrainSprites::upload_columns(std::span<const Bed* const> beds) {
  std::size_t first_changed = columns_.size();
  std::size_t end_changed = 0;
  std::size_t index = 0;
  for (const Bed* bed : beds) {
    for (int column = 0; column < bed->grid().columns; ++column, ++index) {
      const glm::vec4 now(bed->base(column), bed->top(column) - bed->base(column),
                          uploaded_[index].edition, 0.0F);
      if (now != std::exchange(columns_[index], now)) {
        first_changed = std::min(first_changed, index);
        end_changed = index + 1;
      }
    }
  }
  if (first_changed < end_changed) {
    const auto changed = std::span(columns_).subspan(first_changed, end_changed - first_changed);
    glBindBuffer(GL_TEXTURE_BUFFER, column_buffer_.name());
    glBufferSubData(GL_TEXTURE_BUFFER, static_cast<GLintptr>(first_changed * sizeof(glm::vec4)),
                    static_cast<GLsizeiptr>(changed.size_bytes()), changed.data());
  }
}

void GrainSprites::add_moving(const Game& game, const Poses& poses, float blend) {
  const auto add_at = [this](glm::vec2 world, int place, Tag tag) {
    const glm::vec2 fixed = world * kFixedPerUnit;
    add({static_cast<std::int16_t>(fixed.x), static_cast<std::int16_t>(fixed.y),
         kind_of(place, tag.material()), static_cast<std::int16_t>(tag.shade() * Tag::kShades)});
  };
  const auto add_rolling = [&](const Pile& pile, Pose pose) {
    const RollingGrains& rolling = pile.rolling();
    for (int index = 0; index < rolling.size(); ++index) {
      const glm::vec2 cell = glm::mix(rolling.last_cell(index), rolling.cell(index), blend);
      add_at(pose.to_world(pile.bed().grid().to_point(cell)), kRolling, rolling.tag[index]);
    }
  };
  for (std::size_t beam = 0; beam < game.level().beams.size(); ++beam) {
    add_rolling(game.box().tray(beam), poses[beam]);
  }
  add_rolling(game.box().floor(), {.origin = {}});

  const FallingGrains& falling = game.box().falling();
  const float rewind = (1.0F - blend) * kStepSecondsF;
  for (int index = 0; index < falling.size(); ++index) {
    add_at(falling.position(index) - falling.velocity(index) * rewind, kFalling,
           falling.tag[index]);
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
  // Only a pass that add_resting then throws away can run past the end.
  if (written_ + staged_.size() <= capacity_) {
    sprites_.write(written_, staged_);
  }
  written_ += staged_.size();
  staged_.clear();
}

}  // namespace poise::sand
