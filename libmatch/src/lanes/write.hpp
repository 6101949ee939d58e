// Step 3: from a row for each position to a run of bytes for each board.
#pragma once

#include <match/deal.hpp>

#include <cstring>

#include "vectors.hpp"

namespace match::detail::MATCH_LANES {

inline constexpr std::size_t tile_size = 16;
using Tile = std::array<U8s, tile_size>;

/// Transposes each 16 x 16 square of bytes. A round rotates the bits of a byte's row and column
/// number by one, so four rounds exchange them.
MATCH_INLINE inline Tile transpose(Tile tile) {
  MATCH_UNROLL
  for (int round = 0; round < 4; ++round) {
    Tile next;
    MATCH_UNROLL
    for (std::size_t k = 0; k < tile_size / 2; ++k) {
      next[2 * k] = interleave<Half::low>(tile[k], tile[k + tile_size / 2]);
      next[2 * k + 1] = interleave<Half::high>(tile[k], tile[k + tile_size / 2]);
    }
    tile = next;
  }
  return tile;
}

/// Writes two runs of half a tile for each board: its cards from `first`, and those from `second`.
template <bool Adjacent>
MATCH_INLINE inline void write_tile(const Rows& faces, std::uint8_t bias, std::size_t cards,
                                    std::size_t first, std::size_t second, Face* out) {
  constexpr std::size_t half = tile_size / 2;
  Tile tile;
  MATCH_UNROLL
  for (std::size_t k = 0; k < half; ++k) {
    tile[k] = faces[first + k] + bias;
    tile[half + k] = faces[second + k] + bias;
  }
  tile = transpose(tile);
  MATCH_UNROLL
  for (std::size_t k = 0; k < tile_size; ++k) {
    const auto* const bytes = reinterpret_cast<const unsigned char*>(&tile[k]);
    MATCH_UNROLL
    for (std::size_t square = 0; square < lanes; square += tile_size) {
      Face* const board = out + (square + k) * cards;
      std::memcpy(board + first, bytes + square, Adjacent ? tile_size : half);
      if constexpr (!Adjacent) std::memcpy(board + second, bytes + square + half, half);
    }
  }
}

/// Writes every lane's board to `out`, end to end, adding `bias` to each face. The last run
/// overlaps the one before it, rather than reach into the next board.
MATCH_INLINE inline void write_all(const Rows& faces, std::uint8_t bias, std::size_t cards,
                                   Face* out) {
  if (cards < tile_size)
    return write_tile<false>(faces, bias, cards, 0, cards - tile_size / 2, out);
  for (std::size_t next = 0; next < cards; next += tile_size) {
    const std::size_t first = next + tile_size <= cards ? next : cards - tile_size;
    write_tile<true>(faces, bias, cards, first, first + tile_size / 2, out);
  }
}

}  // namespace match::detail::MATCH_LANES
