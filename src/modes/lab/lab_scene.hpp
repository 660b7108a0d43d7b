#pragma once

#include <memory>
#include <nlohmann/json.hpp>

#include "modes/scene.hpp"

namespace poise::lab {

/// Any lab's simulation without a window. `report_of` must be declared in its namespace.
template <typename Simulation>
class LabScene final : public Scene {
 public:
  explicit LabScene(const SceneOptions& options)
      : options_(options), simulation_(options.seed, options.settings) {}

  void set(Assignment assignment) override {
    options_.settings.set(assignment);
    simulation_.retune(options_.settings);
  }

  void step() override {
    if constexpr (requires { simulation_.step(); }) {
      simulation_.step();
    } else {
      simulation_.step({});  // nobody is at the pointer
    }
  }

  [[nodiscard]] Report report(bool full) const override {
    return report_of(simulation_, options_.seed, full);
  }

 private:
  SceneOptions options_;
  Simulation simulation_;
};

}  // namespace poise::lab
