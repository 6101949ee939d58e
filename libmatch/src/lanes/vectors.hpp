// The vector types and moves that the lane dealer is written in, for GCC 12 or Clang on a
// little-endian CPU.
//
// This folder is compiled once for each instruction set. Everything in it is in the namespace
// MATCH_LANES, which is named after that set, or the linker could hand AVX2 code to a CPU without
// it.
#pragma once

#include <match/detail/compiler.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#if defined(__AVX2__)
#include <immintrin.h>
#elif defined(__SSE2__)
#include <emmintrin.h>
#endif

namespace match::detail::MATCH_LANES {

/// Bytes in a vector, and so boards dealt at once: each board has one byte lane.
inline constexpr std::size_t lanes = MATCH_LANE_COUNT;

/// The boards that are dealt in lanes. Below, half a tile is not filled; above, batches change
/// size.
inline constexpr std::size_t fewest_cards = 8;
inline constexpr std::size_t most_cards = 64;

using U8s [[gnu::vector_size(lanes)]] = std::uint8_t;
using U32s [[gnu::vector_size(lanes)]] = std::uint32_t;
using I32s [[gnu::vector_size(lanes)]] = std::int32_t;
using U64s [[gnu::vector_size(lanes)]] = std::uint64_t;

/// One byte for each position of each board: `rows[position][board]`.
using Rows = std::array<U8s, most_cards>;

/// The same bits as another type of vector.
template <class To, class From>
MATCH_INLINE inline To as(From vector) {
  return reinterpret_cast<To>(vector);
}

/// The low 32 bits of each word times `factor`, as a 64-bit product.
MATCH_INLINE inline U64s multiply_low(U64s words, std::uint32_t factor) {
  // GCC does not see that the portable form is one instruction.
#if MATCH_LANE_COUNT == 64 && defined(__AVX512F__)
  // With a full mask, since GCC 12 warns of the undefined value inside the unmasked form.
  return as<U64s>(_mm512_maskz_mul_epu32(0xff, as<__m512i>(words), as<__m512i>(U32s{} + factor)));
#elif MATCH_LANE_COUNT == 32 && defined(__AVX2__)
  return as<U64s>(_mm256_mul_epu32(as<__m256i>(words), as<__m256i>(U32s{} + factor)));
#elif MATCH_LANE_COUNT == 16 && defined(__SSE2__)
  return as<U64s>(_mm_mul_epu32(as<__m128i>(words), as<__m128i>(U32s{} + factor)));
#else
  return (words & 0xffffffff) * factor;
#endif
}

// The two moves below stay within each 16 bytes, where every instruction set does them in one step.

enum class Half : std::size_t { low, high };

template <Half Which, std::size_t... Lane>
MATCH_INLINE inline U32s pack(U64s a, U64s b, std::index_sequence<Lane...> /*unused*/) {
  // Only moved, never computed with: as floats, GCC finds the single SHUFPS.
  using Floats [[gnu::vector_size(lanes)]] = float;
  constexpr std::size_t start_of_b = lanes / 4;
  return as<U32s>(__builtin_shufflevector(as<Floats>(a), as<Floats>(b),
                                          ((Lane % 4 < 2 ? 0 : start_of_b) + Lane / 4 * 4 +
                                           Lane % 2 * 2 + static_cast<std::size_t>(Which))...));
}

/// One half of each word: a0 a1 b0 b1, then a2 a3 b2 b3.
template <Half Which>
MATCH_INLINE inline U32s pack(U64s a, U64s b) {
  return pack<Which>(a, b, std::make_index_sequence<lanes / 4>{});
}

template <Half Which, std::size_t... Lane>
MATCH_INLINE inline U8s interleave(U8s a, U8s b, std::index_sequence<Lane...> /*unused*/) {
  return __builtin_shufflevector(a, b,
                                 ((Lane % 2 == 0 ? 0 : lanes) + Lane / 16 * 16 + Lane % 16 / 2 +
                                  static_cast<std::size_t>(Which) * 8)...);
}

/// Bytes from `a` and `b` in turn, taken from the first or last 8 of each 16.
template <Half Which>
MATCH_INLINE inline U8s interleave(U8s a, U8s b) {
  return interleave<Which>(a, b, std::make_index_sequence<lanes>{});
}

}  // namespace match::detail::MATCH_LANES
