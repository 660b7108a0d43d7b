#pragma once

#include <array>
#include <atomic>
#include <optional>

namespace poise {

/// A queue from one thread to one other, in which neither ever waits or allocates.
template <typename Letter, std::size_t Capacity>
class Mailbox {
 public:
  /// A letter that finds it full is lost.
  void post(const Letter& letter) {
    if (posted_ - taken_ < Capacity) {
      letters_[posted_ % Capacity] = letter;
      ++posted_;
    }
  }

  std::optional<Letter> take() {
    if (taken_ == posted_) {
      return std::nullopt;
    }
    const Letter letter = letters_[taken_ % Capacity];
    ++taken_;
    return letter;
  }

 private:
  std::array<Letter, Capacity> letters_{};
  std::atomic<std::size_t> posted_ = 0;
  std::atomic<std::size_t> taken_ = 0;
};

}  // namespace poise
