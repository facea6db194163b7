// Eight sets of digits in one vector. Nothing here needs more than SSE2, NEON or wasm's SIMD128.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#elif defined(__SSE2__)
#include <emmintrin.h>
#endif

namespace pigeonhole::search {

using Lanes = uint16_t __attribute__((vector_size(16), may_alias));
inline constexpr int laneCount = 8;

inline Lanes lanesAt(const void* first) {
  Lanes lanes;
  std::memcpy(&lanes, first, sizeof lanes);
  return lanes;
}

inline void storeLanes(void* first, Lanes lanes) { std::memcpy(first, &lanes, sizeof lanes); }

inline Lanes copiesOf(uint16_t value) { return Lanes{} + value; }

// These two fill each lane that passes, and empty the others.
inline Lanes whereEmpty(Lanes lanes) { return Lanes(lanes == 0); }
inline Lanes whereAtMostOne(Lanes lanes) { return whereEmpty(lanes & (lanes - 1)); }

/// A bit for each lane that is not empty.
inline uint32_t occupiedLanes(Lanes lanes) {
#ifdef __wasm_simd128__
  return wasm_i16x8_bitmask(v128_t(lanes != 0));
#elif defined(__SSE2__)
  return _mm_movemask_epi8(_mm_packs_epi16(__m128i(lanes == 0), _mm_setzero_si128())) ^ 0xFFU;
#else
  uint32_t bits = 0;
  for (int lane = 0; lane < laneCount; ++lane) bits |= static_cast<uint32_t>(lanes[lane] != 0) << lane;
  return bits;
#endif
}

/// A bit for each full lane of two vectors, whose lanes are all full or empty.
inline uint32_t fullLanes(Lanes low, Lanes high) {
#ifdef __wasm_simd128__
  return wasm_i8x16_bitmask(wasm_i8x16_narrow_i16x8(v128_t(low), v128_t(high)));
#elif defined(__SSE2__)
  return _mm_movemask_epi8(_mm_packs_epi16(__m128i(low), __m128i(high)));
#else
  return occupiedLanes(low) | (occupiedLanes(high) << laneCount);
#endif
}

inline bool hasAny(Lanes lanes) {
#ifdef __wasm_simd128__
  return wasm_v128_any_true(v128_t(lanes));
#else
  return occupiedLanes(lanes) != 0;
#endif
}

inline uint16_t unionOf(Lanes lanes) {
  using Halves = uint64_t __attribute__((vector_size(16)));
  uint64_t bits = Halves(lanes)[0] | Halves(lanes)[1];
  bits |= bits >> 32U;
  return static_cast<uint16_t>(bits | (bits >> 16U));
}

/// How many digits each lane has.
inline Lanes sizesOf(Lanes lanes) {
  lanes -= (lanes >> 1) & 0x5555;
  lanes = (lanes & 0x3333) + ((lanes >> 2) & 0x3333);
  lanes = (lanes + (lanes >> 4)) & 0x0F0F;
  return (lanes + (lanes >> 8)) & 0x1F;
}

}  // namespace pigeonhole::search
