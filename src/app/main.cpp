#include <SDL_main.h>
#include <tbb/global_control.h>
#include <tbb/info.h>

#include <iostream>

#include "app/application.hpp"
#include "app/command_line.hpp"
#include "app/headless.hpp"
#include "app/level_commands.hpp"
#include "app/output.hpp"
#include "core/input_error.hpp"

namespace poise {
namespace {

tbb::global_control limit_threads(const SceneChoice& scene) {
  return {tbb::global_control::max_allowed_parallelism,
          static_cast<std::size_t>(scene.threads.value_or(tbb::info::default_concurrency()))};
}

/// Returns the exit status.
int run(const Request& request) {
  int status = EXIT_SUCCESS;
  if (const auto* window = std::get_if<PlayRequest>(&request)) {
    const tbb::global_control threads = limit_threads(window->scene);
    Application(*window).run();
  } else if (const auto* sim = std::get_if<SimRequest>(&request)) {
    const tbb::global_control threads = limit_threads(sim->scene);
    simulate(*sim, std::cout);
  } else if (std::holds_alternative<LevelsRequest>(request)) {
    list_levels(std::cout);
  } else if (const auto* check = std::get_if<CheckRequest>(&request)) {
    status = check_levels(*check, std::cout);
  } else if (const auto* solve = std::get_if<SolveRequest>(&request)) {
    solve_level(*solve, std::cout);
  } else {
    std::cout << std::get<PrintRequest>(request).text;
  }
  if (!std::cout.flush()) {
    throw std::runtime_error("could not write the report");
  }
  return status;
}

}  // namespace
}  // namespace poise

int main(int argc, char* argv[]) {
  try {
    return poise::run(poise::parse_command_line(argc, argv));
  } catch (const poise::InputError& error) {
    poise::complain(error.what());
    return poise::kBadInput;
  } catch (const std::exception& error) {
    poise::complain(error.what());
    return EXIT_FAILURE;
  }
}
