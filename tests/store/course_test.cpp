#include <gtest/gtest.h>

#include "store/course_file.hpp"
#include "store/ghost_file.hpp"
#include "store/level_file.hpp"
#include "support/folder.hpp"

namespace poise::store {
namespace {

/// The keys start on line 4.
std::shared_ptr<const tilt::Course> course_with(const std::string& keys) {
  return LevelFile("mine.toml", "format = 1\nmode = 'tilt'\ntitle = 'Mine'\n" + keys)
      .read(read_course);
}

std::string fault_in(const std::string& keys) {
  try {
    course_with(keys);
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

TEST(CourseFile, ReadsItsKeysAndTheMedalsThatItWrites) {
  const auto course = course_with(write_medals({30, 12.5, 9}) +
                                  "coins_needed = 1\r\nmap = '''\r\n.S.$\r\n.$.G\r\n'''\r\n");
  EXPECT_EQ(course->coins_needed, 1);
  EXPECT_EQ(course->board.map().size(), glm::ivec2(2));
  EXPECT_EQ(course->medal_for(545), 3) << "which the clock shows as 9.0";
  EXPECT_EQ(course->medal_for(546), 2);
  EXPECT_EQ(course->medal_for(1800), 1);
  EXPECT_EQ(course->medal_for(1806), 0);
}

TEST(CourseFile, FaultsNameTheFileTheLineAndTheCause) {
  std::string hoard;
  for (int coin = 1; coin <= 65; ++coin) {
    hoard += coin % 40 == 0 ? ".$\n" : ".$";
  }
  for (const auto& [rows, fault] : std::vector<std::pair<std::string, std::string>>{
           {".S..\n....", ":5: the map needs one goal (G), and has 0"},
           {".S.G\n.S", ":6: the map needs one start (S), and has 2"},
           {".S.G\n\n::", ":7: column 1 has ':' where a floor belongs"},
           {".S.G\n.B", ":6: a switch 'b' and a gate 'B' each need the other"},
           {".S.G\n.3", ":6: teleporters come in pairs"},
           {".S.G\n...M.|", ":6: the block in column 4 needs a track"},
           {".S.G\n" + hoard, ":7: a map has at most 64 of '$'"}}) {
    const std::string found = fault_in("map = '''\n" + rows + "\n'''");
    EXPECT_TRUE(found.starts_with("mine.toml" + fault)) << found;
  }
  EXPECT_TRUE(
      fault_in("map = '.S.$.G'\ncoins_needed = 2").starts_with("mine.toml:5: coins_needed"));
  EXPECT_TRUE(fault_in("medals = [5, 9, 20]\nmap = '.S.G'").starts_with("mine.toml:4: medals are"));
  EXPECT_TRUE(fault_in("block_speed = 0\nmap = '.S.G'").starts_with("mine.toml:4: block_speed"));
}

TEST(GhostFile, VersionOnePlaysAndIsWhatIsStillWritten) {
  const std::string file = test::read_file(POISE_FIXTURES "/ghost-v1.txt");
  const tilt::Ghost ghost = read_ghost(file).value_or(tilt::Ghost());
  EXPECT_EQ(ghost.position(0), glm::vec3(-180, 13, -90));
  EXPECT_EQ(ghost.position(1.5), glm::vec3(-178, 13, -89.75));
  EXPECT_EQ(ghost.position(2.5), ghost.position(2)) << "it does not glide between teleporters";
  EXPECT_FALSE(ghost.position(3));
  EXPECT_EQ(write_ghost(ghost), file);
}

TEST(GhostFile, OneThatIsCutShortGarbledOrNewerIsRefused) {
  const std::string file = test::read_file(POISE_FIXTURES "/ghost-v1.txt");
  for (std::size_t index = 0; index < file.size(); ++index) {
    EXPECT_FALSE(read_ghost(file.substr(0, index))) << index;
    EXPECT_FALSE(read_ghost(std::string(file).replace(index, 1, "\xff"))) << index;
  }
  EXPECT_FALSE(read_ghost("poise ghost 2\n1\n0 0 0\n"));
  EXPECT_FALSE(read_ghost("poise ghost 1\n99999999999999\n0 0 0\n"));
}

}  // namespace
}  // namespace poise::store
