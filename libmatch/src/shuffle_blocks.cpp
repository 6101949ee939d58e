// A large shuffle of plain items, with its dice rolled in blocks.
#include <match/detail/swaps.hpp>

#include <array>
#include <cstring>

#include "blocks.hpp"

namespace match::detail {

#if defined(MATCH_HAS_BLOCKS)
namespace {

/// `roll_tier` in blocks. Returns the words that are left.
template <std::size_t Tier, class Visit>
MATCH_AVX2 MATCH_NOINLINE SeededWords<> roll_tier_in_blocks(SeededWords<> words, std::size_t count,
                                                            Visit visit) {
  constexpr std::size_t size = tiers[Tier].dice;
  using Dice = Block<size, 2>;  // Two vectors beat one and four.
  const std::size_t end = count < tiers[Tier].end ? count : tiers[Tier].end;
  std::array<Dice, 2> blocks;  // NOLINT(*-member-init): each is rolled before it is read
  std::size_t first = tiers[Tier - 1].end;
  while (first + size <= end) {
    LeastFraction least;
    blocks[0].roll(words, first, least);
    for (std::size_t now = 0;
         first + Dice::positions <= end && least.clears(outcomes<size>(first + Dice::positions));
         now ^= 1, first += Dice::positions) {
      words.skip(Dice::word_count);
      least = LeastFraction();
      blocks[now ^ 1].roll(words, first + Dice::positions, least);
      const auto from_first = visit.from(first);
      blocks[now].for_each(from_first);
    }
    // A block that is in doubt or cut short is rolled a word at a time.
    for (std::size_t word = 0; word < Dice::word_count && first + size <= end;
         ++word, first += size) {
      roll_then_judge<size>(words, first, visit);
    }
  }
  if (first < end) judge_then_roll<size>(words, first, end - first, visit);
  return words;
}

/// Swaps an item of so many bytes, counted from `origin`, with the one that its die names.
template <std::size_t Size>
struct Swapper {
  std::byte* items;
  std::byte* origin = items;

  MATCH_INLINE void operator()(std::size_t index, std::size_t die) const {
    std::array<std::byte, Size> held{};
    std::memcpy(held.data(), origin + index * Size, Size);
    std::memmove(origin + index * Size, items + die * Size, Size);
    std::memcpy(items + die * Size, held.data(), Size);
  }
  [[nodiscard]] MATCH_INLINE Swapper from(std::size_t first) const {
    return {items, items + first * Size};
  }
};

template <std::size_t Size>
MATCH_NOINLINE bool shuffle_items_of(void* items, std::size_t count, std::uint64_t seed) {
  // For more, prefetching was measured to win.
  if (count > (Size <= 4 ? 2 : 1) * cached_bytes / Size) return false;
  SeededWords<> words(seed, count);
  const Swapper<Size> swap{static_cast<std::byte*>(items)};
  roll_first_tier(words, swap);
  words = roll_tier_in_blocks<1>(words, count, swap);
  if (count > tiers[1].end) words = roll_tier_in_blocks<2>(words, count, swap);
  if (count > tiers[2].end) roll_tier_in_blocks<3>(words, count, swap);
  return true;
}

}  // namespace

bool shuffle_in_blocks(void* items, std::size_t count, std::size_t item_size, std::uint64_t seed) {
  if (!can_roll_blocks()) return false;
  if (item_size == 1) return shuffle_items_of<1>(items, count, seed);
  if (item_size == 2) return shuffle_items_of<2>(items, count, seed);
  if (item_size == 4) return shuffle_items_of<4>(items, count, seed);
  if (item_size == 8) return shuffle_items_of<8>(items, count, seed);
  return item_size == 16 && shuffle_items_of<16>(items, count, seed);
}
#else
bool shuffle_in_blocks(void* /*items*/, std::size_t /*count*/, std::size_t /*item_size*/,
                       std::uint64_t /*seed*/) {
  return false;
}
#endif

}  // namespace match::detail
