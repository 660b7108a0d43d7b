#include "store/level_file.hpp"

#include <gtest/gtest.h>
#include <sys/stat.h>

#include <fstream>
#include <set>

#include "core/input_error.hpp"
#include "support/folder.hpp"

namespace poise::store {
namespace {

constexpr std::string_view kHead = "format = 1\nmode = 'sand'\ntitle = 'Άμμος 砂'\n";

/// The mass, after reading one key of every kind.
double read_all_kinds(const Table& table) {
  constexpr std::array<std::string_view, 2> kNames{"dry", "wet"};
  constexpr std::array<Range, 2> kColumns{{{0, 1}, {0, 9}}};
  double mass = table.number("mass", {0, 100}) + table.whole("extra", {0, 9}, 0);
  mass += table.choice("material", kNames, 0) + (table.flag("heavy") ? 1 : 0);
  for (const Table& weight : table.tables("weight", 2)) {
    mass += weight.numbers("at", {0, 9}, 1, 2).back();
  }
  if (table.has("moves")) {
    mass += table.rows("moves", kColumns, 2).back().back();
  }
  const auto map = table.has("map") ? table.lines("map") : std::vector<std::string>();
  for (int row = 0; row < std::ssize(map); ++row) {
    if (map[row] != "..") {
      table.fail_in("map", row, "bad row");
    }
  }
  return mass;
}

std::string error_of(const auto& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

std::string error_in(const std::string& text) {
  return error_of([&] { LevelFile("a.toml", text).read(read_all_kinds); });
}

std::string with_crlf(std::string_view text) {
  std::string changed;
  for (const char letter : text) {
    changed += letter == '\n' ? "\r\n" : std::string(1, letter);
  }
  return changed;
}

std::string repeated(std::string_view part, int times) {
  std::string text;
  while (times-- > 0) {
    text += part;
  }
  return text;
}

TEST(LevelFile, ReadsAsEditorsSaveIt) {
  const std::string text = std::string(kHead) +
                           "hint = \"[[[[[[[[[ \\\" ......... \"  # {{{{{{{{{ it's\n"
                           "mass = 10\nextra = 2.0\nmaterial = 'wet'\nheavy = true\n"
                           "moves = [[0, 1], [1, 5]]\nmap = '''\n..\n..\n'''\n"
                           "[[weight]]\nat = [1, 0.5]\n";
  for (const std::string& saved : {text, with_crlf(text), "\xef\xbb\xbf" + with_crlf(text)}) {
    LevelFile file("My level.toml", saved);
    EXPECT_EQ(file.read(read_all_kinds), 19.5);
    EXPECT_EQ(file.info().title, "Άμμος 砂");
    EXPECT_EQ(file.info().key, "own:%4dy%20level");
  }
}

TEST(LevelFile, AnErrorNamesFileLineAndCause) {
  for (const auto& [body, error] : {
           std::pair{"mass = 101", "4: mass must be a number from 0 to 100, not 101"},
           {"mass = nan", "4: mass must be a number from 0 to 100, not nan"},
           {"mass = -inf", "4: mass must be"},
           {"mass = '10'", "4: mass must be a number from 0 to 100, not the text \"10\""},
           {"mass = 1,5", "4: "},
           {"mass = 1\nmass = 2", "5: "},
           {"", "1: the key 'mass' is missing"},
           {"\nMass = 1", "5: the key 'mass' is missing; is 'Mass' meant"},
           {"mass = 1\ncolour = 2", "5: unknown key 'colour'; the keys here are format, mode"},
           {"mass = 1\n[shelf.top]", "5: unknown key 'shelf'"},
           {"mass = 1\nextra = 1.5", "5: extra must be a whole number"},
           {"mass = 1\nheavy = 1", "5: heavy must be true or false"},
           {"mass = 1\nmaterial = 'mud'", R"(5: material must be one of "dry", "wet")"},
           {"mass = 1\n[[weight]]\nat = [1]\nx = 1", "7: unknown key 'x'"},
           {"mass = 1\n[[weight]]", "5: the key 'at' is missing from this weight"},
           {"mass = 1\nweight = [{}, {}, {}]", "5: weight must be a list of 0 to 2 tables"},
           {"mass = 1\nmoves = [\n[0, 1],\n[2, 1]]", "7: moves must be a number from 0 to 1"},
           {"mass = 1\nmap = '''\n..\n.x\n..\n'''\n", "7: bad row"},
           {"mass = 1\nmap = \"\"\"..\n..\n.x\"\"\"\n", "7: bad row"},
       }) {
    const std::string text = std::string(kHead) + body;
    for (const std::string& message : {error_in(text), error_in(with_crlf(text))}) {
      EXPECT_TRUE(message.starts_with(std::string("a.toml:") + error)) << body << '\n' << message;
    }
  }
  EXPECT_TRUE(error_in("format = 2").starts_with("a.toml:1: format 2 needs a newer Poise"));
}

TEST(LevelFile, RefusesWhatIsPastItsLimitsBeforeParsing) {
  for (const auto& [text, cause] : {
           std::pair{repeated("a.", 50'000) + "a = 1", "line is longer"},
           {repeated("a.", 1000) + "a = 1", "nested deeper"},
           {"[" + repeated("'a'.", 9) + "a]", "nested deeper"},
           {"a = " + repeated("[\n", 50'000), "nested deeper"},
           {"a = ['''x'''', " + repeated("{a = ", 500), "nested deeper"},
           {repeated("# comment\n", 30'000), "file is larger"},
       }) {
    EXPECT_NE(error_in(text).find(cause), std::string::npos) << error_in(text);
  }
}

TEST(LevelFile, RefusesWhatIsNoLevelFileAtOnce) {
  const test::TemporaryFolder folder;
  const std::filesystem::path fifo = folder.path() / "fifo";
  const std::filesystem::path huge = folder.path() / "huge";
  ASSERT_EQ(mkfifo(fifo.c_str(), S_IRWXU), 0);
  std::ofstream(huge).put('#');
  resize_file(huge, std::uintmax_t{1} << 34U);
  for (const auto& [path, cause] : {std::pair{fifo, "not a plain file"},
                                    {folder.path(), "not a plain file"},
                                    {huge, "file is larger"},
                                    {"nowhere", "no level or file is named"}}) {
    const std::string error = error_of([name = path.string()] { LevelFile::open(name); });
    EXPECT_NE(error.find(cause), std::string::npos) << error;
  }
}

TEST(BuiltInLevels, HavePlainUniqueNamesAndLieInTheirModesFolder) {
  std::set<std::string> names;
  for (const BuiltInLevel& level : built_in_levels()) {
    EXPECT_TRUE(names.insert(level.name).second) << level.path;
    EXPECT_EQ(level.name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-"),
              std::string::npos);
    EXPECT_EQ(LevelFile(level).info().mode, level.mode) << level.path;
  }
}

}  // namespace
}  // namespace poise::store
