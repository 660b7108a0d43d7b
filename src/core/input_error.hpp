#pragma once

#include <stdexcept>

namespace poise {

/// Something the player typed is wrong. The message names the cause; the program exits 2.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace poise
