#include "core/text.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/timestep.hpp"

namespace poise {

std::string grouped(double number) {
  const auto size = static_cast<std::uint64_t>(std::llround(std::abs(number)));
  return fmt::format("{}{}", number < 0.0 && size > 0 ? "−" : "", fmt::group_digits(size));
}

std::string brief(double number) {
  if (std::abs(number) >= 100.0 && std::abs(number) < 1e9) {
    return grouped(number);
  }
  return fmt::format("{}{:.3g}", number < 0.0 ? "−" : "", std::abs(number));
}

std::string counted(int count, std::string_view noun) {
  return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : "s");
}

std::string clock_time(std::int64_t steps) {
  const std::int64_t tenths = steps * 10 / kStepsPerSecond;
  return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

}  // namespace poise
