// One 128-bit vector holding a set of digits for each of the nine boxes.
//
// A band is a 32-bit lane, and its three boxes are fields of ten bits: nine digits under a spare bit.
// Adding to a field carries into the spare bit and no further, so one addition tests all nine sets.
// The fourth lane is always zero. Nothing here needs more than SSE2, NEON or wasm's SIMD128 do well.
//
// A wider vector holds those of several boards side by side. What takes a `Vector` works on all of them.
#pragma once

#include <cstdint>
#include <utility>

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

template <class Vector>
using LanesOf = std::make_index_sequence<sizeof(Vector) / sizeof(uint32_t)>;

template <class Vector, size_t... Lane>
constexpr Vector inEveryBand(uint32_t band, std::index_sequence<Lane...> /*lanes*/) {
  return Vector{(Lane % 4 < 3 ? band : 0)...};
}

template <class Vector = Boxes>
constexpr Vector inEveryBox(uint32_t field) {
  return inEveryBand<Vector>(field | (field << fieldWidth) | (field << (2 * fieldWidth)), LanesOf<Vector>());
}

template <class Vector>
inline constexpr Vector allDigitsOf = inEveryBox<Vector>(nineDigits);
template <class Vector>
inline constexpr Vector spareBitsOf = inEveryBox<Vector>(nineDigits + 1);

inline constexpr Boxes allDigits = allDigitsOf<Boxes>;
inline constexpr Boxes spareBits = spareBitsOf<Boxes>;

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
template <class Vector>
PIGEONHOLE_INLINE Vector flagOccupied(Vector sets) {
  return (sets + allDigitsOf<Vector>)&spareBitsOf<Vector>;
}

/// All nine digits where the spare bit is set.
template <class Vector>
PIGEONHOLE_INLINE Vector whereFlagged(Vector flags) {
  return flags - (flags >> 9);
}

template <class Vector>
PIGEONHOLE_INLINE Vector whereOccupied(Vector sets) {
  return whereFlagged(flagOccupied(sets));
}

template <class Vector>
PIGEONHOLE_INLINE Vector withoutLowest(Vector sets) {
  return sets & (sets + allDigitsOf<Vector>);
}

/// The digits that are in at least two of the three.
template <class Vector>
PIGEONHOLE_INLINE Vector inSeveral(Vector a, Vector b, Vector c) {
  return (a & b) | (c & (a | b));
}

/// Each box takes the set of the next box in its band, cyclically. Leaves litter in the top two bits.
template <class Vector>
PIGEONHOLE_INLINE Vector fromRight(Vector sets) {
  return (sets >> fieldWidth) | (sets << (2 * fieldWidth));
}

template <class Vector, size_t... Lane>
PIGEONHOLE_INLINE Vector turnBands(Vector sets, std::index_sequence<Lane...> /*lanes*/) {
  return __builtin_shufflevector(sets, sets, (Lane % 4 == 2 ? Lane - 2 : Lane % 4 == 3 ? Lane : Lane + 1)...);
}

/// Each box takes the set of the next box in its stack, cyclically.
template <class Vector>
PIGEONHOLE_INLINE Vector fromBelow(Vector sets) {
  return turnBands(sets, LanesOf<Vector>());
}

}  // namespace pigeonhole::search
