#include "store/document.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>

#include "core/input_error.hpp"

namespace poise::store {
namespace {

int line_at(std::string_view text, std::size_t offset) {
  return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

void check_size(std::string_view file, std::string_view text) {
  if (text.size() > kMostFileBytes) {
    fail_at(file, line_at(text, kMostFileBytes),
            fmt::format("the file is larger than the limit of {} bytes", kMostFileBytes));
  }
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    if (end - start > kMostLineBytes) {
      fail_at(file, line_at(text, start),
              fmt::format("the line is longer than the limit of {} bytes", kMostLineBytes));
    }
    start = end + 1;
  }
}

/// The offset just after the string that opens at `start`, in any of TOML's four kinds of quotes.
std::size_t end_of_string(std::string_view text, std::size_t start) {
  const char quote = text[start];
  const std::string triple(3, quote);
  const bool multi_line = text.substr(start).starts_with(triple);
  for (std::size_t at = start + (multi_line ? triple.size() : 1); at < text.size(); ++at) {
    if (quote == '"' && text[at] == '\\') {
      ++at;
    } else if (multi_line && text.substr(at).starts_with(triple)) {
      return std::min(text.find_first_not_of(quote, at), text.size());
    } else if (!multi_line && (text[at] == quote || text[at] == '\n')) {
      return at + 1;
    }
  }
  return text.size();
}

/// toml++ recurses once for each bracket and for each part of a dotted key.
void check_nesting(std::string_view file, std::string_view text) {
  int brackets = 0;
  int parts = 1;
  for (std::size_t at = 0; at < text.size();) {
    const char letter = text[at];
    const auto is_one_of = [letter](std::string_view letters) {
      return letters.find(letter) != std::string_view::npos;
    };
    brackets += static_cast<int>(is_one_of("[{")) - static_cast<int>(is_one_of("]}"));
    parts = is_one_of("=,\n") ? 1 : parts + static_cast<int>(letter == '.');
    if (std::max(brackets, parts) > kMostNesting) {
      fail_at(file, line_at(text, at),
              fmt::format("nested deeper than the limit of {} levels", kMostNesting));
    }
    if (is_one_of("\"'")) {
      at = end_of_string(text, at);
    } else {
      at = letter == '#' ? text.find('\n', at) : at + 1;
    }
  }
}

// NOLINTNEXTLINE(misc-no-recursion): check_nesting has bounded the depth
Node convert(const toml::node& source, std::string_view key) {
  Node node{.key = std::string(key),
            .line = std::max(1, static_cast<int>(source.source().begin.line)),
            .last_line = static_cast<int>(source.source().end.line)};
  if (const toml::table* table = source.as_table()) {
    for (const auto& [name, child] : *table) {
      node.children.push_back(convert(child, name.str()));
    }
    std::ranges::stable_sort(node.children, {}, &Node::line);
  } else if (const toml::array* array = source.as_array()) {
    node.value = Node::Array{};
    for (const toml::node& child : *array) {
      node.children.push_back(convert(child, key));
    }
  } else if (const auto* whole = source.as_integer()) {
    node.value = static_cast<double>(whole->get());
  } else if (const auto* real = source.as_floating_point()) {
    node.value = real->get();
  } else if (const auto* flag = source.as_boolean()) {
    node.value = flag->get();
  } else if (const auto* text = source.as_string()) {
    node.value = text->get();
  } else {
    node.value = Node::Date{};
  }
  return node;
}

}  // namespace

void fail_at(std::string_view file, int line, std::string_view cause) {
  throw InputError(fmt::format("{}:{}: {}", file, line, cause));
}

Node parse_document(std::string_view file, std::string_view text) {
  check_size(file, text);
  if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
    fail_at(file, line_at(text, zero), "this is not UTF-8 text; save the file as UTF-8");
  }
  check_nesting(file, text);
  try {
    return convert(toml::parse(text), "");
  } catch (const toml::parse_error& error) {
    fail_at(file, std::max(1, static_cast<int>(error.source().begin.line)), error.description());
  }
}

}  // namespace poise::store
