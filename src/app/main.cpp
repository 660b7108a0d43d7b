#include <SDL_main.h>
#include <tbb/global_control.h>
#include <tbb/info.h>

#include <algorithm>
#include <cctype>
#include <iostream>

#include "app/application.hpp"
#include "app/command_line.hpp"
#include "app/headless.hpp"
#include "core/input_error.hpp"

namespace poise {
namespace {

constexpr int kBadInput = 2;

tbb::global_control limit_threads(const SceneChoice& scene) {
  return {tbb::global_control::max_allowed_parallelism,
          static_cast<std::size_t>(scene.threads.value_or(tbb::info::default_concurrency()))};
}

void run(const Request& request) {
  if (const auto* window = std::get_if<PlayRequest>(&request)) {
    const tbb::global_control threads = limit_threads(window->scene);
    play(*window);
  } else if (const auto* sim = std::get_if<SimRequest>(&request)) {
    const tbb::global_control threads = limit_threads(sim->scene);
    simulate(*sim, std::cout);
  } else {
    std::cout << std::get<PrintRequest>(request).text;
  }
}

/// Always one line, whatever the message quotes.
void complain(std::string message) {
  std::ranges::replace_if(
      message, [](unsigned char letter) { return std::iscntrl(letter) != 0; }, ' ');
  std::cerr << "poise: " << message << '\n';
}

}  // namespace
}  // namespace poise

int main(int argc, char* argv[]) {
  try {
    poise::run(poise::parse_command_line(argc, argv));
    return EXIT_SUCCESS;
  } catch (const poise::InputError& error) {
    poise::complain(error.what());
    return poise::kBadInput;
  } catch (const std::exception& error) {
    poise::complain(error.what());
    return EXIT_FAILURE;
  }
}
