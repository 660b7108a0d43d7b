#include "app/menu/settings_page.hpp"

#include "app/menu/sheet.hpp"
#include "ui/option.hpp"
#include "ui/touch.hpp"

namespace poise {
namespace {

using namespace preference;

constexpr glm::vec2 kSize{640.0F, 468.0F};
constexpr float kTabsHeight = 36.0F;
constexpr float kOptionHeight = 44.0F;
constexpr float kButtonWidth = 124.0F;
constexpr float kTabKeyWidth = 68.0F;
constexpr int kKeysPerColumn = 8;

constexpr std::array kDisplay{&kFullscreen, &kWindowSize, &kVsync, &kFrameCap, &kUiScale};
constexpr std::array kEffects{&kQuality, &kReducedMotion, &kShadows, &kGlow, &kSparks, &kDust};
constexpr std::array kSoundAndFeel{&kVolume, &kMute, &kSensitivity, &kDeadZone};

struct Tab {
  std::string_view title;
  ParameterTable options;  // none on the tab of keys
};

constexpr std::array kTabs{Tab{"Display", kDisplay}, Tab{"Effects", kEffects},
                           Tab{"Sound and feel", kSoundAndFeel}, Tab{"Keys", {}}};

/// They come first in the table.
std::span<const Binding> rebindable() {
  return {bindings().begin(), std::ranges::find(bindings(), "", &Binding::label)};
}

}  // namespace

bool SettingsPage::on_keys() const { return kTabs.at(tab_).options.empty(); }

int SettingsPage::row_count() const {
  return static_cast<int>(on_keys() ? rebindable().size() : kTabs.at(tab_).options.size());
}

void SettingsPage::follow(const Controls& controls, const std::optional<SDL_Keysym>& key) {
  if (listening_) {
    listen(controls, key);
    return;
  }
  for (const glm::ivec2 way : controls.nudges) {
    nudge(way);
  }
  for (const Command command : controls.commands) {
    if (command == Command::next_mode || command == Command::previous_mode) {
      open_tab(tab_ + (command == Command::next_mode ? 1 : -1));
    } else if (command == Command::retry) {
      restore_defaults();
    } else if (command == Command::next || command == Command::toggle_pause) {
      change(1);
    }
  }
}

void SettingsPage::open_tab(int tab) {
  constexpr int kCount = kTabs.size();
  tab_ = (tab + kCount) % kCount;
  row_ = 0;
  listening_ = false;
}

void SettingsPage::nudge(glm::ivec2 way) {
  row_ = (row_ + way.y + row_count()) % row_count();
  if (on_keys()) {
    row_ = std::clamp(row_ + way.x * kKeysPerColumn, row_ % kKeysPerColumn,
                      std::min(row_ % kKeysPerColumn + kKeysPerColumn, row_count() - 1));
  } else if (way.x != 0) {
    change(way.x);
  }
}

void SettingsPage::change(int way) {
  if (on_keys()) {
    listening_ = true;
    refused_ = false;
    return;
  }
  const Parameter& option = *kTabs.at(tab_).options[row_];
  settings_.set({&option, ui::option_beside(option, settings_.now().values.get(option), way)});
}

void SettingsPage::listen(const Controls& controls, const std::optional<SDL_Keysym>& key) {
  if (controls.has(Command::menu) || (!controls.button.empty() && controls.button.front().down) ||
      (!key && controls.has(Command::levels))) {
    listening_ = false;
  } else if (key && (key->scancode < SDL_SCANCODE_LCTRL || key->scancode > SDL_SCANCODE_RGUI)) {
    const store::KeyNames changes =
        Keymap(settings_.now().keys).rebinding(rebindable()[row_].command, *key);
    for (const auto& [command, name] : changes) {
      settings_.bind(command, name);
    }
    listening_ = refused_ = changes.empty();
  }
}

void SettingsPage::restore_defaults() {
  for (const Parameter* option : kTabs.at(tab_).options) {
    settings_.set({option, Settings().get(*option)});
  }
  if (on_keys()) {
    for (const Binding& binding : rebindable()) {
      settings_.bind(std::string(name_of(binding.command)), binding.key);
    }
  }
}

std::string_view SettingsPage::advice() const {
  if (!on_keys()) {
    return kTabs.at(tab_).options[row_]->help;
  }
  if (!listening_) {
    return "Choose one to change it. The arrows always steer as well.";
  }
  return refused_ ? "That key has a fixed use. Press another, or {back} to keep the old one."
                  : "Press the new key, or {back} to keep the old one.";
}

bool SettingsPage::draw(const ui::Canvas& canvas) {
  const float gap = canvas.scaled(ui::kGap);
  Sheet sheet(canvas, kSize, "Settings");
  const auto offer = [&](const char* label, std::string_view prompt) {
    return ui::button(canvas, sheet.heading.cut_right(canvas.scaled(kButtonWidth), gap),
                      {.label = label, .key = canvas.with_keys(prompt)});
  };
  const bool back = offer("Back", "{back}");
  if (offer("Defaults", "{retry}")) {
    restore_defaults();
  }

  Rect tabs = sheet.room.cut_top(canvas.scaled(kTabsHeight), canvas.scaled(ui::kPadding));
  ui::key_cap(canvas, tabs.cut_right(canvas.scaled(kTabKeyWidth), gap).inset({0.0F, 0.75F * gap}),
              canvas.with_keys("{next_mode}  →"), palette::kMuted);
  std::array<std::string, kTabs.size()> titles;
  std::ranges::transform(kTabs, titles.begin(), &Tab::title);
  if (const std::optional<int> tab = ui::selector(canvas, tabs, "tab", titles, tab_)) {
    open_tab(*tab);
  }

  Rect footer = sheet.room.cut_bottom(canvas.scaled(ui::kButtonHeight), gap);
  on_keys() ? draw_keys(canvas, sheet.room) : draw_options(canvas, sheet.room);
  canvas.fill(footer.cut_top(1.0F, gap), palette::kOutline);
  canvas.text(footer, canvas.with_keys(advice()),
              {ui::Font::body, listening_ ? palette::kAmber : palette::kMuted, ui::align::kCentre});
  return back;
}

void SettingsPage::draw_options(const ui::Canvas& canvas, Rect room) {
  for (int index = 0; index < row_count(); ++index) {
    const Parameter& option = *kTabs.at(tab_).options[index];
    const Rect row = room.cut_top(canvas.scaled(kOptionHeight));
    row_ = ui::moved_over(row) ? index : row_;
    const double value = settings_.now().values.get(option);
    const Rect control = ui::option_row(canvas, row, option.label, index == row_);
    if (const std::optional<double> set = ui::option(canvas, control, option, value);
        set && set != value) {
      settings_.set({&option, *set});
    }
  }
}

void SettingsPage::draw_keys(const ui::Canvas& canvas, Rect room) {
  const float height = room.height() / kKeysPerColumn;
  for (int index = 0; index < row_count(); ++index) {
    const Binding& binding = rebindable()[index];
    Rect column = room.column(index / kKeysPerColumn, 2, canvas.scaled(ui::kGap));
    column.cut_top(height * static_cast<float>(index % kKeysPerColumn));
    const Rect row = column.cut_top(height);
    const ui::Touch hand = ui::touch(row, "key", index);
    row_ = hand.clicked || (hand.moved_over && !listening_) ? index : row_;
    if (hand.clicked) {
      change(1);
    }
    const bool waiting = listening_ && index == row_;
    ui::key_cap(canvas, ui::option_row(canvas, row, binding.label, index == row_),
                waiting ? "Press a key"
                        : canvas.prompts().of(name_of(binding.command), ui::Device::keyboard),
                waiting ? palette::kAmber : palette::kText);
  }
}

}  // namespace poise
