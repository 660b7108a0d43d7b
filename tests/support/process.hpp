#pragma once

#include <sys/types.h>

#include <chrono>
#include <filesystem>
#include <functional>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "support/folder.hpp"

namespace poise::test {

using Words = std::vector<std::string>;

/// Splits at spaces.
Words words(const std::string& text);

/// Polls until `condition` holds. False if it never does, however patient a busy machine needs.
bool eventually(const std::function<bool()>& condition);

/// A child in a folder of its own, with no display but the one in `environment` (NAME=VALUE).
/// It does not outlive this object.
class Process {
 public:
  explicit Process(const Words& command, const Words& environment = {});
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  [[nodiscard]] bool running();
  /// The exit status, or -1 if a signal ended it.
  int wait();
  /// Sends SIGTERM and waits.
  int terminate();

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_.path(); }
  [[nodiscard]] std::string out() const { return read_file(streams_.path() / "out"); }
  [[nodiscard]] std::string err() const { return read_file(streams_.path() / "err"); }
  /// The most memory that it has held so far, or 0 once it has ended.
  [[nodiscard]] double peak_bytes() const;
  /// The processor time of all its threads so far.
  [[nodiscard]] double cpu_seconds() const;

 private:
  void reap(int options);

  TemporaryFolder folder_;
  TemporaryFolder streams_;
  pid_t id_ = 0;
  std::optional<int> status_;
};

/// The command that starts the built game with `arguments`.
Words poise_command(const std::string& arguments);

/// The lines that `poise sim ARGUMENTS` prints. Throws if it fails.
std::vector<nlohmann::json> simulate(const std::string& arguments);

}  // namespace poise::test
