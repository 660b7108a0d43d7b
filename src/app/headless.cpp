#include "app/headless.hpp"

#include <nlohmann/json.hpp>

namespace poise {

void simulate(const SimRequest& request, std::ostream& out) {
  const std::unique_ptr<Scene> scene = request.scene.mode->make_scene(request.scene.options);
  auto change = request.changes.begin();
  for (std::int64_t step = 0; step <= request.steps; ++step) {
    if (step > 0) {
      scene->step();
    }
    for (; change != request.changes.end() && change->first == step; ++change) {
      scene->set(change->second);
    }
    if (step == request.steps || (request.every && step % *request.every == 0)) {
      out << as_line(with_level(scene->report(request.full), request.scene.options));
    }
  }
}

}  // namespace poise
