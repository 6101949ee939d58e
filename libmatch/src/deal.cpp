#include <match/deal.hpp>
#include <match/detail/blocks.hpp>
#include <match/detail/dice.hpp>
#include <match/detail/words.hpp>

#include <algorithm>
#include <array>
#include <cstring>
#include <string>

#include "card_count.hpp"
#include "deal_paths.hpp"

namespace match {
namespace detail {
namespace {

/// Shuffles the faces 0, 0, 1, 1... without laying them out first: each new card takes the place
/// that its die names, and the card from there moves to the end.
struct Placer {
  // A die may name the new place itself. Copying that byte before it is written is well defined
  // for unsigned char alone.
  unsigned char* faces;
  std::size_t group_size;

  MATCH_INLINE constexpr void operator()(std::size_t position, std::size_t die) const {
    faces[position] = faces[die];
    faces[die] = static_cast<unsigned char>(position / group_size);
  }
};

Placer placer(Face* faces, std::size_t group_size) {
  return {reinterpret_cast<unsigned char*>(faces), group_size};
}

/// The first six cards of a board of pairs, for each way that their dice can fall. Early swaps keep
/// hitting the same few bytes and so wait for each other; one roll and a look-up do not.
constexpr std::size_t opening_cards = 6;
constexpr auto openings = [] {
  std::array<std::array<unsigned char, 8>, outcomes<opening_cards>(0)> table{};
  for (std::size_t outcome = 0; outcome < table.size(); ++outcome) {
    std::size_t place_value = table.size();  // The dice are the outcome's mixed-radix digits.
    for (std::size_t position = 0; position < opening_cards; ++position) {
      place_value /= position + 1;
      Placer{table[outcome].data(), 2}(position, outcome / place_value % (position + 1));
    }
  }
  return table;
}();

/// For a valid board of at least one whole batch.
MATCH_INLINE inline void deal_from_opening(Face* faces, std::size_t cards, std::uint64_t seed) {
  const Placer place = placer(faces, 2);
  SeededWords<> words(seed, cards);
  std::uint64_t fraction = accepted_word(words, outcomes<8>(0));
  std::memcpy(faces, openings[roll(fraction, openings.size())].data(), 8);
  place(6, roll(fraction, 7));
  place(7, roll(fraction, 8));
  roll_dice<8>(words, std::min(cards, max_cards), place);  // the bound drops the far tiers' code
}

#if defined(MATCH_HAS_VECTOR16) && defined(__x86_64__)
constexpr std::size_t vector16_loses_from = 52;
#elif defined(MATCH_HAS_VECTOR16)
constexpr std::size_t vector16_loses_from = max_cards;
#endif

/// Out of line, to keep what it needs away from the usual path.
MATCH_NOINLINE Result<void> deal_any(std::span<Face> faces, Seed seed, std::size_t group_size) {
  if (!is_card_count(faces.size(), group_size)) return card_count_error(faces.size(), group_size);
  roll_dice(SeededWords<>(seed.value(), faces.size()), faces.size(),
            placer(faces.data(), group_size));
  return {};
}

#if defined(MATCH_HAS_BLOCKS)
/// Where blocks were measured to win.
constexpr std::size_t fewest_cards_in_blocks = 192;

MATCH_NOINLINE void deal_large(std::span<Face> faces, Seed seed) {
  if (can_roll_blocks() && deal_in_blocks(faces, seed.value())) return;
  deal_from_opening(faces.data(), faces.size(), seed.value());
}
#endif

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
  deal({faces, cards}, Seed{seed}).value();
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
  BoardRun run{boards.data(), cards, boards.size() / cards, first.value()};
  if (group_size != 2) path = DealPath::scalar;
#if defined(MATCH_HAS_AVX512)
  if (path >= DealPath::avx512) run = deal_with_avx512(run);
#endif
#if defined(MATCH_HAS_AVX2)
  if (path >= DealPath::avx2) run = deal_with_avx2(run);
#endif
#if defined(MATCH_HAS_VECTOR16)
  if (path >= DealPath::vector16 && cards < vector16_loses_from) run = deal_with_vector16(run);
#endif
  for (std::size_t board = 0; board < run.boards; ++board) {
    deal({run.faces + board * cards, cards}, Seed{run.seed + board}, group_size).value();
  }
  return {};
}

}  // namespace detail

Result<void> deal(std::span<Face> faces, Seed seed, std::size_t group_size) {
  if (MATCH_RARELY(group_size != 2 || faces.size() < 8 ||
                   !detail::is_card_count(faces.size(), 2))) {
    return detail::deal_any(faces, seed, group_size);
  }
#if defined(MATCH_HAS_BLOCKS)
  if (MATCH_RARELY(faces.size() >= detail::fewest_cards_in_blocks)) {
    detail::deal_large(faces, seed);
    return {};
  }
#endif
  detail::deal_from_opening(faces.data(), faces.size(), seed.value());
  return {};
}

Result<void> deal_many(std::span<Face> boards, std::size_t cards_per_board, Seed first_seed,
                       std::size_t group_size) {
  return detail::deal_many_on(detail::best_deal_path(), boards, cards_per_board, first_seed,
                              group_size);
}

}  // namespace match
