#include "store/files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <memory>
#include <thread>

#include "core/hasher.hpp"
#include "store/system_calls.hpp"

namespace poise::store {
namespace {

namespace fs = std::filesystem;

// A copy that hangs while it holds the lock must not keep this one from quitting.
constexpr std::chrono::seconds kLongestWaitForLock{5};
constexpr std::chrono::milliseconds kLockPoll{2};

struct Closer {
  void operator()(std::FILE* stream) const { std::fclose(stream); }
};
using Stream = std::unique_ptr<std::FILE, Closer>;

[[noreturn]] void fail_with_errno(const fs::path& file) {
  throw FileError(file, std::generic_category().message(errno));
}

int open_folder(const fs::path& folder) {
  std::error_code error;
  create_directories(folder, error);
  if (error) {
    throw FileError(folder, error.message());
  }
  const int descriptor = system_calls::open_lock(folder);
  if (descriptor < 0) {
    fail_with_errno(folder);
  }
  return descriptor;
}

}  // namespace

FileError::FileError(const fs::path& file, std::string_view cause)
    : std::runtime_error(fmt::format("{}: {}", file.string(), cause)) {}

FileStamp FileStamp::of(const fs::path& file) {
  std::error_code error;
  return {file, fs::exists(file, error), last_write_time(file, error), file_size(file, error)};
}

std::string read_start(const fs::path& file, std::size_t most) {
  std::error_code error;
  if (!is_regular_file(file, error)) {
    throw FileError(file, error ? error.message() : "not a plain file");
  }
  const Stream stream(system_calls::open_stream(file, false));
  if (!stream) {
    fail_with_errno(file);
  }
  std::string bytes(std::min<std::uintmax_t>(most, file_size(file, error)), '\0');
  bytes.resize(std::fread(bytes.data(), 1, bytes.size(), stream.get()));
  if (std::ferror(stream.get()) != 0) {
    fail_with_errno(file);
  }
  return bytes;
}

FolderLock::FolderLock(const fs::path& folder) : descriptor_(open_folder(folder)) {
  const auto deadline = std::chrono::steady_clock::now() + kLongestWaitForLock;
  while (system_calls::held_by_another(descriptor_)) {
    if (std::chrono::steady_clock::now() > deadline) {
      close(descriptor_);
      throw FileError(folder, "another copy of Poise holds it");
    }
    std::this_thread::sleep_for(kLockPoll);
  }
}

FolderLock::~FolderLock() { close(descriptor_); }

void FolderLock::replace(const fs::path& file, std::string_view bytes) const {
  const fs::path draft = fs::path(file) += ".new";
  Stream stream(system_calls::open_stream(draft, true));
  if (!stream || std::fwrite(bytes.data(), 1, bytes.size(), stream.get()) != bytes.size() ||
      std::fflush(stream.get()) != 0 || !system_calls::flush_to_disk(fileno(stream.get()))) {
    fail_with_errno(file);
  }
  stream.reset();  // Windows renames no open file
  std::error_code error;
  fs::rename(draft, file, error);
  if (error) {
    throw FileError(file, error.message());
  }
  system_calls::flush_to_disk(descriptor_);  // so that the new name outlasts a power cut too
}

fs::path set_aside(const fs::path& file) {
  std::error_code error;
  fs::path aside;
  for (int number = 1; aside.empty() || exists(aside, error); ++number) {
    aside = fs::path(file) += fmt::format(".damaged-{}", number);
  }
  rename(file, aside, error);
  if (error) {
    throw FileError(file, "damaged, and cannot be set aside: " + error.message());
  }
  return aside;
}

std::string safe_file_name(std::string_view text) {
  constexpr std::size_t kLongestName = 200;
  std::string name;
  Hasher digest;
  for (const char letter : text) {
    const bool plain =
        (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '-';
    name +=
        plain ? std::string(1, letter) : fmt::format("%{:02x}", static_cast<unsigned char>(letter));
    digest.add(static_cast<unsigned char>(letter));
  }
  return name.size() <= kLongestName
             ? name
             : fmt::format("{}{:016x}", name.substr(0, kLongestName), digest.value());
}

}  // namespace poise::store
