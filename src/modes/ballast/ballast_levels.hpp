#pragma once

#include "modes/level.hpp"

namespace poise::ballast {

/// Ballast's LevelReader.
std::unique_ptr<poise::Level> read_campaign_level(const store::Table& table);

}  // namespace poise::ballast
