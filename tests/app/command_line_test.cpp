#include <gtest/gtest.h>

#include "support/process.hpp"

namespace poise::test {
namespace {

std::vector<int> steps_of(const std::vector<nlohmann::json>& reports) {
  std::vector<int> steps(reports.size());
  std::ranges::transform(reports, steps.begin(), [](const auto& report) { return report["step"]; });
  return steps;
}

TEST(CommandLine, PrintsHelpVersionAndLicences) {
  for (const auto& [arguments, expected] : {std::pair{"--help", "grains_per_gram"},
                                            {"sim --help", "--every"},
                                            {"--version", "poise 0."},
                                            {"--licences", "Open Font License"},
                                            {"--licences", "Dear ImGui"},
                                            {"--licences", "END OF TERMS AND CONDITIONS"}}) {
    Process process(poise_command(arguments));
    EXPECT_EQ(process.wait(), 0) << arguments;
    EXPECT_NE(process.out().find(expected), std::string::npos) << arguments;
  }
}

TEST(CommandLine, BadInputExitsTwoWithOneLineThatNamesTheCause) {
  for (const auto& [arguments, cause] : {
           std::pair{"sim sand --steps 1 --set colour=3", "unknown key 'colour'"},
           {"sim sand --steps 1 --set weight_mass=1001",
            "weight_mass must be a number from 0 to 1000"},
           {"sim sand --steps 1 --set weight_mass=heavy", "weight_mass must be a number from 0"},
           {"sim sand --steps 1 --set grains_per_gram=2", "one of 1, 4, 16, 64, 256"},
           {"sim sand --steps 1 --at 0:x=nan", "x must be a number from -50 to 50"},
           {"sim sand --steps 1 --at x=1", "STEP:KEY=VALUE"},
           {"sim sand --steps 1 --at -1:x=1", "--at"},
           {"sim sand --steps 1 --at 1:weight_x=1", "weight_x cannot change"},
           {"sim sand --steps 1 --bot --at 1:pour=1", "the bot has the controls"},
           {"sim sand --steps -1", "--steps must be a whole number"},
           {"sim sand --steps 1 --every 0", "--every"},
           {"sim sand --steps 1 --threads 0", "--threads"},
           {"sim sand --steps 1 --seed 18446744073709551616", "--seed"},
           {"sim sand", "--steps"},
           {"sim --steps 1", "mode"},
           {"--fps 5 sim sand --steps 1", "--fps"},
           {"sim fluid --steps 1 --bot", "fluid is a lab"},
           {"sim nbody --steps 1 --set preset=4", "one of solar, binary"},
           {"--level nowhere", "no level or file is named 'nowhere'"},
           {"tilt --level downhill", "'downhill' is a level of ballast, not of tilt"},
           {"sim ballast-levels --steps 1", "needs a --level"},
           {"check .", "not a plain file"},
           {"solve", "level"},
           {"chess", "unknown mode 'chess'"},
           {"--frobnicate", "--frobnicate"},
           {"--size 1280", "WIDTHxHEIGHT"},
           {"--size 0x0", "the width must be"},
           {"--fps -1", "--fps"},
           {"--frames 0", "--frames"},
           {"--screenshot nowhere/a.png", "existing folder"},
           {"--report .", "--report"},
       }) {
    Process process(poise_command(arguments));
    EXPECT_EQ(process.wait(), 2) << arguments;
    EXPECT_EQ(process.out(), "") << arguments;
    EXPECT_EQ(std::ranges::count(process.err(), '\n'), 1) << arguments;
    EXPECT_NE(process.err().find(cause), std::string::npos) << arguments << ": " << process.err();
  }
}

TEST(CommandLine, WithoutADisplaySaysSoOnce) {
  Process process(poise_command(""));
  EXPECT_EQ(process.wait(), 1);
  EXPECT_EQ(process.err(), "poise: no display to open a window on; 'poise sim' runs without one\n");
}

TEST(Sim, PrintsEachWantedStepOnce) {
  EXPECT_EQ(steps_of(simulate("sand --steps 7")), std::vector{7});
  EXPECT_EQ(steps_of(simulate("sand --steps 7 --every 3")), (std::vector{0, 3, 6, 7}));
  EXPECT_EQ(steps_of(simulate("sand --steps 6 --every 3")), (std::vector{0, 3, 6}));
  EXPECT_EQ(steps_of(simulate("sand --steps 0 --every 3")), std::vector{0});
}

TEST(Sim, AppliesChangesInOrderOfStep) {
  const auto reports = simulate(
      "sand --steps 6 --every 1 --set grams_per_click=10 --at 3:pour=0 --at 2:pour=1 "
      "--at 4:grams_per_click=7 --at 5:pour=true");
  std::vector<int> poured(reports.size());
  std::ranges::transform(reports, poured.begin(),
                         [](const auto& report) { return report["grains"]["poured"]; });
  EXPECT_EQ(poured, (std::vector{0, 0, 0, 10, 10, 10, 17}));
}

TEST(Sim, ReportsColumnsThatAddUpToTheTorque) {
  const nlohmann::json report = simulate(
      "sand --steps 400 --full --set weight_mass=200 --set weight_x=-12.5 --set grains_per_gram=4 "
      "--at 0:x=20 --at 0:pour=1 --at 100:pour=0")[0];
  double torque = 0.0;
  int grains = 0;
  for (const nlohmann::json& column : report["columns"]) {
    torque += column["x"].get<double>() * column["grains"].get<double>() / 4;
    grains += column["grains"].get<int>();
  }
  EXPECT_EQ(report["weights"], nlohmann::json::parse(R"([{"mass": 200, "x": -12.5}])"));
  EXPECT_EQ(report["torque_left"], 2500.0);
  EXPECT_NEAR(report["torque_right"].get<double>(), torque, 1e-8);
  EXPECT_EQ(report["grains"]["on_beam"], grains);
}

TEST(Sim, EveryModeReportsItsDocumentedFields) {
  for (const auto& [mode, fields] : {
           std::pair{"sand",
                     "angle torque_left torque_right weights grams_per_click grains won columns"},
           {"tilt", "ball slope coins score won lost"},
           {"ballast", "ball slope coins score won lost grains bins"},
           {"bounce", "height velocity resting"},
           {"wave", "points"},
           {"boids", "mean_neighbours order"},
           {"ocean", "waves"},
           {"fluid", "particles"},
           {"nbody", "time kinetic potential bodies"},
       }) {
    const nlohmann::json report = simulate(mode + std::string(" --steps 3 --full --seed 5"))[0];
    EXPECT_EQ(report["mode"], mode);
    EXPECT_EQ(report["seed"], 5);
    EXPECT_EQ(report["step"], 3);
    for (const std::string& field : words(fields + std::string(" hash"))) {
      EXPECT_FALSE(report.value(field, nlohmann::json()).is_null()) << mode << ' ' << field;
    }
  }
}

TEST(Sim, TheBotScoresParAndRepeatsItself) {
  const nlohmann::json report = simulate("sand --steps 3600 --bot --seed 9")[0];
  EXPECT_EQ(report["won"], true);
  EXPECT_EQ(report["result"]["score"], 1000);
  EXPECT_EQ(simulate("sand --steps 3600 --bot --seed 9 --threads 1")[0], report);
  EXPECT_NE(simulate("sand --steps 3600 --bot --seed 10")[0]["hash"], report["hash"]);
}

}  // namespace
}  // namespace poise::test
