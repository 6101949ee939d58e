// From dice to an order: step 5 of the mapping in docs/dealing.md.
#pragma once

#include <match/detail/dice.hpp>
#include <match/detail/require.hpp>
#include <match/detail/words.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <memory>
#include <type_traits>
#include <utility>

namespace match::detail {

template <class Range>
concept ShuffleableRange = requires(Range& items) {
  { std::ranges::begin(items) } -> std::random_access_iterator;
  std::ranges::end(items);
};

template <class Range>
std::size_t count_items(Range& items) {
  auto first = std::ranges::begin(items);
  auto last = std::ranges::end(items);
  std::uintmax_t count = 0;
  if constexpr (std::sized_sentinel_for<decltype(last), decltype(first)>) {
    count = static_cast<std::uintmax_t>(last - first);
  } else {
    for (; first != last; ++first) ++count;
  }
  require(count <= max_positions);
  return static_cast<std::size_t>(count);
}

template <class Iterator>
MATCH_INLINE inline Iterator item_at(Iterator items, std::size_t index) {
  return items + static_cast<std::iter_difference_t<Iterator>>(index);
}

template <class Iterator>
MATCH_INLINE inline void swap_items(Iterator items, std::size_t a, std::size_t b) {
  std::ranges::iter_swap(item_at(items, a), item_at(items, b));
}

/// Unrolling pays only where a swap is a few instructions. Elsewhere it bloats the caller's
/// program.
template <class Iterator>
concept SwapsCheaply = std::contiguous_iterator<Iterator> &&
                       std::is_trivially_copyable_v<std::iter_value_t<Iterator>> &&
                       sizeof(std::iter_value_t<Iterator>) <= 16;

/// Larger arrays are taken to be out of the cache.
inline constexpr std::size_t cached_bytes = std::size_t{2} << 20;

template <class Iterator, class Words, class Visit>
MATCH_INLINE inline void roll_dice_for(Words words, std::size_t count, Visit visit) {
  if constexpr (SwapsCheaply<Iterator>) {
    roll_dice(words, count, visit);
  } else {
    roll_dice_in_a_loop(words, count, std::move(visit));
  }
}

template <class Iterator, class Words>
void swap_at_once(Iterator items, std::size_t count, Words words) {
  roll_dice_for<Iterator>(words, count,
                          [items](std::size_t position, std::size_t die)
                              MATCH_INLINE { swap_items(items, position, die); });
}

/// The same swaps in the same order, each made a while after its far item was asked for.
template <class Iterator, class Words>
void swap_after_prefetch(Iterator items, std::size_t count, Words words) {
  constexpr std::size_t lag = 64;
  std::array<std::size_t, lag> waiting{};
  roll_dice_for<Iterator>(words, count,
                          [items, &waiting](std::size_t position, std::size_t die) MATCH_INLINE {
                            MATCH_PREFETCH(std::to_address(item_at(items, die)));
                            if (position >= lag)
                              swap_items(items, position - lag, waiting[position % lag]);
                            waiting[position % lag] = die;
                          });
  for (std::size_t position = count < lag ? 0 : count - lag; position < count; ++position) {
    swap_items(items, position, waiting[position % lag]);
  }
}

template <class Iterator, class Words>
void shuffle_items(Iterator items, std::size_t count, Words words) {
  if constexpr (std::contiguous_iterator<Iterator>) {
    if (count > cached_bytes / sizeof(std::iter_value_t<Iterator>)) {
      swap_after_prefetch(items, count, words);
      return;
    }
  }
  swap_at_once(items, count, words);
}

/// Below so many items, rolling in blocks was measured to lose.
inline constexpr std::size_t fewest_in_blocks = 512;

/// The library's faster shuffle of plain items of 1, 2, 4, 8 or 16 bytes. Returns false, having
/// changed nothing, for any other size, or if it would not be faster on this CPU.
MATCH_API bool shuffle_in_blocks(void* items, std::size_t count, std::size_t item_size,
                                 std::uint64_t seed);

template <class Range>
void shuffle_by_seed(Range& range, std::uint64_t seed) {
  const std::size_t count = count_items(range);
  const auto items = std::ranges::begin(range);
  if constexpr (SwapsCheaply<decltype(std::ranges::begin(range))>) {
    if (count >= fewest_in_blocks &&
        shuffle_in_blocks(std::to_address(items), count, sizeof(*items), seed))
      return;
  }
  shuffle_items(items, count, SeededWords<>(seed, count));
}

}  // namespace match::detail
