#pragma once

#include <span>
#include <string_view>

namespace poise {

/// What the help card says about one mode.
struct Help {
  struct Row {
    std::string_view to;
    std::string_view mouse;
    std::string_view prompt;  ///< with commands in braces, for the keys and for a pad
  };

  std::string_view goal;
  std::span<const Row> rows;
  std::string_view more{};  ///< a line under the rows
};

namespace help {
Help classic();
Help puzzle();
Help sandbox();
Help arcade();
Help course();
Help ballast(bool endless);
Help picker();
Help lab(std::string_view explanation, std::string_view hint);
}  // namespace help

}  // namespace poise
