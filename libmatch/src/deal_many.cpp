// Apart from `deal`, so that a game which deals one board links none of the vector code.
#include <match/deal.hpp>

#include <string>

#include "card_count.hpp"
#include "deal_paths.hpp"

namespace match {
namespace detail {

#if defined(MATCH_HAS_VECTOR16) && defined(__x86_64__)
constexpr std::size_t vector16_loses_from = 52;
#elif defined(MATCH_HAS_VECTOR16)
constexpr std::size_t vector16_loses_from = max_cards;
#endif

void deal_board(const BoardRun& run, std::size_t board) {
  deal({run.faces + board * run.cards, run.cards}, Seed{run.seed + board}, run.group_size).value();
}

DealPath best_deal_path() {
#if defined(MATCH_HAS_AVX2)
  // We may be called from a static initializer, before the runtime has done this.
  __builtin_cpu_init();
#if defined(MATCH_HAS_AVX512)
  if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl")) {
    return DealPath::avx512;
  }
#endif
  if (__builtin_cpu_supports("avx2")) return DealPath::avx2;
#endif
#if defined(MATCH_HAS_VECTOR16)
  return DealPath::vector16;
#else
  return DealPath::scalar;
#endif
}

Result<void> deal_many_on([[maybe_unused]] DealPath path, std::span<Face> boards, std::size_t cards,
                          Seed first, std::size_t group_size) {
  if (!is_card_count(cards, group_size)) return card_count_error(cards, group_size);
  if (boards.size() % cards != 0) {
    return Error{ErrorCode::bad_size, "A buffer of " + std::to_string(boards.size()) +
                                          " faces is no whole number of boards of " +
                                          std::to_string(cards) + " cards."};
  }
  BoardRun run{boards.data(), cards, boards.size() / cards, first.value(), group_size};
#if defined(MATCH_HAS_AVX512)
  if (path >= DealPath::avx512) run = deal_with_avx512(run);
#endif
#if defined(MATCH_HAS_AVX2)
  if (path >= DealPath::avx2) run = deal_with_avx2(run);
#endif
#if defined(MATCH_HAS_VECTOR16)
  if (path >= DealPath::vector16 && cards < vector16_loses_from) run = deal_with_vector16(run);
#endif
  for (std::size_t board = 0; board < run.boards; ++board) deal_board(run, board);
  return {};
}

}  // namespace detail

Result<void> deal_many(std::span<Face> boards, std::size_t cards_per_board, Seed first_seed,
                       std::size_t group_size) {
  return detail::deal_many_on(detail::best_deal_path(), boards, cards_per_board, first_seed,
                              group_size);
}

}  // namespace match
