#include "sim/tilt/course/course.hpp"

#include <fmt/core.h>

namespace poise::tilt {
namespace {

constexpr Legend kLegend{.floors = R"(.~%<>^v=#/\)", .things = "SG$O*+abcABC1234M-|X"};
constexpr std::string_view kCounted = "$+abcABCMX";  // each costs every step some time
constexpr std::string_view kSwitches = "abc";
constexpr std::string_view kGates = "ABC";
constexpr std::string_view kTeleporters = "1234";
constexpr char kCheckpoint = '+';
constexpr char kBlock = 'M';
constexpr char kTrackAcross = '-';
constexpr char kTrackAlong = '|';
constexpr char kSweeper = 'X';

constexpr glm::ivec2 kRight{1, 0};
constexpr glm::ivec2 kDown{0, 1};

void check_counts(const TextMap& map) {
  for (const char thing : kCounted) {
    if (const std::vector<glm::ivec2> cells = map.find(thing); cells.size() > kMostOfAKind) {
      throw MapError(cells[kMostOfAKind].y,
                     fmt::format("a map has at most {} of '{}'", kMostOfAKind, thing));
    }
  }
}

/// A gate lies in line with the rails or gates beside it, and reaches to them.
std::vector<Segment> gates_of(const Board& board, char gate) {
  const TextMap& map = board.map();
  const auto is_rail = [&](glm::ivec2 cell) { return map.floor(cell) == symbol::kRail; };
  const auto holds = [&](glm::ivec2 cell) { return is_rail(cell) || map.thing(cell) == gate; };
  const auto is_void = [&](glm::ivec2 cell) { return map.floor(cell) == TextMap::kNothing; };
  std::vector<Segment> pieces;
  for (const glm::ivec2 cell : map.find(gate)) {
    const auto support = [&](glm::ivec2 way) {
      return (holds(cell + way) ? 2 : 0) + (is_void(cell + way) ? 1 : 0);
    };
    const glm::ivec2 way =
        support(kRight) + support(-kRight) > support(kDown) + support(-kDown) ? kRight : kDown;
    const auto end = [&](glm::ivec2 side) {
      return board.centre_of(cell) +
             glm::dvec2(side) * kCellWidth * (is_rail(cell + side) ? 1.0 : 0.5);
    };
    pieces.push_back({end(-way), end(way)});
  }
  return joined(pieces);
}

void add_channel(Course& course, int channel) {
  const TextMap& map = course.board.map();
  const std::vector<glm::ivec2> switches = map.find(kSwitches[channel]);
  const std::vector<glm::ivec2> gates = map.find(kGates[channel]);
  if (switches.empty() != gates.empty()) {
    throw MapError((gates.empty() ? switches : gates).front().y,
                   fmt::format("a switch '{}' and a gate '{}' each need the other",
                               kSwitches[channel], kGates[channel]));
  }
  for (const glm::ivec2 cell : switches) {
    course.switches.push_back({course.board.centre_of(cell), channel});
  }
  for (const Segment& line : gates_of(course.board, kGates[channel])) {
    course.gates.push_back({{line}, channel});
  }
}

void add_teleporters(Course& course, char digit) {
  const std::vector<glm::ivec2> cells = course.board.map().find(digit);
  if (cells.empty()) {
    return;
  }
  if (cells.size() != 2) {
    throw MapError(
        cells.back().y,
        fmt::format("teleporters come in pairs, but the map has {} of '{}'", cells.size(), digit));
  }
  const glm::dvec2 first = course.board.centre_of(cells[0]);
  const glm::dvec2 second = course.board.centre_of(cells[1]);
  course.jumps.insert(course.jumps.end(), {{first, second}, {second, first}});
}

Block block_at(const Board& board, glm::ivec2 cell, double speed) {
  for (const auto& [way, mark] : {std::pair{kRight, kTrackAcross}, {kDown, kTrackAlong}}) {
    const auto end = [&board, cell, track = mark](glm::ivec2 side) {
      glm::ivec2 last = cell;
      while (board.map().thing(last + side) == track) {
        last += side;
      }
      return board.centre_of(last);
    };
    if (const Segment track{end(-way), end(way)}; track.from != track.to) {
      return {track, glm::distance(track.from, board.centre_of(cell)), speed};
    }
  }
  throw MapError(cell.y,
                 fmt::format("the block in column {} needs a track of '{}' or '{}' beside it",
                             2 * cell.x + 2, kTrackAcross, kTrackAlong));
}

}  // namespace

Course::Course(std::string_view map, const CourseSettings& settings)
    : board(map, kLegend),
      start(board.centre_of(board.map().find_one(symbol::kStart, "start"))),
      goal(board.centre_of(board.map().find_one(symbol::kGoal, "goal"))),
      coins(board.places_of(symbol::kCoin)),
      checkpoints(board.places_of(kCheckpoint)),
      coins_needed(static_cast<int>(coins.size())),
      gate_steps(std::lround(std::ceil(settings.gate_seconds * kStepsPerSecond))) {
  check_counts(board.map());
  for (int channel = 0; channel < kChannels; ++channel) {
    add_channel(*this, channel);
  }
  for (const char digit : kTeleporters) {
    add_teleporters(*this, digit);
  }
  for (const glm::ivec2 cell : board.map().find(kBlock)) {
    blocks.push_back(block_at(board, cell, settings.block_speed));
  }
  double period = settings.sweeper_seconds;
  for (const glm::dvec2 hub : board.places_of(kSweeper)) {
    // Like gears, every other one turns the other way and starts between its neighbours' teeth.
    sweepers.push_back(
        {hub, settings.sweeper_cells * kCellWidth, period, period < 0.0 ? 0.25 : 0.0});
    period = -period;
  }
}

int Course::medal_for(std::int64_t steps) const {
  const std::int64_t tenths = steps * 10 / kStepsPerSecond;  // as the clock shows it
  const auto met = [tenths](double most) { return static_cast<double>(tenths) / 10.0 <= most; };
  return medals ? static_cast<int>(std::ranges::count_if(*medals, met)) : 1;
}

}  // namespace poise::tilt
