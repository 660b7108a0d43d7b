#pragma once

#include <hwy/targets.h>

namespace poise::test {

/// Calls `run(name)` once with each instruction set that this machine has.
void for_each_simd_target(auto run) {
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    run(hwy::TargetName(target));
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace poise::test
