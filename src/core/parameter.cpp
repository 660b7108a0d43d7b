#include "core/parameter.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/input_error.hpp"

namespace poise {
namespace {

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
  return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

std::optional<double> to_number(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) {
    text.remove_prefix(1);
  }
  double number = 0.0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc{} && stop == text.data() + text.size() ? std::optional(number)
                                                                   : std::nullopt;
}

bool accepts(const Parameter& parameter, double value) {
  if (!parameter.choices.empty()) {
    return std::ranges::find(parameter.choices, value) != parameter.choices.end();
  }
  const bool in_range = value >= parameter.min && value <= parameter.max;  // false for NaN
  return in_range && (parameter.kind == Parameter::Kind::real || value == std::floor(value));
}

}  // namespace

void Settings::set(Assignment assignment) {
  unset(*assignment.parameter);
  chosen_.push_back(assignment);
}

void Settings::unset(const Parameter& parameter) {
  std::erase_if(chosen_, [&](Assignment chosen) { return chosen.parameter == &parameter; });
}

double Settings::get(const Parameter& parameter, double otherwise) const {
  const auto chosen = std::ranges::find(chosen_, &parameter, &Assignment::parameter);
  return chosen != chosen_.end() ? chosen->value : parameter.initial.value_or(otherwise);
}

bool Settings::changes_rules() const {
  return std::ranges::any_of(chosen_, [](Assignment chosen) {
    return chosen.parameter->role != Parameter::Role::control;
  });
}

std::string describe_range(const Parameter& parameter) {
  if (parameter.kind == Parameter::Kind::toggle) {
    return "true, false, 1 or 0";
  }
  if (!parameter.choices.empty()) {
    return fmt::format("one of {}", fmt::join(parameter.choices, ", "));
  }
  if (!parameter.names.empty()) {
    return fmt::format("one of {}", fmt::join(parameter.names, ", "));
  }
  return fmt::format("a {}number from {} to {}{}{}",
                     parameter.kind == Parameter::Kind::whole ? "whole " : "", parameter.min,
                     parameter.max, parameter.unit.empty() ? "" : " ", parameter.unit);
}

std::string describe_default(const Parameter& parameter) {
  if (!parameter.initial) {
    return std::string(parameter.otherwise);
  }
  return parameter.names.empty()
             ? fmt::to_string(*parameter.initial)
             : std::string(parameter.names[static_cast<std::size_t>(*parameter.initial)]);
}

double parse_value(const Parameter& parameter, std::string_view text) {
  text = trimmed(text);
  if (parameter.kind == Parameter::Kind::toggle && (text == "true" || text == "false")) {
    return text == "true" ? 1.0 : 0.0;
  }
  if (const auto name = std::ranges::find(parameter.names, text); name != parameter.names.end()) {
    return static_cast<double>(name - parameter.names.begin());
  }
  const std::optional<double> number = to_number(text);
  if (!number || !parameter.names.empty() || !accepts(parameter, *number)) {
    throw InputError(
        fmt::format("{} must be {}, not '{}'", parameter.name, describe_range(parameter), text));
  }
  return *number;
}

Assignment parse_assignment(ParameterTable table, std::string_view text) {
  const std::size_t equals = text.find('=');
  const std::string_view key = trimmed(text.substr(0, equals));
  const auto entry = std::ranges::find(table, key, &Parameter::name);
  if (entry == table.end()) {
    std::vector<std::string_view> names(table.size());
    std::ranges::transform(table, names.begin(), &Parameter::name);
    throw InputError(fmt::format("unknown key '{}'; the keys are {}", key, fmt::join(names, ", ")));
  }
  if (equals == std::string_view::npos) {
    throw InputError(fmt::format("{0} needs a value: write {0}=VALUE, where VALUE is {1}", key,
                                 describe_range(**entry)));
  }
  return {*entry, parse_value(**entry, text.substr(equals + 1))};
}

}  // namespace poise
