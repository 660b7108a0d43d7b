#include "store/progress.hpp"

#include <utility>

#include "store/files.hpp"

namespace poise::store {
namespace {

constexpr std::size_t kMostAttachmentBytes = std::size_t{16} * 1024 * 1024;

void merge_into(Records& records, const Records& results) {
  for (const auto& [key, result] : results) {
    records[key].merge(result);
  }
}

std::filesystem::path place_of(std::string_view kind, std::string_view key) {
  return std::filesystem::path(kind) / safe_file_name(key);
}

}  // namespace

Progress::Progress(std::filesystem::path folder) : folder_(std::move(folder)) {
  save_records();  // with nothing to save, that reads them
  std::error_code already_told;
  create_directory(levels_folder(), already_told);
  saver_ = std::thread(&Progress::keep_saving, this);
}

Progress::~Progress() {
  if (saver_.joinable()) {
    {
      const std::scoped_lock lock(mutex_);
      closing_ = true;
      save_due_ = save_due_ || !unsaved_.empty();  // one last try, if a save has failed
    }
    wake_.notify_one();
    saver_.join();
  }
}

Record Progress::best(std::string_view key) const {
  const std::scoped_lock lock(mutex_);
  const auto record = records_.find(key);
  return record != records_.end() ? record->second : Record{};
}

void Progress::add(const std::string& key, const Record& result) {
  const std::scoped_lock lock(mutex_);
  records_[key].merge(result);
  unsaved_[key].merge(result);
  save_due_ = true;
  wake_.notify_one();
}

void Progress::attach(std::string_view kind, std::string_view key, std::string bytes) {
  const std::scoped_lock lock(mutex_);
  attachments_[place_of(kind, key)] = bytes;
  unsaved_attachments_[place_of(kind, key)] = std::move(bytes);
  save_due_ = true;
  wake_.notify_one();
}

std::optional<std::string> Progress::attachment(std::string_view kind, std::string_view key) const {
  const std::filesystem::path place = place_of(kind, key);
  if (const std::scoped_lock lock(mutex_); attachments_.contains(place)) {
    return attachments_.at(place);
  }
  try {
    return folder_.empty() ? std::nullopt
                           : std::optional(read_start(folder_ / place, kMostAttachmentBytes));
  } catch (const FileError&) {
    return std::nullopt;
  }
}

std::vector<std::string> Progress::take_notices() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(notices_, {});
}

void Progress::tell(std::string notice) {
  const std::scoped_lock lock(mutex_);
  notices_.push_back(std::move(notice));
}

void Progress::keep_saving() {
  std::unique_lock lock(mutex_);
  while (true) {
    wake_.wait(lock, [this] { return save_due_ || closing_; });
    if (!std::exchange(save_due_, false)) {
      return;
    }
    lock.unlock();
    save_records();
    save_attachments();
    lock.lock();
  }
}

void Progress::save_records() {
  std::unique_lock lock(mutex_);
  const Records results = std::exchange(unsaved_, {});
  lock.unlock();
  try {
    SavedProgress saved = update_progress_file(folder_, results);
    lock.lock();
    if (saved.notice.empty()) {
      records_ = std::move(saved.records);  // with what other copies have added
      merge_into(records_, unsaved_);
    } else {
      notices_.push_back(std::move(saved.notice));
      unsaved_ = records_;  // all that this run knows goes into the new file
      for (const auto& [key, result] : results) {
        unsaved_[key].wins -= result.wins;  // which has these already
      }
      save_due_ = !unsaved_.empty();
    }
  } catch (const FileError& error) {
    lock.lock();
    merge_into(unsaved_, results);  // the next save tries them again
    notices_.push_back(std::string("Progress cannot be saved. ") + error.what());
  }
}

void Progress::save_attachments() {
  std::unique_lock lock(mutex_);
  const auto attachments = std::exchange(unsaved_attachments_, {});
  lock.unlock();
  for (const auto& [place, bytes] : attachments) {
    try {
      FolderLock(folder_ / place.parent_path()).replace(folder_ / place, bytes);
    } catch (const FileError& error) {
      tell(std::string("A file could not be saved. ") + error.what());
    }
  }
}

}  // namespace poise::store
