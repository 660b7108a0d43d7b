#pragma once

// Include this before Highway. The labs' kernels keep vectors in arrays, which the instruction sets
// of scalable width do not allow; ARM machines use NEON instead. Every target costs compile time,
// and the few processors that stop at SSSE3 can make do with the portable one.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3)
