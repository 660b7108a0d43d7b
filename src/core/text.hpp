#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Figures as the HUD writes them.
namespace poise {

/// Rounded, with commas between thousands: "1,536,000".
std::string grouped(double number);

/// To three figures, or to the unit where it has more: "0.00125", "−9.8", "4,554".
std::string brief(double number);

/// "1 grain", "1,200 grains".
std::string counted(int count, std::string_view noun);

/// Steps as minutes, seconds and tenths: "1:07.5".
std::string clock_time(std::int64_t steps);

}  // namespace poise
