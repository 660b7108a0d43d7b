#include "modes/scene.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "modes/level.hpp"

namespace poise {

Report begin_report(std::string_view mode, std::uint64_t seed, std::int64_t step,
                    std::uint64_t hash) {
  // The hash is text because many JSON readers keep only 53 bits of a number.
  return {{"mode", mode}, {"seed", seed}, {"step", step}, {"hash", fmt::format("{:016x}", hash)}};
}

Report with_level(Report report, const SceneOptions& options) {
  if (options.level) {
    report["level"] = options.level->info.name;
    report["title"] = options.level->info.title;
  }
  return report;
}

std::string as_line(const Report& report) {
  // A level's name comes from its file's, which need not be UTF-8.
  return report.dump(-1, ' ', false, Report::error_handler_t::replace) + '\n';
}

}  // namespace poise
