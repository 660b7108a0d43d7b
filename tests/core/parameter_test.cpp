#include "core/parameter.hpp"

#include <gtest/gtest.h>

#include <array>

#include "core/input_error.hpp"
#include "core/text.hpp"

namespace poise {
namespace {

constexpr std::array kSizes{1, 4};
constexpr Parameter kMass{.name = "mass", .help = "", .unit = "g", .min = -5, .max = 100};
constexpr Parameter kCount{
    .name = "count", .help = "", .kind = Parameter::Kind::whole, .max = 9, .initial = 3};
constexpr Parameter kSwitch{.name = "on", .help = "", .kind = Parameter::Kind::toggle};
constexpr Parameter kSize{.name = "size", .help = "", .choices = kSizes};
constexpr std::array<std::string_view, 2> kMethods{"direct", "tree"};
constexpr Parameter kMethod{.name = "method", .help = "", .names = kMethods};
constexpr std::array kTable{&kMass, &kCount, &kSwitch, &kSize, &kMethod};

std::string complaint(const std::string& text) {
  try {
    parse_assignment(kTable, text);
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

TEST(Parameter, ReadsNumbersAsPeopleTypeThem) {
  for (const char* text : {"mass=10", "mass=10.0", "mass=+10", "mass=1e1", " mass = 10 "}) {
    EXPECT_EQ(parse_assignment(kTable, text).value, 10.0) << text;
  }
  EXPECT_EQ(parse_assignment(kTable, "count=2.0").value, 2.0);
  EXPECT_EQ(parse_assignment(kTable, "on=true").value, 1.0);
  EXPECT_EQ(parse_assignment(kTable, "on=false").value, 0.0);
  EXPECT_EQ(parse_assignment(kTable, "on=1").value, 1.0);
  EXPECT_EQ(parse_assignment(kTable, "method=tree").value, 1.0);
}

TEST(Parameter, NamesTheKeyAndItsRange) {
  for (const std::string value :
       {"101", "-6", "nan", "inf", "1e999", "", "1,5", "5g", "+-1", "true"}) {
    EXPECT_EQ(complaint("mass=" + value),
              "mass must be a number from -5 to 100 g, not '" + value + "'");
  }
  EXPECT_EQ(complaint("count=1.5"), "count must be a whole number from 0 to 9, not '1.5'");
  EXPECT_EQ(complaint("on=0.5"), "on must be true, false, 1 or 0, not '0.5'");
  EXPECT_EQ(complaint("size=2"), "size must be one of 1, 4, not '2'");
  EXPECT_EQ(complaint("{}=2"), "unknown key '{}'; the keys are mass, count, on, size, method");
  EXPECT_EQ(complaint("method=1"), "method must be one of direct, tree, not '1'");
  EXPECT_TRUE(complaint("mass").starts_with("mass needs a value"));
}

TEST(Settings, PreferTheChoiceThenTheDefaultThenTheDraw) {
  Settings settings;
  EXPECT_EQ(settings.get(kMass, 7), 7);
  EXPECT_EQ(settings.get(kCount, 7), 3);
  settings.set({&kCount, 4});
  settings.set({&kCount, 5});
  EXPECT_EQ(settings.get(kCount), 5);
  settings.unset(kCount);
  EXPECT_EQ(settings.get(kCount), 3);
}

TEST(Text, WritesFiguresForTheHud) {
  EXPECT_EQ(grouped(1536000), "1,536,000");
  EXPECT_EQ(grouped(-999.6), "−1,000");
  EXPECT_EQ(grouped(-0.2), "0");
  EXPECT_EQ(counted(1, "grain"), "1 grain");
  EXPECT_EQ(counted(0, "grain"), "0 grains");
  EXPECT_EQ(clock_time(67 * 60 + 35), "1:07.5");
}

}  // namespace
}  // namespace poise
