#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// A TOML file as a plain tree, so that only document.cpp has to compile toml++.
namespace poise::store {

// Far above any real level, and far below what would overflow the parser's stack.
inline constexpr std::size_t kMostFileBytes = std::size_t{256} * 1024;
inline constexpr std::size_t kMostLineBytes = 4096;
inline constexpr int kMostNesting = 8;  // open brackets, and parts of a dotted key

struct Node {
  struct Array {};
  struct Table {};
  struct Date {};

  std::variant<Table, Array, Date, bool, double, std::string> value{};
  std::string key{};  ///< an array's items have the array's
  int line = 1;
  int last_line = 1;
  std::vector<Node> children{};          ///< in the file's order
  std::vector<std::string> asked_for{};  ///< the keys that a reader has looked for in this table
};

/// Throws InputError("file:line: cause").
[[noreturn]] void fail_at(std::string_view file, int line, std::string_view cause);

/// Checks the limits, then parses. `file` is only for errors.
Node parse_document(std::string_view file, std::string_view text);

}  // namespace poise::store
