#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "store/document.hpp"

namespace poise::store {

/// Both ends included.
struct Range {
  double min;
  double max;
};

/// Reads typed values from one table of a document, which must outlive it. A key is required unless
/// an `otherwise` is given. Whatever is wrong throws InputError("file:line: cause").
class Table {
 public:
  using Key = std::string_view;
  using Names = std::span<const std::string_view>;

  Table(std::string_view file, Node& node) : file_(file), node_(&node) {}

  [[nodiscard]] bool has(Key key) const;

  /// 10 and 10.0 are the same, for numbers and for wholes.
  [[nodiscard]] double number(Key key, Range range) const;
  [[nodiscard]] double number(Key key, Range range, double otherwise) const;
  [[nodiscard]] int whole(Key key, Range range) const;
  [[nodiscard]] int whole(Key key, Range range, int otherwise) const;
  [[nodiscard]] bool flag(Key key, bool otherwise = false) const;
  [[nodiscard]] std::string text(Key key) const;
  [[nodiscard]] std::string text(Key key, std::string_view otherwise) const;
  /// The lines of a multi-line string, such as a map. `fail_in` blames one of them.
  [[nodiscard]] std::vector<std::string> lines(Key key) const;

  /// The index of the key's text in `names`, as an int or an enum.
  template <typename Choice = int>
  [[nodiscard]] Choice choice(Key key, Names names) const {
    return static_cast<Choice>(index_in(key, names));
  }
  template <typename Choice>
  [[nodiscard]] Choice choice(Key key, Names names, Choice otherwise) const {
    return has(key) ? choice<Choice>(key, names) : otherwise;
  }

  /// `[1, 2.5]`, with from `least` to `most` numbers.
  [[nodiscard]] std::vector<double> numbers(Key key, Range range, int least, int most) const;
  /// `[[1, 2], [3, 4]]`: up to `most` rows, each with one number for each of `columns`.
  [[nodiscard]] std::vector<std::vector<double>> rows(Key key, std::span<const Range> columns,
                                                      int most) const;

  [[nodiscard]] Table table(Key key) const;
  /// `[[key]]` or `key = [{…}, {…}]`. None if the key is absent.
  [[nodiscard]] std::vector<Table> tables(Key key, int most) const;

  /// For rules of the reader's own: blames this table, a key, or one of `lines(key)` or
  /// `rows(key)`, counted from 0.
  [[noreturn]] void fail(std::string_view cause) const;
  [[noreturn]] void fail(Key key, std::string_view cause) const;
  [[noreturn]] void fail_in(Key key, int index, std::string_view cause) const;

  /// Fails at the first key, here or below, that nothing has asked for.
  void refuse_unknown_keys() const;

 private:
  [[nodiscard]] Node* find(Key key) const;
  [[nodiscard]] Node& require(Key key) const;
  [[nodiscard]] int index_in(Key key, Names names) const;
  [[nodiscard]] double number_in(const Node& node, Range range, bool whole) const;
  void expect_list(const Node& node, int least, int most, std::string_view items) const;
  [[noreturn]] void expected(const Node& node, std::string_view wanted) const;

  std::string_view file_;
  Node* node_;
};

}  // namespace poise::store
