#include "app/command_line.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <limits>
#include <random>

#include "core/embedded.hpp"
#include "core/input_error.hpp"
#include "modes/seeds.hpp"

namespace poise {
namespace {

constexpr std::int64_t kMostSteps = 1'000'000'000;
constexpr int kMostThreads = 1024;
constexpr int kMostFps = 1000;
constexpr glm::ivec2 kSmallestWindow{320, 240};
constexpr int kLargestWindow = 8192;
constexpr std::uint64_t kDefaultSimSeed = 1;  // so that the same command gives the same report

using Text = std::optional<std::string>;

/// The arguments as typed. We convert them ourselves, so that each error names the allowed range.
struct Arguments {
  Text mode, level, seed, threads, size, fps, frames, screenshot, report, steps, every;
  std::vector<std::string> set, at;
  bool bot = false;
  bool full = false;
  bool licences = false;
};

template <typename Whole>
Whole parse_whole(std::string_view name, std::string_view text, Whole min, Whole max) {
  Whole value{};
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || stop != text.data() + text.size() || value < min || value > max) {
    throw InputError(
        fmt::format("{} must be a whole number from {} to {}, not '{}'", name, min, max, text));
  }
  return value;
}

template <typename Whole>
std::optional<Whole> parse_if_given(std::string_view name, const Text& text, Whole min, Whole max) {
  return text ? std::optional(parse_whole(name, *text, min, max)) : std::nullopt;
}

std::vector<std::string_view> mode_names() {
  std::vector<std::string_view> names(mode_table().size());
  std::ranges::transform(mode_table(), names.begin(), &ModeEntry::name);
  return names;
}

Assignment parse_change(const SceneChoice& scene, std::string_view text) {
  const Assignment assignment = parse_assignment(scene.mode->parameters, text);
  if (scene.options.bot && assignment.parameter->role == Parameter::Role::control) {
    throw InputError(fmt::format("{} is a control, and with --bot the bot has the controls",
                                 assignment.parameter->name));
  }
  return assignment;
}

const ModeEntry& mode_named(std::string_view name) {
  const auto mode = std::ranges::find(mode_table(), name, &ModeEntry::name);
  if (mode == mode_table().end()) {
    throw InputError(
        fmt::format("unknown mode '{}'; the modes are {}", name, fmt::join(mode_names(), ", ")));
  }
  return *mode;
}

SceneChoice choose_scene(const Arguments& arguments, std::uint64_t default_seed) {
  const ModeEntry* mode = arguments.mode ? &mode_named(*arguments.mode) : &mode_table().front();
  SceneChoice scene;
  if (arguments.level) {
    scene.options.level = read_level(store::LevelFile::open(*arguments.level));
    const ModeEntry& campaign = campaign_of(scene.options.level->info);
    if (arguments.mode && mode != &campaign && mode->name != campaign.levels_of) {
      throw InputError(fmt::format("'{}' is a level of {}, not of {}", *arguments.level,
                                   campaign.levels_of, mode->name));
    }
    mode = &campaign;
  }
  scene.mode = mode;
  if (arguments.bot && mode->is_lab) {
    throw InputError(fmt::format("--bot plays the games, and {} is a lab", mode->name));
  }
  scene.threads = parse_if_given("--threads", arguments.threads, 1, kMostThreads);
  scene.options.bot = arguments.bot;
  scene.options.seed = parse_if_given<std::uint64_t>("--seed", arguments.seed, 0,
                                                     std::numeric_limits<std::uint64_t>::max())
                           .value_or(default_seed);
  for (const std::string& text : arguments.set) {
    scene.options.settings.set(parse_change(scene, text));
  }
  return scene;
}

/// Refuses now what could not be written after a whole game.
std::filesystem::path output_path(std::string_view name, const Text& text) {
  if (!text) {
    return {};
  }
  std::filesystem::path path(*text);
  std::error_code unreadable;
  if (text->empty() || is_directory(path, unreadable) ||
      !is_directory(absolute(path).parent_path(), unreadable)) {
    throw InputError(
        fmt::format("{} must name a file in an existing folder, not '{}'", name, *text));
  }
  return path;
}

glm::ivec2 parse_size(std::string_view text) {
  const std::size_t cross = text.find_first_of("xX");
  if (cross == std::string_view::npos) {
    throw InputError(fmt::format("--size must be WIDTHxHEIGHT, such as 1280x720, not '{}'", text));
  }
  return {
      parse_whole("--size: the width", text.substr(0, cross), kSmallestWindow.x, kLargestWindow),
      parse_whole("--size: the height", text.substr(cross + 1), kSmallestWindow.y, kLargestWindow)};
}

PlayRequest play_request(const Arguments& arguments) {
  Random entropy{std::random_device{}()};
  PlayRequest request{
      .scene = choose_scene(arguments, draw_seed(entropy)),
      .fps = parse_if_given("--fps", arguments.fps, 0, kMostFps),
      .frames = parse_if_given<std::int64_t>("--frames", arguments.frames, 1, kMostSteps),
      .screenshot = output_path("--screenshot", arguments.screenshot),
      .report = output_path("--report", arguments.report)};
  if (arguments.size) {
    request.size = parse_size(*arguments.size);
  }
  return request;
}

std::pair<std::int64_t, Assignment> parse_timed_change(const SceneChoice& scene,
                                                       std::string_view text) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos) {
    throw InputError(fmt::format("--at must be STEP:KEY=VALUE, not '{}'", text));
  }
  const auto step =
      parse_whole<std::int64_t>("--at: the step", text.substr(0, colon), 0, kMostSteps);
  const Assignment assignment = parse_change(scene, text.substr(colon + 1));
  if (assignment.parameter->role == Parameter::Role::setup) {
    throw InputError(fmt::format("{} cannot change once the scene has started; give it with --set",
                                 assignment.parameter->name));
  }
  return {step, assignment};
}

