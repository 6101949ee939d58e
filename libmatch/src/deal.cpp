#include <match/deal.hpp>
#include <match/detail/dice.hpp>
#include <match/detail/words.hpp>

#include <algorithm>
#include <array>
#include <cstring>
#include <string>
#include <type_traits>

#include "card_count.hpp"

namespace match {
namespace detail {
namespace {

/// Shuffles the faces 0, 0, 1, 1... without laying them out first: each new card takes the place
/// that its die names, and the card from there moves to the end.
template <class GroupSize>
struct Placer {
  // A die may name the new place itself. Copying that byte before it is written is well defined
  // for unsigned char alone.
  unsigned char* faces;
  GroupSize group_size;

  MATCH_INLINE constexpr void operator()(std::size_t position, std::size_t die) const {
    faces[position] = faces[die];
    faces[die] = static_cast<unsigned char>(position / group_size);
  }
};

/// A group size that the compiler knows, and so need not divide by.
template <std::size_t Size>
using Known = std::integral_constant<std::size_t, Size>;

/// The first six cards of a board, for each way that their dice can fall. Early swaps keep hitting
/// the same few bytes and so wait for each other; one roll and a look-up do not.
constexpr std::size_t opening_cards = 6;
template <std::size_t GroupSize>
constexpr auto openings = [] {
  std::array<std::array<unsigned char, 8>, outcomes<opening_cards>(0)> table{};
  for (std::size_t outcome = 0; outcome < table.size(); ++outcome) {
    std::size_t place_value = table.size();  // The dice are the outcome's mixed-radix digits.
    for (std::size_t position = 0; position < opening_cards; ++position) {
      place_value /= position + 1;
      Placer<std::size_t>{table[outcome].data(), GroupSize}(position,
                                                            outcome / place_value % (position + 1));
    }
  }
  return table;
}();

/// For a valid board of six cards, or of at least one whole batch.
template <std::size_t GroupSize>
MATCH_INLINE inline void deal_from_opening(Face* faces, std::size_t cards, std::uint64_t seed) {
  const Placer<Known<GroupSize>> place{reinterpret_cast<unsigned char*>(faces), {}};
  SeededWords<> words(seed, cards);
  std::uint64_t fraction = accepted_word(words, outcomes<8>(0));
  const auto& opening = openings<GroupSize>[roll(fraction, outcomes<opening_cards>(0))];
  if (MATCH_RARELY(cards == opening_cards)) {
    std::memcpy(faces, opening.data(), opening_cards);
    return;
  }
  std::memcpy(faces, opening.data(), 8);
  place(6, roll(fraction, 7));
  place(7, roll(fraction, 8));
  roll_dice<8>(words, std::min(cards, max_cards), place);  // the bound drops the far tiers' code
}

template <std::size_t GroupSize>
MATCH_INLINE constexpr bool has_opening(std::size_t cards, std::size_t group_size) {
  return group_size == GroupSize && cards >= opening_cards && is_card_count(cards, GroupSize);
}

template <std::size_t GroupSize>
MATCH_NOINLINE Result<void> deal_groups(std::span<Face> faces, Seed seed) {
  deal_from_opening<GroupSize>(faces.data(), faces.size(), seed.value());
  return {};
}

MATCH_NOINLINE Result<void> deal_any(std::span<Face> faces, Seed seed, std::size_t group_size) {
  if (!is_card_count(faces.size(), group_size)) return card_count_error(faces.size(), group_size);
  roll_dice(SeededWords<>(seed.value(), faces.size()), faces.size(),
            Placer<std::size_t>{reinterpret_cast<unsigned char*>(faces.data()), group_size});
  return {};
}

/// All but the usual boards of pairs. It is out of line, to keep their path short.
MATCH_NOINLINE Result<void> deal_other(std::span<Face> faces, Seed seed, std::size_t group_size) {
#if !defined(__wasm__)  // The npm package does without these tables, for its size.
  if (has_opening<3>(faces.size(), group_size)) return deal_groups<3>(faces, seed);
  if (has_opening<4>(faces.size(), group_size)) return deal_groups<4>(faces, seed);
#endif
  return deal_any(faces, seed, group_size);
}

/// For a valid board of pairs that reaches past the first tier of dice.
MATCH_NOINLINE void deal_large(std::span<Face> faces, Seed seed) {
  deal_from_opening<2>(faces.data(), faces.size(), seed.value());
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

}  // namespace detail

MATCH_NOINLINE Result<void> deal(std::span<Face> faces, Seed seed, std::size_t group_size) {
  if (MATCH_RARELY(!detail::has_opening<2>(faces.size(), group_size))) {
    return detail::deal_other(faces, seed, group_size);
  }
  if (MATCH_RARELY(faces.size() > detail::tiers[0].end)) {
    detail::deal_large(faces, seed);
  } else {
    detail::deal_from_opening<2>(faces.data(), faces.size(), seed.value());
  }
  return {};
}

}  // namespace match
