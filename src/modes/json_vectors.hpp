#pragma once

#include <glm/fwd.hpp>
#include <nlohmann/json.hpp>

/// Writes GLM's vectors into reports as arrays.
template <glm::length_t Length, typename Number>
struct nlohmann::adl_serializer<glm::vec<Length, Number>> {
  static void to_json(auto& json, const glm::vec<Length, Number>& vector) {
    for (glm::length_t axis = 0; axis < Length; ++axis) {
      json.push_back(vector[axis] + Number{0});  // adding zero turns -0 into 0
    }
  }
};