SimRequest sim_request(const Arguments& arguments) {
  SimRequest request;
  request.scene = choose_scene(arguments, kDefaultSimSeed);
  if (request.scene.mode->read_level != nullptr && !arguments.level) {
    throw InputError(fmt::format("sim {} needs a --level", request.scene.mode->name));
  }
  if (!arguments.mode && !arguments.level) {
    throw InputError("sim needs a mode or a --level");
  }
  request.steps = parse_whole<std::int64_t>("--steps", arguments.steps.value_or(""), 0, kMostSteps);
  request.every = parse_if_given<std::int64_t>("--every", arguments.every, 1, kMostSteps);
  request.full = arguments.full;
  for (const std::string& text : arguments.at) {
    request.changes.insert(parse_timed_change(request.scene, text));
  }
  return request;
}

std::string describe_keys() {
  std::string text = "Keys for --set; those marked * can also change with --at:\n";
  for (const ModeEntry& mode : mode_table()) {
    text += mode.read_level != nullptr
                ? fmt::format("\n{}, or {} with --level\n", mode.name, mode.levels_of)
                : fmt::format("\n{}\n", mode.name);
    for (const Parameter* parameter : mode.parameters) {
      text +=
          fmt::format("  {} {:16} {}: {} (default: {})\n",
                      parameter->role == Parameter::Role::setup ? ' ' : '*', parameter->name,
                      parameter->help, describe_range(*parameter), describe_default(*parameter));
    }
  }
  return text;
}

void add_text(CLI::App& app, const char* name, Text& text, const char* type, const char* help) {
  app.add_option_function<std::string>(
         name, [&text](const std::string& value) { text = value; }, help)
      ->type_name(type);
}

void add_scene_options(CLI::App& app, Arguments& arguments) {
  const std::string modes = fmt::format("One of {}", fmt::join(mode_names(), ", "));
  add_text(app, "mode", arguments.mode, "", modes.c_str());
  add_text(app, "--level", arguments.level, "NAME|FILE", "A built-in level, or a level file");
  add_text(app, "--seed", arguments.seed, "N", "The scene's randomness");
  app.add_flag("--bot", arguments.bot, "Let the bot play");
  app.add_option("--set", arguments.set, "Set a key, listed below")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
  add_text(app, "--threads", arguments.threads, "N", "Simulate on at most N threads");
  app.footer(describe_keys());
}

}  // namespace

Request parse_command_line(int argc, const char* const* argv) {
  Arguments arguments;
  CLI::App app("Poise: a physics game of sand and balance", "poise");
  app.set_version_flag("--version", "poise " POISE_VERSION);
  app.add_flag("--licences", arguments.licences, "Print the licences of the game and its parts");
  add_scene_options(app, arguments);
  add_text(app, "--size", arguments.size, "WxH", "The window's size, in place of the setting");
  add_text(app, "--fps", arguments.fps, "N", "The frame cap, likewise; 0 lifts it and vsync");
  add_text(app, "--frames", arguments.frames, "N", "Quit after N frames");
  add_text(app, "--screenshot", arguments.screenshot, "FILE.png", "Write the last frame on exit");
  add_text(app, "--report", arguments.report, "FILE", "Write the last state as JSON on exit");

  CLI::App& sim = *app.add_subcommand("sim", "Run a mode without a window and print JSON lines");
  add_scene_options(sim, arguments);
  add_text(sim, "--steps", arguments.steps, "N", "How many steps of 1/60 s to run");
  add_text(sim, "--every", arguments.every, "N", "Also print step 0 and every Nth step");
  sim.add_option("--at", arguments.at, "Change a key once STEP steps have run")
      ->type_name("STEP:KEY=VALUE")
      ->allow_extra_args(false);
  sim.add_flag("--full", arguments.full, "Add the long arrays");
  sim.get_option("--steps")->required();

  CLI::App& levels = *app.add_subcommand("levels", "List the built-in levels as JSON lines");
  CheckRequest check_request;
  CLI::App& check = *app.add_subcommand("check", "Validate levels and replay their solutions");
  check.add_option("levels", check_request.levels, "Names or files; all built-in levels if none")
      ->type_name("");
  SolveRequest solve_request;
  CLI::App& solve = *app.add_subcommand("solve", "Find a solution and print it as a level's lines");
  solve.add_option("level", solve_request.level, "A name or a file")->type_name("")->required();

  app.require_subcommand(0, 1);
  for (CLI::App* command : {&levels, &check, &solve}) {
    command->footer("");
  }
  for (CLI::App* command : {&sim, &levels, &check, &solve}) {
    for (CLI::Option* window_option : app.get_options()) {
      command->excludes(window_option);
    }
  }

  try {
    app.parse(argc, argv);
  } catch (const CLI::CallForHelp&) {
    return PrintRequest{app.help()};
  } catch (const CLI::CallForVersion& version) {
    return PrintRequest{fmt::format("{}\n", version.what())};
  } catch (const CLI::ParseError& error) {
    throw InputError(error.what());
  }
  if (arguments.licences) {
    return PrintRequest{fmt::format("{}\n{}\n{}\n{}", embedded("LICENSE"),
                                    embedded("third-party-licences.txt"),
                                    embedded("Inter-licence.txt"), embedded("Apache-licence.txt"))};
  }
  if (levels.parsed()) {
    return LevelsRequest{};
  }
  if (check.parsed()) {
    return check_request;
  }
  if (solve.parsed()) {
    return solve_request;
  }
  return sim.parsed() ? Request(sim_request(arguments)) : Request(play_request(arguments));
}

}  // namespace poise
