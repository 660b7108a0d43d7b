#include "store/table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <sstream>

namespace poise::store {
namespace {

template <typename Kind>
bool is(const Node& node) {
  return std::holds_alternative<Kind>(node.value);
}

std::string describe(const Node& node) {
  if (is<double>(node)) {
    return fmt::to_string(std::get<double>(node.value));
  }
  if (is<bool>(node)) {
    return fmt::to_string(std::get<bool>(node.value));
  }
  if (is<std::string>(node)) {
    return fmt::format("the text \"{:.40}\"", std::get<std::string>(node.value));
  }
  if (is<Node::Array>(node)) {
    return fmt::format("a list of {}", node.children.size());
  }
  return is<Node::Table>(node) ? "a table" : "a date";
}

/// Whether the two differ only in case and within two neighbouring letters.
bool is_slip_for(std::string_view typed, std::string_view key) {
  constexpr std::size_t kShortestGuessed = 4;  // shorter keys are all alike
  const auto same = [](unsigned char a, unsigned char b) {
    return std::tolower(a) == std::tolower(b);
  };
  const auto head = std::ranges::mismatch(typed, key, same).in1 - typed.begin();
  const auto tail =
      std::ranges::mismatch(typed.rbegin(), typed.rend(), key.rbegin(), key.rend(), same).in1 -
      typed.rbegin();
  return key.size() >= kShortestGuessed &&
         std::max(std::ssize(typed), std::ssize(key)) - head - tail <= 2;
}

bool was_asked_for(const Node& table, const Node& child) {
  return std::ranges::find(table.asked_for, child.key) != table.asked_for.end();
}

}  // namespace

Node* Table::find(Key key) const {
  if (std::ranges::find(node_->asked_for, key) == node_->asked_for.end()) {
    node_->asked_for.emplace_back(key);
  }
  const auto child = std::ranges::find(node_->children, key, &Node::key);
  return child == node_->children.end() ? nullptr : &*child;
}

Node& Table::require(Key key) const {
  if (Node* const node = find(key)) {
    return *node;
  }
  for (const Node& child : node_->children) {
    if (!was_asked_for(*node_, child) && is_slip_for(child.key, key)) {
      fail_at(file_, child.line,
              fmt::format("the key '{}' is missing; is '{}' meant to be it?", key, child.key));
    }
  }
  fail(fmt::format("the key '{}' is missing{}{}", key, node_->key.empty() ? "" : " from this ",
                   node_->key));
}

void Table::expected(const Node& node, std::string_view wanted) const {
  fail_at(file_, node.line, fmt::format("{} must be {}, not {}", node.key, wanted, describe(node)));
}

double Table::number_in(const Node& node, Range range, bool whole) const {
  const double* const value = std::get_if<double>(&node.value);
  const bool in_range = value != nullptr && *value >= range.min && *value <= range.max;  // no NaN
  if (!in_range || (whole && *value != std::floor(*value))) {
    expected(node,
             fmt::format("a {}number from {} to {}", whole ? "whole " : "", range.min, range.max));
  }
  return *value;
}

void Table::expect_list(const Node& node, int least, int most, std::string_view items) const {
  const auto count = std::ssize(node.children);
  if (!is<Node::Array>(node) || count < least || count > most) {
    expected(node, least == most ? fmt::format("a list of {} {}", most, items)
                                 : fmt::format("a list of {} to {} {}", least, most, items));
  }
}

bool Table::has(Key key) const { return find(key) != nullptr; }

double Table::number(Key key, Range range) const { return number_in(require(key), range, false); }

double Table::number(Key key, Range range, double otherwise) const {
  return has(key) ? number(key, range) : otherwise;
}

int Table::whole(Key key, Range range) const {
  return static_cast<int>(number_in(require(key), range, true));
}

int Table::whole(Key key, Range range, int otherwise) const {
  return has(key) ? whole(key, range) : otherwise;
}

bool Table::flag(Key key, bool otherwise) const {
  const Node* const node = find(key);
  if (node != nullptr && !is<bool>(*node)) {
    expected(*node, "true or false");
  }
  return node != nullptr ? std::get<bool>(node->value) : otherwise;
}

std::string Table::text(Key key) const {
  const Node& node = require(key);
  if (!is<std::string>(node)) {
    expected(node, "text in quotes");
  }
  return std::get<std::string>(node.value);
}

std::string Table::text(Key key, std::string_view otherwise) const {
  return has(key) ? text(key) : std::string(otherwise);
}

std::vector<std::string> Table::lines(Key key) const {
  std::vector<std::string> lines;
  std::istringstream stream(text(key));  // the parser has turned CRLF into LF
  for (std::string line; std::getline(stream, line);) {
    lines.push_back(line);
  }
  return lines;
}

int Table::index_in(Key key, Names names) const {
  const Node& node = require(key);
  const auto name = is<std::string>(node)
                        ? std::ranges::find(names, std::get<std::string>(node.value))
                        : names.end();
  if (name == names.end()) {
    expected(node, fmt::format("one of \"{}\"", fmt::join(names, "\", \"")));
  }
  return static_cast<int>(name - names.begin());
}

std::vector<double> Table::numbers(Key key, Range range, int least, int most) const {
  const Node& list = require(key);
  expect_list(list, least, most, "numbers");
  std::vector<double> numbers(list.children.size());
  std::ranges::transform(list.children, numbers.begin(),
                         [&](const Node& item) { return number_in(item, range, false); });
  return numbers;
}

std::vector<std::vector<double>> Table::rows(Key key, std::span<const Range> columns,
                                             int most) const {
  const Node& list = require(key);
  expect_list(list, 0, most, "lists");
  const auto width = static_cast<int>(columns.size());
  std::vector<std::vector<double>> rows;
  for (const Node& row : list.children) {
    expect_list(row, width, width, "numbers");
    std::vector<double>& numbers = rows.emplace_back(columns.size());
    for (int column = 0; column < width; ++column) {
      numbers[column] = number_in(row.children[column], columns[column], false);
    }
  }
  return rows;
}

Table Table::table(Key key) const {
  Node& node = require(key);
  if (!is<Node::Table>(node)) {
    expected(node, "a table");
  }
  return {file_, node};
}

std::vector<Table> Table::tables(Key key, int most) const {
  std::vector<Table> tables;
  if (Node* const list = find(key)) {
    expect_list(*list, 0, most, fmt::format("tables, each written [[{}]]", key));
    for (Node& item : list->children) {
      if (!is<Node::Table>(item)) {
        expected(item, "a table");
      }
      tables.emplace_back(file_, item);
    }
  }
  return tables;
}

void Table::fail(std::string_view cause) const { fail_at(file_, node_->line, cause); }

void Table::fail(Key key, std::string_view cause) const {
  const Node* const node = find(key);
  fail_at(file_, (node != nullptr ? node : node_)->line, cause);
}

void Table::fail_in(Key key, int index, std::string_view cause) const {
  const Node& node = require(key);
  if (const auto* const string = std::get_if<std::string>(&node.value)) {
    // Counted from the end, as a line break right after the opening quotes is not in the text.
    const int breaks = static_cast<int>(std::ranges::count(*string, '\n'));
    fail_at(file_, std::max(node.line, node.last_line - std::max(breaks - index, 0)), cause);
  }
  const bool listed = index >= 0 && index < std::ssize(node.children);
  fail_at(file_, listed ? node.children[index].line : node.line, cause);
}

// NOLINTNEXTLINE(misc-no-recursion): a document's depth is bounded
void Table::refuse_unknown_keys() const {
  for (Node& child : node_->children) {
    if (is<Node::Table>(*node_) && !was_asked_for(*node_, child)) {
      fail_at(file_, child.line,
              fmt::format("unknown key '{:.40}'; the keys here are {}", child.key,
                          fmt::join(node_->asked_for, ", ")));
    }
    Table(file_, child).refuse_unknown_keys();
  }
}

}  // namespace poise::store
