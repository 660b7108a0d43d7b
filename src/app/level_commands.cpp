#include "app/level_commands.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "app/output.hpp"
#include "core/input_error.hpp"

namespace poise {
namespace {

int check_level(const std::string& name, std::ostream& out) {
  const std::shared_ptr<const Level> level = read_level(store::LevelFile::open(name));
  const Verdict verdict = level->check();
  const bool built_in = level->info.source.file.empty();
  if (verdict.kind == Verdict::Kind::no_solution) {
    out << name << (built_in ? ": FAILED" : ": valid") << ", with no stored solution\n";
    return built_in ? EXIT_FAILURE : EXIT_SUCCESS;
  }
  const bool passed = verdict.kind == Verdict::Kind::passed;
  out << fmt::format("{}: {}, {}\n", name, passed ? "ok" : "FAILED", verdict.detail);
  return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}

}  // namespace

void list_levels(std::ostream& out) {
  for (const store::BuiltInLevel& level : store::built_in_levels()) {
    out << as_line({{"name", level.name},
                    {"mode", level.mode},
                    {"title", store::LevelFile(level).info().title},
                    {"chapter", level.chapter}});
  }
}

int check_levels(const CheckRequest& request, std::ostream& out) {
  std::vector<std::string> names = request.levels;
  if (names.empty()) {
    for (const store::BuiltInLevel& level : store::built_in_levels()) {
      names.push_back(level.name);
    }
  }
  int status = EXIT_SUCCESS;
  for (const std::string& name : names) {
    try {
      status = std::max(status, check_level(name, out));
      out.flush();
    } catch (const InputError& error) {
      complain(error.what());
      status = kBadInput;
    }
  }
  return status;
}

void solve_level(const SolveRequest& request, std::ostream& out) {
  const std::optional<std::string> solution =
      read_level(store::LevelFile::open(request.level))->solve();
  if (!solution) {
    throw std::runtime_error("found no solution to " + request.level);
  }
  out << *solution;
}

}  // namespace poise
