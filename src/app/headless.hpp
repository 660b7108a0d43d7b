#pragma once

#include <ostream>

#include "app/request.hpp"

namespace poise {

/// `poise sim`: writes one JSON object per line.
void simulate(const SimRequest& request, std::ostream& out);

}  // namespace poise
