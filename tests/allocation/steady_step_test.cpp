#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

#include "audio/synthesiser.hpp"
#include "core/mailbox.hpp"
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

TEST(SteadyStep, AStreamOfSandAllocatesNothingFromItsStartToTheLastGrain) {
  for (const int grains_per_gram : {1, 16}) {
    for (const float x : {0.0F, 32.0F, -48.0F}) {
      History history(classic_level(
          {.weight = {200, -15}, .grams_per_click = 45, .grains_per_gram = grains_per_gram}));
      while (history.game().steps() <= kStepsBeforeStream) {
        history.step({x, true});
      }
      const std::size_t before = allocations();
      ASSERT_GT(before, 0U);
      while (history.game().supply().grams_left() > 0) {
        history.step({x, true});
      }
      EXPECT_EQ(allocations(), before) << x << ' ' << grains_per_gram;
    }
  }
}

TEST(SteadyStep, TheAudioThreadAllocatesNothingWhateverItPlays) {
  audio::Sound everything;
  everything.textures.fill({.loudness = 1});
  everything.cues.fill({.loudness = 1});
  Mailbox<audio::Sound, 4> steps;
  audio::Synthesiser synthesiser;
  std::array<audio::Stereo, 512> samples{};
  const std::size_t before = allocations();
  for (int buffer = 0; buffer < 20; ++buffer) {
    steps.post(everything);
    synthesiser.play(steps.take().value_or(audio::Sound{}));
    synthesiser.render(samples, 1);
  }
  EXPECT_EQ(allocations(), before);
  EXPECT_NE(samples.back().x, 0);
}

}  // namespace
}  // namespace poise::sand::test
