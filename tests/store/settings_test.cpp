#include <gtest/gtest.h>

#include "store/settings_file.hpp"
#include "support/folder.hpp"

namespace poise::store {
namespace {

using namespace preference;

class SettingsTest : public testing::Test {
 protected:
  void write(const std::string& text) const { std::ofstream(file, std::ios::binary) << text; }
  [[nodiscard]] SettingsFile open() const { return SettingsFile(folder.path()); }

  test::TemporaryFolder folder;
  std::filesystem::path file = folder.path() / "settings.toml";
};

TEST_F(SettingsTest, AVersion1FileReadsAsItAlwaysHas) {
  copy_file(std::filesystem::path(POISE_FIXTURES) / "settings-v1.toml", file);
  SettingsFile settings = open();
  EXPECT_TRUE(settings.take_notices().empty());
  std::vector<double> values;
  values.reserve(kAll.size());
  for (const Parameter* parameter : kAll) {
    values.push_back(settings.now().values.get(*parameter));
  }
  EXPECT_EQ(values, (std::vector<double>{1, 2, 0, 144, 150, 2, 1, 0, 0, 0, 0, 35, 1, 120, 30}));
  EXPECT_EQ(settings.now().keys, (KeyNames{{"up", "I"}, {"undo", "Ctrl+U"}}));
  EXPECT_EQ(settings.now().volume(), 0.0F);
}

TEST_F(SettingsTest, ASaveKeepsCommentsUnknownKeysAndAnotherCopysChanges) {
  write(
      "\xef\xbb\xbfversion = 1\r\n# mine\r\nvolume = 10\r\nlater = 2.5\r\n[later_still]\r\nmute = "
      "3");
  SettingsFile one = open();
  SettingsFile other = open();
  one.set({&kVolume, 55});
  one.try_out({&kFrameCap, 30});
  one.save();
  other.set({&kMute, 1});
  other.bind("retry", "\\");
  other.save();
  EXPECT_EQ(
      test::read_file(file),
      "\xef\xbb\xbfversion = 1\r\nmute = true\nkey_retry = \"\\u005c\"\n# mine\r\nvolume = 55\n"
      "later = 2.5\r\n[later_still]\r\nmute = 3\n");
  EXPECT_EQ(open().now().keys.at("retry"), "\\");
}

TEST_F(SettingsTest, AWrongValueIsNamedAndTheRestIsRead) {
  write("version = 1\nvolume = 300\nmute = true\n");
  SettingsFile settings = open();
  EXPECT_EQ(settings.take_notices(),
            std::vector{file.string() + ":2: volume must be a whole number from 0 to 100 %, not "
                                        "'300'. Its default is used."});
  EXPECT_EQ(settings.now().values.get(kVolume), kVolume.initial);
  EXPECT_TRUE(settings.now().values.is_on(kMute));
}

TEST_F(SettingsTest, ADamagedFileIsSetAsideAndThePlayerTold) {
  int number = 0;
  for (const char* text : {"", "version = 1\nvolume = 0,5", "version = 1\n[volume]\nx = 1"}) {
    write(text);
    EXPECT_EQ(open().take_notices().size(), 1U);
    EXPECT_FALSE(exists(file));
    EXPECT_EQ(test::read_file(file.string() + ".damaged-" + std::to_string(++number)), text);
  }
  write("version = 1\nvolume = 10\n");
  SettingsFile running = open();
  write("{");
  running.set({&kMute, 1});
  running.save();
  EXPECT_EQ(open().now().values.get(kVolume), 10);
}

TEST_F(SettingsTest, ANewerVersionsFileIsLeftAlone) {
  write("version = 2\n");
  SettingsFile settings = open();
  settings.set({&kMute, 1});
  settings.save();
  EXPECT_EQ(settings.take_notices().size(), 2U);
  EXPECT_EQ(test::read_file(file), "version = 2\n");
}

TEST_F(SettingsTest, AFullDiskIsToldOfAndLosesNothing) {
  write("version = 1\nvolume = 10\n");
  const std::filesystem::path draft = file.string() + ".new";
  create_symlink("/dev/full", draft);
  SettingsFile settings = open();
  settings.set({&kVolume, 20});
  settings.save();
  EXPECT_EQ(settings.take_notices(), std::vector{"Settings cannot be saved. " + file.string() +
                                                 ": No space left on device"});
  EXPECT_EQ(open().now().values.get(kVolume), 10);
  remove(draft);
  settings.set({&kMute, 1});
  settings.save();
  EXPECT_EQ(open().now().values.get(kVolume), 20);
}

}  // namespace
}  // namespace poise::store
