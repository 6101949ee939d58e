#include <match/deal.hpp>
#include <match/detail/dice.hpp>
#include <match/detail/words.hpp>

#include <string>

#include "card_count.hpp"
#include "deal_paths.hpp"

namespace match {
namespace detail {
namespace {

/// Shuffles the faces 0, 0, 1, 1... without laying them out first: each new card takes the place
/// that its die names, and the card from there moves to the end.
MATCH_INLINE inline void deal_groups(Face* faces, std::size_t cards, std::uint64_t seed,
                                     std::size_t group_size) {
  // A die may name the new place itself. Copying that byte before it is written is well defined
  // for unsigned char alone.
  auto* const bytes = reinterpret_cast<unsigned char*>(faces);
  roll_dice(SeededWords<>(seed, cards), cards < max_cards ? cards : max_cards,
            [bytes, group_size](std::size_t position, std::size_t die) MATCH_INLINE {
              bytes[position] = bytes[die];
              bytes[die] = static_cast<unsigned char>(position / group_size);
            });
}

/// Out of line, to keep what it needs away from the path for pairs.
MATCH_NOINLINE Result<void> deal_any(std::span<Face> faces, Seed seed, std::size_t group_size) {
  if (!is_card_count(faces.size(), group_size)) return card_count_error(faces.size(), group_size);
  deal_groups(faces.data(), faces.size(), seed.value(), group_size);
  return {};
}

}  // namespace

Error card_count_error(std::size_t cards, std::size_t group_size) {
  using std::to_string;
  if (group_size < 2 || group_size > max_group_size) {
    return {ErrorCode::bad_size, "A match takes 2 to " + to_string(max_group_size) +
                                     " cards, not " + to_string(group_size) + "."};
  }
  if (cards < group_size || cards > max_cards) {
    return {ErrorCode::bad_size, "A board holds " + to_string(group_size) + " to " +
                                     to_string(max_cards) + " cards, not " + to_string(cards) +
                                     "."};
  }
  return {ErrorCode::bad_size,
          to_string(cards) + " cards do not divide into groups of " + to_string(group_size) + "."};
}

void deal_pairs(Face* faces, std::size_t cards, std::uint64_t seed) {
  deal_groups(faces, cards, seed, 2);
}

DealPath best_deal_path() {
#if defined(MATCH_HAS_AVX2)
  __builtin_cpu_init();  // We may be called from a static initializer, before the runtime does
                         // this.
  if (__builtin_cpu_supports("avx2")) return DealPath::avx2;
#endif
#if defined(MATCH_HAS_VECTOR16)
  return DealPath::vector16;
#else
  return DealPath::scalar;
#endif
}

Result<void> deal_many_on([[maybe_unused]] DealPath path, std::span<Face> boards, std::size_t cards,
                          Seed first) {
  if (!is_card_count(cards, 2)) return card_count_error(cards, 2);
  if (boards.size() % cards != 0) {
    return Error{ErrorCode::bad_size, "A buffer of " + std::to_string(boards.size()) +
                                          " faces is no whole number of boards of " +
                                          std::to_string(cards) + " cards."};
  }
  BoardRun run{boards.data(), cards, boards.size() / cards, first.value()};
#if defined(MATCH_HAS_AVX2)
  if (path >= DealPath::avx2) run = deal_with_avx2(run);
#endif
#if defined(MATCH_HAS_VECTOR16)
  if (path >= DealPath::vector16) run = deal_with_vector16(run);
#endif
  for (std::size_t board = 0; board < run.boards; ++board) {
    deal_pairs(run.faces + board * cards, cards, run.seed + board);
  }
  return {};
}

}  // namespace detail

Result<void> deal(std::span<Face> faces, Seed seed, std::size_t group_size) {
  if (MATCH_RARELY(group_size != 2 || !detail::is_card_count(faces.size(), 2))) {
    return detail::deal_any(faces, seed, group_size);
  }
  detail::deal_groups(faces.data(), faces.size(), seed.value(), 2);
  return {};
}

Result<void> deal_many(std::span<Face> boards, std::size_t cards_per_board, Seed first) {
  return detail::deal_many_on(detail::best_deal_path(), boards, cards_per_board, first);
}

}  // namespace match
