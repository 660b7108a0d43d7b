// For libFuzzer; `./run fuzz` builds and runs it. Any bytes must give a level or an InputError.
#include <cstdint>

#include "core/input_error.hpp"
#include "store/ballast_level.hpp"
#include "store/course_file.hpp"
#include "store/level_file.hpp"
#include "store/sand_puzzle.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace poise;
  try {
    store::LevelFile file("fuzz.toml", {reinterpret_cast<const char*>(bytes), size});
    if (file.info().mode == "sand") {
      file.read(store::read_sand_puzzle);
    } else if (file.info().mode == "tilt") {
      file.read(store::read_course);
    } else {
      file.read(ballast::read_level);
    }
    return 0;
  } catch (const InputError&) {
    return 0;
  }
}
