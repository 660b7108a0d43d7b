#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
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
  std::string_view help;
  std::string_view unit{};
  Kind kind = Kind::real;
  Role role = Role::setup;
  double min = 0.0;
  double max = 1.0;
  std::span<const int> choices{};   ///< where given, the only values allowed
  std::optional<double> initial{};  ///< none: drawn from the seed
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

  /// The chosen value, else the default, else `drawn`.
  [[nodiscard]] double get(const Parameter& parameter, double drawn = 0.0) const;
  [[nodiscard]] bool is_on(const Parameter& parameter) const { return get(parameter) != 0.0; }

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
