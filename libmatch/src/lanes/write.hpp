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

/// For boards of under a tile, whose halves are then each board's first and last cards.
MATCH_INLINE inline void write_short(const Rows& faces, std::uint8_t bias, std::size_t cards,
                                     Face* out) {
  constexpr std::size_t half = tile_size / 2;
  Tile tile;
  MATCH_UNROLL
  for (std::size_t k = 0; k < half; ++k) {
    tile[k] = faces[k] + bias;
    tile[half + k] = faces[cards - half + k] + bias;
  }
  tile = transpose(tile);
  MATCH_UNROLL
  for (std::size_t k = 0; k < tile_size; ++k) {
    const auto* const bytes = reinterpret_cast<const unsigned char*>(&tile[k]);
    MATCH_UNROLL
    for (std::size_t square = 0; square < lanes; square += tile_size) {
      std::memcpy(out + (square + k) * cards, bytes + square, half);
      std::memcpy(out + (square + k + 1) * cards - half, bytes + square + half, half);
    }
  }
}

/// Writes every lane's board to `out`, end to end, adding `bias` to each face.
MATCH_INLINE inline void write_all(const Rows& faces, std::uint8_t bias, std::size_t cards,
                                   Face* out) {
  for (std::size_t next = 0; next < cards; next += tile_size) {
    // The last tile overlaps the one before, rather than run into the next board.
    const std::size_t first = next + tile_size <= cards ? next : cards - tile_size;
    Tile tile;
    MATCH_UNROLL
    for (std::size_t k = 0; k < tile_size; ++k) tile[k] = faces[first + k] + bias;
    tile = transpose(tile);
    MATCH_UNROLL
    for (std::size_t k = 0; k < tile_size; ++k) {
      const auto* const bytes = reinterpret_cast<const unsigned char*>(&tile[k]);
      MATCH_UNROLL
      for (std::size_t square = 0; square < lanes; square += tile_size) {
        std::memcpy(out + (square + k) * cards + first, bytes + square, tile_size);
      }
    }
  }
}

}  // namespace match::detail::MATCH_LANES
