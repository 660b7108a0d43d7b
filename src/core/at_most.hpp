#pragma once

#include <glm/geometric.hpp>

namespace poise {

/// `vector`, shortened to `length` if it is longer.
template <typename Vector>
Vector at_most(Vector vector, typename Vector::value_type length) {
  const auto actual = glm::length(vector);
  return actual > length ? vector * (length / actual) : vector;
}

}  // namespace poise
