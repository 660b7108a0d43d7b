#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>

#include "store/record.hpp"

namespace poise::store {

using Records = std::map<std::string, Record, std::less<>>;

struct SavedProgress {
  Records records;     ///< all that the file now holds
  std::string notice;  ///< for the player, if a damaged file was set aside
};

/// Merges `results` into the folder's progress file as it is now, under the folder's lock, keeping
/// fields that it does not know. With no results it only reads. Throws FileError, and then the
/// file is as it was.
SavedProgress update_progress_file(const std::filesystem::path& folder, const Records& results);

}  // namespace poise::store
