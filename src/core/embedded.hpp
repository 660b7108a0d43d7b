#pragma once

#include <string_view>

namespace poise {

/// The bytes of a shader or asset that the build put into the executable, by file name.
std::string_view embedded(std::string_view name);

}  // namespace poise
