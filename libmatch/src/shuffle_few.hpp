// `shuffle` for a board's worth of items: the same order, from a fraction of the code.
#pragma once

#include <match/detail/dice.hpp>
#include <match/detail/words.hpp>
#include <match/seed.hpp>

#include <utility>

namespace match::detail {

/// Leaves `words` after the last one that it used.
void shuffle_few_by(auto& items, auto& words) {
  roll_dice_in_a_loop([&words] { return words(); }, items.size(),
                      [&items](std::size_t a, std::size_t b) { std::swap(items[a], items[b]); });
}

void shuffle_few(auto& items, Seed seed) {
  SeededWords<> words(seed.value(), items.size());
  shuffle_few_by(items, words);
}

}  // namespace match::detail
