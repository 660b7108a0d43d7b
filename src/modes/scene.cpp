#include "modes/scene.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

namespace poise {

Report begin_report(std::string_view mode, std::uint64_t seed, std::int64_t step,
                    std::uint64_t hash) {
  // The hash is text because many JSON readers keep only 53 bits of a number.
  return {{"mode", mode}, {"seed", seed}, {"step", step}, {"hash", fmt::format("{:016x}", hash)}};
}

}  // namespace poise
