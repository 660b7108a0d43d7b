#include "store/settings_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/input_error.hpp"
#include "store/document.hpp"
#include "store/files.hpp"

namespace poise::store {
namespace {

namespace fs = std::filesystem;

constexpr int kVersion = 1;
constexpr std::string_view kKeyPrefix = "key_";

std::string fresh_text() {
  return fmt::format("# Poise's settings. What is not here has its default.\nversion = {}\n",
                     kVersion);
}

const Parameter* parameter_named(std::string_view name) {
  const auto* const found = std::ranges::find(preference::kAll, name, &Parameter::name);
  return found != preference::kAll.end() ? *found : nullptr;
}

const Node* entry_named(const Node& document, std::string_view name) {
  const auto found = std::ranges::find(document.children, name, &Node::key);
  return found != document.children.end() ? &*found : nullptr;
}

/// As it would be typed after --set. None for a table, a list or a date.
std::optional<std::string> as_typed(const Node& node) {
  if (const auto* number = std::get_if<double>(&node.value)) {
    return fmt::to_string(*number);
  }
  if (const auto* flag = std::get_if<bool>(&node.value)) {
    return fmt::to_string(*flag);
  }
  const auto* text = std::get_if<std::string>(&node.value);
  return text != nullptr ? std::optional(*text) : std::nullopt;
}

std::string string_literal(std::string_view text) {
  std::string literal = "\"";
  for (const char letter : text) {
    const bool plain = letter != '"' && letter != '\\' && static_cast<unsigned char>(letter) >= ' ';
    literal += plain ? std::string(1, letter) : fmt::format("\\u{:04x}", int{letter});
  }
  return literal + '"';
}

std::string literal_of(Assignment assignment) {
  const auto& [parameter, value] = assignment;
  if (parameter->kind == Parameter::Kind::toggle) {
    return fmt::to_string(value != 0.0);
  }
  return parameter->names.empty()
             ? fmt::to_string(value)
             : string_literal(parameter->names[static_cast<std::size_t>(value)]);
}

/// Throws InputError if the file is damaged, and FileError if it is not ours to touch.
void check(const fs::path& file, std::string_view text) {
  const Node document = parse_document(file.filename().string(), text);
  const Node* const entry = entry_named(document, "version");
  const double* const version = entry != nullptr ? std::get_if<double>(&entry->value) : nullptr;
  if (version != nullptr && *version > kVersion) {
    throw FileError(file, "a newer Poise wrote it, so it is left as it is");
  }
  if (version == nullptr || *version != kVersion) {
    fail_at(file.filename().string(), 1, fmt::format("it needs the line version = {}", kVersion));
  }
  for (const Node& node : document.children) {
    if ((parameter_named(node.key) != nullptr || node.key.starts_with(kKeyPrefix)) &&
        !as_typed(node)) {
      fail_at(file.filename().string(), node.line, node.key + " must be a single value");
    }
  }
}

std::size_t start_of_line(std::string_view text, int line) {
  std::size_t offset = 0;
  for (int passed = 1; passed < line; ++passed) {
    offset = text.find('\n', offset) + 1;
  }
  return offset;
}

/// A new entry goes under the version, where it cannot fall into somebody's table.
void put(std::string& text, const std::string& name, const std::string& literal) {
  text += text.ends_with('\n') ? "" : "\n";
  const Node document = parse_document("", text);
  const Node* const old = entry_named(document, name);
  const std::size_t end =
      start_of_line(text, (old != nullptr ? old : entry_named(document, "version"))->last_line + 1);
  const std::size_t start = old != nullptr ? start_of_line(text, old->line) : end;
  text.replace(start, end - start, fmt::format("{} = {}\n", name, literal));
}

}  // namespace

SettingsFile::SettingsFile(fs::path folder) : folder_(std::move(folder)) {
  try {
    if (!folder_.empty()) {
      load();
    }
  } catch (const FileError& error) {
    notices_.push_back(std::string("Settings cannot be read. ") + error.what());
  }
}

void SettingsFile::load() {
  const FolderLock lock(folder_);
  for (const Node& node : parse_document("", read_or_set_aside()).children) {
    const std::string typed = as_typed(node).value_or("");
    if (node.key.starts_with(kKeyPrefix)) {
      bind(node.key.substr(kKeyPrefix.size()), typed);
    } else if (const Parameter* const parameter = parameter_named(node.key)) {
      try {
        set({parameter, parse_value(*parameter, typed)});
      } catch (const InputError& error) {
        notices_.push_back(fmt::format("{}:{}: {}. Its default is used.", file().string(),
                                       node.line, error.what()));
      }
    }
  }
  unsaved_.clear();
  save_due_ = false;
}

std::string SettingsFile::read_or_set_aside() {
  if (std::error_code error; status(file(), error).type() != fs::file_type::not_found) {
    try {
      std::string text = read_start(file(), kMostFileBytes + 1);
      check(file(), text);
      return text;
    } catch (const InputError& damage) {
      notices_.push_back(
          fmt::format("The settings were damaged ({}), and have been set aside as {}",
                      damage.what(), set_aside(file()).string()));
      unsaved_ = chosen_;
    }
  }
  return fresh_text();
}

void SettingsFile::set(Assignment assignment) {
  try_out(assignment);
  const std::string name(assignment.parameter->name);
  chosen_[name] = unsaved_[name] = literal_of(assignment);
  save_due_ = true;
}

void SettingsFile::bind(const std::string& command, const std::string& key) {
  now_.keys[command] = key;
  const std::string name = std::string(kKeyPrefix) + command;
  chosen_[name] = unsaved_[name] = string_literal(key);
  save_due_ = true;
}

void SettingsFile::save() {
  if (!std::exchange(save_due_, false) || folder_.empty()) {
    return;
  }
  try {
    const FolderLock lock(folder_);
    std::string text = read_or_set_aside();
    for (const auto& [name, literal] : unsaved_) {
      put(text, name, literal);
    }
    lock.replace(file(), text);
    unsaved_.clear();
  } catch (const std::runtime_error& error) {
    notices_.push_back(std::string("Settings cannot be saved. ") + error.what());
  }
}

}  // namespace poise::store
