// Indexing a large deck, and dealing from it.
#include <match/match.hpp>

#include "suite.hpp"

namespace bench {
namespace {

constexpr std::uint32_t deck_rows = 20'000;

void add_deck(Suite& suite, const std::string& name, match::DeckRow (*row_at)(std::uint32_t)) {
  std::vector<std::pair<std::string, std::string>> rows;
  for (std::uint32_t index = 0; index < deck_rows; ++index) {
    const auto [question, answer] = row_at(index);
    rows.emplace_back("question " + std::to_string(question), "answer " + std::to_string(answer));
  }
  suite.add_work({"indexing 20,000 rows of text, " + name, "deck"});
  suite.add_contender(ours, [rows](benchmark::State& state) {
    for ([[maybe_unused]] auto iteration : state)
      benchmark::DoNotOptimize(match::Deck::from_text(rows).value());
  });
  const match::Deck deck = *match::Deck::from_text(rows);
  for (const std::size_t pairs : {std::size_t{12}, deck.most_pairs()}) {
    suite.add_work({"dealing " + std::to_string(pairs) + " pairs from them, " + name, "board"});
    suite.add_contender(ours, [deck, pairs](benchmark::State& state) {
      const match::Grid grid = *match::Grid::make(2, static_cast<int>(pairs));
      std::uint64_t seed = 0;
      for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(deck.deal(grid, match::Seed{++seed}).value());
    });
  }
}

}  // namespace

void add_decks(Suite& suite) {
  using match::DeckRow;
  add_deck(suite, "all distinct", [](std::uint32_t row) { return DeckRow{row, row}; });
  add_deck(suite, "two answers", [](std::uint32_t row) { return DeckRow{row, row % 2}; });
  add_deck(suite, "two answers, some with both", [](std::uint32_t row) {
    return DeckRow{row * 2 / 3, row % 2};
  });
  add_deck(suite, "300 words a side", [](std::uint32_t row) {
    return DeckRow{row % 300, row * row / 7 % 293};
  });
}

}  // namespace bench
