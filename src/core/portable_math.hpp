#pragma once

// The standard library's sin, cos and tanh differ in their last bits between systems. These use
// only operations that IEEE 754 defines exactly, so every machine computes the same game.
namespace poise::portable {

/// Absolute error is below 1e-12 for |radians| < 1,000.
double sin(double radians);
double cos(double radians);

/// Odd to the last bit, so mirrored scenes stay mirrored.
double tanh(double value);

}  // namespace poise::portable
