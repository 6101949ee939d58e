// The ways that deal_many can do its work. All give the same boards.
#pragma once

#include <match/deal.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace match::detail {

/// Boards still to be dealt, end to end, for consecutive seeds.
struct BoardRun {
  Face* faces;
  std::size_t cards;
  std::size_t boards;
  std::uint64_t seed;
  std::size_t group_size;
};

/// Each path deals what it can and leaves the rest to the one before it.
enum class DealPath { scalar, vector16, avx2, avx512 };
inline constexpr std::array deal_path_names{"scalar", "vector16", "avx2", "avx512"};

/// The best path that this build and this CPU have.
DealPath best_deal_path();

/// `deal_many` on a path no better than `best_deal_path()`.
Result<void> deal_many_on(DealPath path, std::span<Face> boards, std::size_t cards, Seed first,
                          std::size_t group_size = 2);

/// Deals one board of the run, counting from 0.
void deal_board(const BoardRun& run, std::size_t board);

/// These deal as many boards as fill whole vectors, and return the rest of the run.
BoardRun deal_with_vector16(BoardRun run);
BoardRun deal_with_avx2(BoardRun run);
BoardRun deal_with_avx512(BoardRun run);

}  // namespace match::detail
