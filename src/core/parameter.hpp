#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace poise {

/// A value that a player can set. Parsing, validation, help and widgets all read this one entry.
struct Parameter {
  enum class Kind : std::uint8_t { real, whole, toggle };
  enum class Role : std::uint8_t {
    setup,    ///< fixed once the scene has started
    live,     ///< may also change while it runs
    control,  ///< part of the player's input
  };

  std::string_view name;
  std::string_view label{};  ///< on its slider or selector; none if it has none
  std::string_view help;
  std::string_view unit{};
  Kind kind = Kind::real;
  Role role = Role::setup;
  double min = 0.0;
  double max = 1.0;
  std::span<const int> choices{};             ///< where given, the only values allowed
  std::span<const std::string_view> names{};  ///< where given, what is typed for 0, 1, 2…
  bool logarithmic = false;                   ///< on its slider
  std::optional<double> initial{};
  std::string_view otherwise = "drawn from the seed";  ///< for help, where there is no `initial`
};

using ParameterTable = std::span<const Parameter* const>;

struct Assignment {
  const Parameter* parameter;
  double value;
};

/// The values a player chose, over their parameters' defaults.
class Settings {
 public:
  void set(Assignment assignment);
  void unset(const Parameter& parameter);

  /// The chosen value, else the parameter's initial one, else `otherwise`.
  [[nodiscard]] double get(const Parameter& parameter, double otherwise = 0.0) const;
  /// The same as a float, an int or an enum.
  template <typename Value>
  [[nodiscard]] Value as(const Parameter& parameter, double otherwise = 0.0) const {
    using Number = std::conditional_t<std::is_enum_v<Value>, int, Value>;
    return static_cast<Value>(static_cast<Number>(get(parameter, otherwise)));
  }
  [[nodiscard]] bool is_on(const Parameter& parameter) const { return get(parameter) != 0.0; }
  /// Whether anything but a control has been chosen.
  [[nodiscard]] bool changes_rules() const;

 private:
  std::vector<Assignment> chosen_;
};

/// What `parameter` accepts, such as "a number from 0 to 1000 g".
std::string describe_range(const Parameter& parameter);

std::string describe_default(const Parameter& parameter);

/// Reads the same under every locale. Throws InputError, naming the parameter and its range.
double parse_value(const Parameter& parameter, std::string_view text);

/// Reads KEY=VALUE. Throws InputError.
Assignment parse_assignment(ParameterTable table, std::string_view text);

}  // namespace poise
