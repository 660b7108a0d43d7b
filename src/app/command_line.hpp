#pragma once

#include "app/request.hpp"

namespace poise {

/// Throws InputError.
Request parse_command_line(int argc, const char* const* argv);

}  // namespace poise
