#include "app/level_watch.hpp"

#include "core/input_error.hpp"
#include "modes/mode_table.hpp"

namespace poise {
namespace {

constexpr std::chrono::milliseconds kLookPeriod{250};

}  // namespace

std::shared_ptr<const Level> LevelWatch::load(const std::filesystem::path& file) {
  watched_ = store::FileStamp::of(file);
  news_ = "";
  try {
    return read_level(store::LevelFile::load(file));
  } catch (const InputError& error) {
    news_ = error.what();
    return nullptr;
  }
}

std::shared_ptr<const Level> LevelWatch::poll(const Level* shown) {
  if (const store::FileStamp stamp = shown != nullptr ? shown->info.source : store::FileStamp{};
      stamp != shown_) {
    watched_ = shown_ = stamp;
    news_ = "";
  }
  const auto now = std::chrono::steady_clock::now();
  if (watched_.file.empty() || now < next_look_) {
    return nullptr;
  }
  next_look_ = now + kLookPeriod;
  const store::FileStamp stamp = store::FileStamp::of(watched_.file);
  return stamp.exists && stamp != watched_ ? load(stamp.file) : nullptr;
}

}  // namespace poise
