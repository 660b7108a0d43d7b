#include "app/menu/help_card.hpp"

#include <array>
#include <cctype>

#include "app/menu/sheet.hpp"

namespace poise {
namespace {

using ui::Font;

constexpr float kWidth = 720.0F;
constexpr float kTextWidth = 680.0F;
constexpr float kRowHeight = 25.0F;
constexpr float kButtonWidth = 104.0F;
constexpr std::array kColumnShares{0.33F, 0.22F, 0.26F, 0.19F};

constexpr std::array kInEveryMode{
    Help::Row{"Steer a pointer to any control", "", "{pointer}"},
    Help::Row{"Change mode", "The top bar", "{next_mode},  {previous_mode}"},
    Help::Row{"Pause, settings, quit", "Menu", "{menu}"},
};

using Cells = std::array<std::string, kColumnShares.size()>;

void draw_cells(const ui::Canvas& canvas, Rect row, Cells cells, Font font, Color first,
                Color rest) {
  row = row.inset({canvas.scaled(ui::kGap), 0.0F});
  const float width = row.width();
  for (std::size_t column = 0; column < cells.size(); ++column) {
    std::string& text = cells[column];
    if (!text.empty() && std::islower(static_cast<unsigned char>(text.front())) != 0) {
      text.front() = static_cast<char>(std::toupper(text.front()));
    }
    canvas.text(row.cut_left(kColumnShares[column] * width), text,
                {font, column == 0 ? first : rest});
  }
}

}  // namespace

bool draw_help_card(const ui::Canvas& canvas, std::string_view title, const Help& help) {
  const float gap = canvas.scaled(ui::kGap);
  const float goal_height =
      canvas.paragraph_height(help.goal, Font::body, canvas.scaled(kTextWidth)) + gap;
  const std::size_t lines =
      2 + help.rows.size() + kInEveryMode.size() + (help.more.empty() ? 0 : 1);
  Sheet sheet(canvas,
              {kWidth, Sheet::kFrameHeight + goal_height / canvas.screen().scale + ui::kGap +
                           kRowHeight * static_cast<float>(lines)},
              title);
  const auto next_row = [&] { return sheet.room.cut_top(canvas.scaled(kRowHeight)); };
  canvas.paragraph(sheet.room.cut_top(goal_height), help.goal, {Font::body});
  if (!help.more.empty()) {
    canvas.text(next_row(), canvas.with_keys(help.more), {Font::body, palette::kAmber});
  }
  draw_cells(canvas, next_row(), {"TO", "MOUSE", "KEYS", "GAMEPAD"}, Font::caption, palette::kMuted,
             palette::kMuted);
  bool striped = false;
  for (const std::span<const Help::Row> rows :
       {help.rows, std::span<const Help::Row>(kInEveryMode)}) {
    for (const auto& [to, mouse, prompt] : rows) {
      const Rect row = next_row();
      striped = !striped;
      canvas.fill(row, faded(palette::kControl, striped ? 0.6F : 0.0F), 0.5F * gap);
      draw_cells(
          canvas, row,
          {std::string(to), std::string(mouse), canvas.prompts().fill(prompt, ui::Device::keyboard),
           canvas.prompts().fill(prompt, ui::Device::pad)},
          Font::body, palette::kText, palette::kCyan);
    }
  }
  sheet.room.cut_top(gap);
  canvas.text(next_row(),
              canvas.prompts().fill("{help} this card  ·  {fullscreen} fullscreen  ·  {screenshot} "
                                    "screenshot  ·  {mute} mute  ·  {meter} timings",
                                    ui::Device::keyboard),
              {Font::small, palette::kMuted, ui::align::kCentre});
  return ui::button(canvas, sheet.heading.cut_right(canvas.scaled(kButtonWidth)),
                    {.label = "Close", .key = canvas.with_keys("{back}")});
}

}  // namespace poise
