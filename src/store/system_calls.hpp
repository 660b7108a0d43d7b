#pragma once

#include <cerrno>
#include <cstdio>
#include <filesystem>

// What saving needs and standard C++ lacks, for Windows and for POSIX. A failure sets errno.
#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <sys/locking.h>
#include <sys/stat.h>

namespace poise::store::system_calls {

inline std::FILE* open_stream(const std::filesystem::path& file, bool to_write) {
  return _wfopen(file.c_str(), to_write ? L"wb" : L"rb");
}

/// A folder cannot be locked here, so a file in it stands for it.
inline int open_lock(const std::filesystem::path& folder) {
  return _wopen((folder / ".lock").c_str(), _O_RDWR | _O_CREAT | _O_NOINHERIT,
                _S_IREAD | _S_IWRITE);
}

/// Takes the lock, unless it returns true.
inline bool held_by_another(int lock) {
  return _locking(lock, _LK_NBLCK, 1) != 0 && errno == EACCES;
}

inline bool flush_to_disk(int descriptor) { return _commit(descriptor) == 0; }

}  // namespace poise::store::system_calls

#else

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace poise::store::system_calls {

inline std::FILE* open_stream(const std::filesystem::path& file, bool to_write) {
  return std::fopen(file.c_str(), to_write ? "wb" : "rb");
}

inline int open_lock(const std::filesystem::path& folder) {
  return open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

/// Takes the lock, unless it returns true.
inline bool held_by_another(int lock) {
  return flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

inline bool flush_to_disk(int descriptor) { return fsync(descriptor) == 0; }

}  // namespace poise::store::system_calls

#endif
