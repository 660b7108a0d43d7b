#pragma once

#include "gfx/lines.hpp"
#include "sim/lab/boids/flock.hpp"
#include "ui/canvas.hpp"

// Shows what the selected boid sees, and why it turns.
namespace poise::boids {

void add_neighbour_lines(gfx::Lines& lines, const Inspection& boid, float scale);

/// A ring for how far it sees, an arrow for each rule, and their key.
void draw_steering(const ui::Canvas& canvas, const gfx::Camera& camera, const Inspection& boid,
                   float sight);

}  // namespace poise::boids
