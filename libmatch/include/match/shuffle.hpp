// Shuffling that gives one order on every compiler, standard library and CPU.
#pragma once

#include <match/detail/swaps.hpp>
#include <match/detail/words.hpp>
#include <match/seed.hpp>

#include <random>
#include <type_traits>

namespace match {

/// Shuffles any random-access range in place. The order depends only on the seed and the number of
/// items. Allocates nothing; aborts on 2^32 items or more.
template <detail::ShuffleableRange Range>
void shuffle(Range&& items, Seed seed) {
  detail::shuffle_by_seed(items, seed.value());
}

/// The same with your own generator, for when players must not be able to predict the order.
template <detail::ShuffleableRange Range, class Generator>
requires std::uniform_random_bit_generator<std::remove_reference_t<Generator>>
void shuffle(Range&& items, Generator&& generator) {
  const std::size_t count = detail::count_items(items);
  detail::shuffle_items(std::ranges::begin(items), count,
                        detail::DrawnWords<std::remove_reference_t<Generator>>(generator));
}

}  // namespace match
