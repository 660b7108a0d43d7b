#include "app/meter.hpp"

#include <gtest/gtest.h>

#include <map>
#include <nlohmann/json.hpp>

namespace poise {
namespace {

TEST(Meter, ShowsMeansOfEachPeriodAndTheCountsThatAModeHas) {
  using Time = FrameCost::Time;
  const FrameCost cost{Time(100), Time(12), Time(5), Time(1), 6};
  Meter meter;
  EXPECT_FALSE(meter.add({.frame = Time(900)}));
  meter.toggle();
  EXPECT_FALSE(meter.add(cost));
  EXPECT_TRUE(meter.add({Time(400), Time(48), Time(3), Time(1), 24}));
  meter.read_out({{"grains", {{"poured", 1500}}}});
  std::map<std::string, std::string> rows;
  for (const auto& [label, value] : meter.rows()) {
    rows[label] = value;
  }
  EXPECT_EQ(rows["Frames a second"], "4");
  EXPECT_EQ(rows["Slowest frame"], "400 ms");
  EXPECT_EQ(rows["Step"], "2 ms");
  EXPECT_EQ(rows["Draw"], "4 ms");
  EXPECT_EQ(rows["Grains"], "1,500");
  EXPECT_FALSE(rows.contains("Particles"));
  EXPECT_FALSE(meter.add(cost));
  meter.toggle();
  EXPECT_TRUE(meter.rows().empty());
}

}  // namespace
}  // namespace poise
