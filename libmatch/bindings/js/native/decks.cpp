// The exports for decks. src/native.d.ts declares the same for TypeScript.
#include <emscripten/bind.h>

#include <memory>
#include <utility>

#include "from_js.hpp"
#include "guarded.hpp"
#include "to_js.hpp"

namespace binding {
namespace {

/// `words` holds each row's question and then its answer.
val make_deck(const val& words) {
  const std::vector<std::size_t> numbers = indexes_from(words);
  std::vector<match::DeckRow> rows(numbers.size() / 2);
  for (std::size_t row = 0; row < rows.size(); ++row)
    rows[row] = {numbers[2 * row], numbers[2 * row + 1]};
  auto deck = match::Deck::make(rows);
  return deck ? success(val(std::make_unique<match::Deck>(*std::move(deck))))
              : failure(deck.error());
}

val most_pairs(const match::Deck& deck) { return to_js(deck.most_pairs()); }

val deal_from(const match::Deck& deck, const val& shape, const val& seed, const val& first) {
  const auto grid = grid_from(shape);
  if (!grid) return failure(grid.error());
  const auto dealt = deck.deal(*grid, seed_from(seed), indexes_from(first));
  if (!dealt) return failure(dealt.error());
  return success(Object().with("board", dealt->board).with("rows", dealt->rows));
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): the macro names what it defines.
EMSCRIPTEN_BINDINGS(decks) {
  emscripten::function("makeDeck", &Guarded<make_deck>::call);
  emscripten::class_<match::Deck>("DeckHandle")
      .function("mostPairs", &Guarded<most_pairs>::call)
      .function("deal", &Guarded<deal_from>::call);
}

}  // namespace binding
