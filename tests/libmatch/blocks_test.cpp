// Where the CPU has AVX2, large shuffles roll their dice in blocks. These hold them, and large
// deals, equal to the plain loop.
#include <numeric>

#include "support/games.hpp"

namespace test {
namespace {

using detail::golden_gamma;

std::vector<std::size_t> plain_order(std::size_t count, std::uint64_t seed) {
  std::vector<std::size_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  detail::roll_dice_in_a_loop(detail::SeededWords<>(seed, count), count,
                              [&](std::size_t a, std::size_t b) { std::swap(order[a], order[b]); });
  return order;
}

template <class Item = std::uint32_t>
void expect_plain_shuffle(std::size_t count, std::uint64_t seed) {
  const auto item = [](std::size_t index) { return Item{static_cast<std::uint8_t>(index % 251)}; };
  std::vector<Item> items(count);
  std::vector<Item> expected;
  for (std::size_t i = 0; i < count; ++i) items[i] = item(i);
  for (const std::size_t index : plain_order(count, seed)) expected.push_back(item(index));
  shuffle(items, Seed{seed});
  EXPECT_TRUE(items == expected) << count << " items from seed " << seed;
}

void expect_plain_deal(std::size_t cards, std::uint64_t seed) {
  std::vector<Face> faces(cards);
  std::vector<Face> expected;
  for (const std::size_t index : plain_order(cards, seed))
    expected.push_back(static_cast<Face>(index / 2));
  deal(faces, Seed{seed}).value();
  EXPECT_TRUE(faces == expected) << cards << " cards from seed " << seed;
}

/// The seed whose word of this index is 0, which every batch rejects. It runs `mix` backwards.
std::uint64_t seed_rejecting(std::size_t count, std::uint64_t word) {
  const auto unshift = [](std::uint64_t z, int by) { return z ^ (z >> by) ^ (z >> by >> by); };
  const auto inverse = [](std::uint64_t odd) {
    std::uint64_t guess = odd;
    for (int step = 0; step < 5; ++step) guess *= 2 - odd * guess;
    return guess;
  };
  std::uint64_t z = unshift(0 - (word + 1) * golden_gamma, 31);
  z = unshift(z * inverse(detail::second_mixer), 27);
  const std::uint64_t seed = unshift(z * inverse(detail::first_mixer), 30) - count * golden_gamma;
  detail::SeededWords<> words(seed, count);
  words.skip(word);
  EXPECT_EQ(words(), 0U);
  return seed;
}

TEST(Blocks, ShuffleAsTheLoopDoesAtEachEdge) {
  for (std::size_t count = 510; count < 550; ++count) expect_plain_shuffle(count, count);
  for (std::size_t count = (1U << 14) - 5; count < (1U << 14) + 28; ++count)
    expect_plain_shuffle(count, count);
  for (const std::size_t past : {0U, 1U, 2U, 16U, 19U})
    expect_plain_shuffle((1U << 18) + past, past);
}

TEST(Blocks, ShuffleItemsOfEverySize) {
  expect_plain_shuffle<std::uint8_t>(20'000, 1);
  expect_plain_shuffle<std::uint16_t>(20'000, 2);
  expect_plain_shuffle<std::uint64_t>(20'000, 3);
  expect_plain_shuffle<std::array<std::uint64_t, 2>>(20'000, 4);
}

TEST(Blocks, ShuffleWithARejectedWordAnywhereInABlock) {
  for (std::uint64_t word = 0; word < 8 + (603 - 64) / 4; ++word)
    expect_plain_shuffle(603, seed_rejecting(603, word));
  constexpr std::uint64_t second_tier_words = 8 + ((1U << 14) - 64) / 4;
  for (std::uint64_t word = second_tier_words - 20; word < second_tier_words + 20; ++word) {
    expect_plain_shuffle(16'500, seed_rejecting(16'500, word));
  }
  expect_plain_shuffle(270'000, seed_rejecting(270'000, 88'000));
}

TEST(Blocks, DealAsTheLoopDoesAtEverySizeAndWithAnyWordRejected) {
  for (std::size_t cards = 64; cards <= max_cards; cards += 2) expect_plain_deal(cards, cards);
  for (const std::size_t cards : {192U, 198U, 512U}) {
    for (std::uint64_t word = 0; word <= 8 + (cards - 64) / 4; ++word)
      expect_plain_deal(cards, seed_rejecting(cards, word));
  }
}

}  // namespace
}  // namespace test
