#include "store/course_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "store/map_key.hpp"

namespace poise::store {
namespace {

// No block or sweeper's tip can then cross half a ball in one step.
constexpr Range kBlockSpeed{5, 300};
constexpr Range kSweeperCells{1, 4};
constexpr Range kSweeperSeconds{2, 60};
constexpr Range kGateSeconds{0, 60};
constexpr Range kMedalSeconds{0.1, 3600};

std::optional<tilt::Medals> read_medals(const Table& table) {
  if (!table.has("medals")) {
    return std::nullopt;
  }
  const std::vector<double> times = table.numbers("medals", kMedalSeconds, 3, 3);
  if (!std::ranges::is_sorted(times, std::greater())) {
    table.fail("medals", "medals are seconds for bronze, silver and gold, the longest first");
  }
  return tilt::Medals{times[0], times[1], times[2]};
}

}  // namespace

std::shared_ptr<const tilt::Course> read_course(const Table& table) {
  tilt::CourseSettings settings;
  settings.gate_seconds = table.number("gate_seconds", kGateSeconds, settings.gate_seconds);
  settings.block_speed = table.number("block_speed", kBlockSpeed, settings.block_speed);
  settings.sweeper_cells = table.number("sweeper_cells", kSweeperCells, settings.sweeper_cells);
  settings.sweeper_seconds =
      table.number("sweeper_seconds", kSweeperSeconds, settings.sweeper_seconds);
  tilt::Course course =
      read_map(table, [&](const std::string& map) { return tilt::Course(map, settings); });
  course.coins_needed = table.whole("coins_needed", {0, static_cast<double>(course.coins.size())},
                                    course.coins_needed);
  course.medals = read_medals(table);
  return std::make_shared<const tilt::Course>(std::move(course));
}

std::string write_medals(const tilt::Medals& medals) {
  return fmt::format("medals = [{:g}]\n", fmt::join(medals, ", "));
}

}  // namespace poise::store
