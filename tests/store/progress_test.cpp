#include "store/progress.hpp"

#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "core/random.hpp"
#include "support/folder.hpp"

namespace poise::store {
namespace {

namespace fs = std::filesystem;

class Saving : public testing::Test {
 protected:
  void write(std::string_view text) const { std::ofstream(file_) << text; }

  test::TemporaryFolder scratch_;
  fs::path folder_ = scratch_.path();
  fs::path file_ = folder_ / "progress.json";
};

TEST_F(Saving, ReadsVersionOne) {
  copy_file(POISE_FIXTURES "/progress-v1.json", file_);
  Progress progress(folder_);
  EXPECT_EQ(progress.best("two-irons"),
            (Record{.stars = {true, false, true}, .grams = 118.5, .steps = 431, .wins = 2}));
  EXPECT_EQ(progress.best("own:%4dy%20level").coins, 3);
  EXPECT_EQ(progress.best("ballast:endless").score, 17);
  EXPECT_TRUE(progress.take_notices().empty());
}

TEST_F(Saving, KeepsTheBestOfEachFieldAndFieldsItDoesNotKnow) {
  write(R"({"version": 1, "theme": "brass", "records": {"a": {"mood": "smug"}}})");
  Progress(folder_).add("a", {{true, true, false}, 10.5, 90, 2, 700, 1});
  Progress(folder_).add("a", {{true, false, true}, 20.0, 80, 1, 800, 1});
  EXPECT_EQ(Progress(folder_).best("a"), (Record{{true, true, true}, 10.5, 80, 2, 800, 2}));
  EXPECT_NE(test::read_file(file_).find("brass"), std::string::npos);
  EXPECT_NE(test::read_file(file_).find("smug"), std::string::npos);
}

TEST_F(Saving, SetsEachDamagedFileAsideAndSaysSo) {
  int number = 0;
  for (const std::string& text :
       {std::string(), std::string(R"({"version": 1, "reco)"), std::string("[]"),
        std::string(R"({"version": 1, "records": {"a": {"wins": "many"}}})"),
        std::string(R"({"version": 1, "records": {"a": {"stars": [1]}}})"),
        std::string(100'000, '[')}) {
    write(text);
    Progress progress(folder_);
    EXPECT_EQ(progress.take_notices().size(), 1U);
    EXPECT_EQ(test::read_file(fs::path(file_) += ".damaged-" + std::to_string(++number)), text);
  }
}

TEST_F(Saving, AFileDamagedDuringPlayCostsNoRecord) {
  Progress(folder_).add("a", {.wins = 2});
  {
    Progress progress(folder_);
    write("?");
    progress.add("a", {.wins = 1});
  }
  EXPECT_EQ(Progress(folder_).best("a").wins, 3);
}

TEST_F(Saving, LeavesANewerFileAloneAndPlaysOn) {
  constexpr std::string_view kNewer = R"({"version": 2, "records": []})";
  write(kNewer);
  {
    Progress progress(folder_);
    EXPECT_NE(progress.take_notices().at(0).find("newer"), std::string::npos);
    progress.add("a", {.wins = 1});
    EXPECT_EQ(progress.best("a").wins, 1);
  }
  EXPECT_EQ(test::read_file(file_), kNewer);
}

TEST_F(Saving, ShowsAFailedSaveAndTriesAgain) {
  const fs::path obstacle = fs::path(file_) += ".new";
  create_directory(obstacle);
  {
    Progress progress(folder_);
    progress.add("a", {.wins = 1});
    while (progress.take_notices().empty()) {
      std::this_thread::yield();
    }
    remove(obstacle);
  }
  EXPECT_EQ(Progress(folder_).best("a").wins, 1);
}

TEST_F(Saving, TwoCopiesLoseNoRecord) {
  constexpr int kWins = 25;
  const auto play = [this](const std::string& key) {
    for (int win = 0; win < kWins; ++win) {
      update_progress_file(folder_, {{key, {.wins = 1}}, {"both", {.wins = 1}}});
    }
  };
  std::thread other(play, "a");
  play("b");
  other.join();
  const Progress progress(folder_);
  EXPECT_EQ(progress.best("a").wins, kWins);
  EXPECT_EQ(progress.best("b").wins, kWins);
  EXPECT_EQ(progress.best("both").wins, 2 * kWins);
}

TEST_F(Saving, AttachmentsStayInTheirFolderWhateverTheKey) {
  Progress(folder_).attach("ghosts", "../../Up", "path");
  EXPECT_EQ(test::read_file(folder_ / "ghosts/%2e%2e%2f%2e%2e%2f%55p"), "path");
  EXPECT_EQ(Progress(folder_).attachment("ghosts", "../../Up"), "path");
  EXPECT_EQ(Progress(folder_).attachment("ghosts", "other"), std::nullopt);
}

/// Starts a process that does nothing but save, and kills it `delay` after its first save. Returns
/// how many saves it had finished.
int saves_before_kill(const fs::path& folder, std::chrono::microseconds delay) {
  std::array<int, 2> pipe_ends{};
  EXPECT_EQ(pipe(pipe_ends.data()), 0);
  char mark = 0;
  const pid_t child = fork();
  if (child == 0) {
    do {
      update_progress_file(folder, {{"a", {.wins = 1}}});
    } while (::write(pipe_ends[1], &mark, 1) == 1);
    _exit(EXIT_FAILURE);
  }
  close(pipe_ends[1]);
  int saves = 0;
  while (child > 0 && read(pipe_ends[0], &mark, 1) == 1) {
    if (++saves == 1) {
      std::this_thread::sleep_for(delay);
      kill(child, SIGKILL);
    }
  }
  waitpid(child, nullptr, 0);
  close(pipe_ends[0]);
  return saves;
}

TEST_F(Saving, TwoHundredKillsDuringSavesLoseNothing) {
  Progress(folder_).add("earlier", {.score = 7});
  Random random(1);
  int wins = 0;
  for (int round = 0; round < 200; ++round) {
    const int saves = saves_before_kill(folder_, std::chrono::microseconds(random.whole(0, 4000)));
    SavedProgress saved = update_progress_file(folder_, {});
    ASSERT_GT(saves, 0);
    ASSERT_EQ(saved.notice, "");
    ASSERT_EQ(saved.records["earlier"].score, 7);
    const int added = saved.records["a"].wins - wins;
    wins += added;
    ASSERT_TRUE(added == saves || added == saves + 1) << added << " of " << saves;
  }
}

}  // namespace
}  // namespace poise::store
