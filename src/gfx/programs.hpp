#pragma once

#include <map>

#include "gfx/program.hpp"

namespace poise::gfx {

/// Every program that has been drawn with. They outlive levels and modes, since building one holds
/// up a frame. All scenes share them, so each sets every uniform that it relies on as it draws.
class Programs {
 public:
  /// Makes a program current, after building it if this is its first use.
  const Program& use(const ShaderFiles& files) {
    return built_.try_emplace(files, files).first->second.use();
  }

 private:
  std::map<ShaderFiles, Program> built_;
};

}  // namespace poise::gfx
