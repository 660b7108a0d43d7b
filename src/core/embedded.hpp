#pragma once

#include <string_view>
#include <vector>

namespace poise {

/// The bytes of a shader or asset that the build put into the executable, by file name.
std::string_view embedded(std::string_view name);

/// The same for the levels, by their paths under assets/levels, which the second lists in order.
std::string_view embedded_level(std::string_view name);
std::vector<std::string_view> embedded_level_names();

}  // namespace poise
