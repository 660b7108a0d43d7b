#include "ui/prompts.hpp"

namespace poise::ui {

std::string Prompts::of(std::string_view command, Device device) const {
  const auto found = names.find(command);
  if (found == names.end()) {
    return {};
  }
  return device == Device::pad ? found->second.button : found->second.key;
}

std::string Prompts::fill(std::string_view text, Device device) const {
  std::string filled;
  for (std::size_t close = 0; (close = text.find('}')) != std::string_view::npos;) {
    const std::size_t open = text.find('{');
    filled += text.substr(0, open);
    filled += of(text.substr(open + 1, close - open - 1), device);
    text.remove_prefix(close + 1);
  }
  return filled += text;
}

}  // namespace poise::ui
