#include "core/portable_math.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace poise {
namespace {

TEST(PortableMath, AgreesWithTheStandardLibrary) {
  for (int index = -20000; index <= 20000; ++index) {
    const double value = index * std::abs(index) * 2.4e-6;  // dense near 0, out to 960
    ASSERT_NEAR(portable::sin(value), std::sin(value), 1e-12) << value;
    ASSERT_NEAR(portable::cos(value), std::cos(value), 1e-12) << value;
    ASSERT_NEAR(portable::tanh(value), std::tanh(value), 1e-14) << value;
  }
}

TEST(PortableMath, MirrorsExactly) {
  for (const double value : {0.0, 0.1, 0.32, 7.0}) {
    EXPECT_EQ(portable::sin(-value), -portable::sin(value));
    EXPECT_EQ(portable::cos(-value), portable::cos(value));
    EXPECT_EQ(portable::tanh(-value), -portable::tanh(value));
  }
}

}  // namespace
}  // namespace poise
