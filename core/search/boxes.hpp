// One 128-bit vector holding a set of digits for each of the nine boxes.
//
// A band is a 32-bit lane, and its three boxes are fields of ten bits: nine digits under a spare bit.
// Adding to a field carries into the spare bit and no further, so one addition tests all nine sets.
// The fourth lane is always zero. Nothing here needs more than SSE2, NEON or wasm's SIMD128 do well.
#pragma once

#include <cstdint>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

// The solver is compiled once per instruction set, and only what is inlined into it follows suit.
#define PIGEONHOLE_INLINE [[gnu::always_inline]] inline
// Unrolled loops keep their arrays in registers, whatever the optimisation level.
#define PIGEONHOLE_UNROLL _Pragma("GCC unroll 9")

namespace pigeonhole::search {

using Boxes = uint32_t __attribute__((vector_size(16)));

inline constexpr int fieldWidth = 10;
inline constexpr uint32_t nineDigits = 0x1ff;

constexpr Boxes inEveryBox(uint32_t field) {
  const uint32_t band = field | (field << fieldWidth) | (field << (2 * fieldWidth));
  return Boxes{band, band, band, 0};
}

inline constexpr Boxes allDigits = inEveryBox(nineDigits);
inline constexpr Boxes spareBits = inEveryBox(nineDigits + 1);

PIGEONHOLE_INLINE bool any(Boxes sets) {
#ifdef __wasm_simd128__
  return wasm_v128_any_true(__builtin_bit_cast(v128_t, sets));
#else
  using Halves = uint64_t __attribute__((vector_size(16)));
  const auto halves = __builtin_bit_cast(Halves, sets);
  return (halves[0] | halves[1]) != 0;
#endif
}

/// The spare bit of each set that has a member.
PIGEONHOLE_INLINE Boxes flagOccupied(Boxes sets) { return (sets + allDigits) & spareBits; }

/// All nine digits where the spare bit is set.
PIGEONHOLE_INLINE Boxes whereFlagged(Boxes flags) { return flags - (flags >> 9); }

PIGEONHOLE_INLINE Boxes whereOccupied(Boxes sets) { return whereFlagged(flagOccupied(sets)); }

PIGEONHOLE_INLINE Boxes withoutLowest(Boxes sets) { return sets & (sets + allDigits); }

/// The digits that are in at least two of the three.
PIGEONHOLE_INLINE Boxes inSeveral(Boxes a, Boxes b, Boxes c) { return (a & b) | (c & (a | b)); }

/// Each box takes the set of the next box in its band, cyclically. Leaves litter in the top two bits.
PIGEONHOLE_INLINE Boxes fromRight(Boxes sets) { return (sets >> fieldWidth) | (sets << (2 * fieldWidth)); }

/// Each box takes the set of the next box in its stack, cyclically.
PIGEONHOLE_INLINE Boxes fromBelow(Boxes sets) { return __builtin_shufflevector(sets, sets, 1, 2, 0, 3); }

}  // namespace pigeonhole::search
