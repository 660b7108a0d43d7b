#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

#include "sim/sand/history.hpp"
#include "support/sand_play.hpp"

namespace {

std::size_t& allocations() {
  static std::size_t count = 0;
  return count;
}

}  // namespace

// NOLINTBEGIN(cppcoreguidelines-no-malloc): this is the allocator
[[gnu::noinline]] void* operator new(std::size_t size) {
  ++allocations();
  if (void* const memory = std::malloc(size)) {
    return memory;
  }
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}
// NOLINTEND(cppcoreguidelines-no-malloc)

namespace poise::sand::test {
namespace {

TEST(SteadyStep, OfSandAllocatesNothing) {
  History history(bare_beam(30, 1, 16));
  const auto pour = [&](int steps) {
    for (int step = 0; step < steps; ++step) {
      history.step({32, true});  // falls, rolls, spills and rolls again
    }
  };
  pour(350);
  const std::size_t before = allocations();
  ASSERT_GT(before, 0U);
  ASSERT_GT(history.game().grains().spilled, 0);
  pour(100);
  EXPECT_EQ(allocations(), before);
}

}  // namespace
}  // namespace poise::sand::test
