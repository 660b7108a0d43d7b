#include "store/progress_file.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "store/files.hpp"

namespace poise::store {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

constexpr int kVersion = 1;
constexpr std::size_t kMostBytes = std::size_t{16} * 1024 * 1024;
constexpr int kMostDepth = 32;          // writing JSON recurses
constexpr double kLargestFigure = 1e9;  // fits an int

struct Damaged : std::exception {};

void expect(bool condition) {
  if (!condition) {
    throw Damaged();
  }
}

template <typename Number>
std::optional<Number> figure(const Json& entry, const char* name) {
  if (!entry.contains(name)) {
    return std::nullopt;
  }
  const Json& value = entry[name];
  expect(value.is_number() && std::abs(value.get<double>()) <= kLargestFigure);
  return value.get<Number>();
}

Record record_from(const Json& entry) {
  expect(entry.is_object());
  Record record{.grams = figure<double>(entry, "least_grams"),
                .steps = figure<std::int64_t>(entry, "best_steps"),
                .coins = figure<int>(entry, "most_coins"),
                .score = figure<int>(entry, "best_score"),
                .wins = figure<int>(entry, "wins").value_or(0)};
  if (entry.contains("stars")) {
    const Json& stars = entry["stars"];
    expect(stars.is_array() && stars.size() == record.stars.size() &&
           std::ranges::all_of(stars, &Json::is_boolean));
    stars.get_to(record.stars);
  }
  return record;
}

void write_into(Json& entry, const Record& record) {
  const auto put = [&entry](const char* name, const auto& value) {
    if (value) {
      entry[name] = *value;
    }
  };
  entry["stars"] = record.stars;
  put("least_grams", record.grams);
  put("best_steps", record.steps);
  put("most_coins", record.coins);
  put("best_score", record.score);
  entry["wins"] = record.wins;
}

Json read_document(const fs::path& file) {
  const auto shallow = [](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
    expect(depth <= kMostDepth);
    return true;
  };
  Json document = Json::parse(read_start(file, kMostBytes), shallow, false);
  expect(document.is_object());
  const int version = figure<int>(document, "version").value_or(0);
  if (version > kVersion) {
    throw FileError(file, "a newer Poise wrote it, so it is left as it is");
  }
  expect(version == kVersion && document["records"].is_object());
  return document;
}

Records records_in(const Json& document) {
  Records records;
  for (const auto& [key, entry] : document["records"].items()) {
    records[key] = record_from(entry);
  }
  return records;
}

}  // namespace

SavedProgress update_progress_file(const fs::path& folder, const Records& results) {
  const FolderLock lock(folder);
  const fs::path file = folder / "progress.json";
  Json document{{"version", kVersion}, {"records", Json::object()}};
  SavedProgress saved;
  if (std::error_code error; status(file, error).type() != fs::file_type::not_found) {
    try {
      Json found = read_document(file);
      saved.records = records_in(found);
      document = std::move(found);
    } catch (const Damaged&) {
      saved.notice = fmt::format("The saved progress was damaged, and has been set aside as {}",
                                 set_aside(file).string());
    }
  }
  for (const auto& [key, result] : results) {
    saved.records[key].merge(result);
    write_into(document["records"][key], saved.records[key]);
  }
  if (!results.empty()) {
    lock.replace(file, document.dump(2) + '\n');
  }
  return saved;
}

}  // namespace poise::store
