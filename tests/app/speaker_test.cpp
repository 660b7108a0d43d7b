#include <gtest/gtest.h>

#include "support/desktop.hpp"

namespace poise::test {
namespace {

namespace fs = std::filesystem;

Words with(Words environment, const Words& more) {
  environment.insert(environment.end(), more.begin(), more.end());
  return environment;
}

TEST(Speaker, WithoutADeviceTheGameIsSilentAndSaysNothing) {
  const VirtualDisplay display;
  Process game(poise_command("--size 320x240 --frames 15"),
               with(display.environment(), {"SDL_AUDIODRIVER=alsa", "AUDIODEV=no-such-device"}));
  EXPECT_EQ(game.wait(), 0);
  EXPECT_EQ(game.err(), "");
}

// SDL's disk driver plays into a file, and takes a failed write for a lost device.
TEST(Speaker, ALostDeviceIsOpenedAgainAndBouncesKnockReachesIt) {
  const VirtualDisplay display;
  const TemporaryFolder folder;
  const fs::path device = folder.path() / "device";
  fs::create_symlink("/dev/full", device);
  Process game(poise_command("bounce --size 320x240 --set restitution=0.95"),
               with(display.environment(),
                    {"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" + device.string()}));
  ASSERT_TRUE(eventually([&] { return game.err().find("Writing to file") != std::string::npos; }));
  fs::remove(device);
  EXPECT_TRUE(
      eventually([&] { return read_file(device).find_first_not_of('\0') != std::string::npos; }));
  EXPECT_EQ(game.terminate(), 0);
}

}  // namespace
}  // namespace poise::test
