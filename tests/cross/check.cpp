// Checks on any platform that seeds keep their boards, and bots their game.
// `--print` writes the levels' game, and `--print fading` or `--print learning` another.
#include <match/match.hpp>

#include <algorithm>
#include <iostream>

#include "support/files.hpp"
#include "support/vectors.hpp"

namespace {

using namespace match;

bool vectors_hold() {
  const auto lines = test::vector_lines(test::project_file("tests/data/deal-vectors.txt"));
  return !lines.empty() && std::all_of(lines.begin(), lines.end(), [](const std::string& line) {
    return test::answer_vector(line) == line;
  });
}

bool deal_many_equals_deal() {
  constexpr std::size_t count = 1003;
  constexpr std::uint64_t first = 10'000;  // takes in a seed with a rejected word
  for (std::size_t cards = 6; cards <= 66; cards += 2) {
    std::vector<Face> many(cards * count);
    std::vector<Face> singly(cards * count);
    deal_many(many, cards, Seed{first}).value();
    for (std::size_t i = 0; i < count; ++i) {
      deal({&singly[i * cards], cards}, Seed{first + i}).value();
    }
    if (many != singly) return false;
  }
  return true;
}

Record bot_game() {
  Record record = *Record::start(*Board::deal(4, 6, Seed{0xfedcba9876543210}), {.players = 3});
  MemoryBot easy(levels::easy, Seed{1});
  MemoryBot hard(levels::hard, Seed{2});
  MemoryBot perfect(levels::perfect, Seed{3});
  autoplay(record, {&easy, &hard, &perfect}).value();
  return record;
}

/// Two memories that fade, with what is fitted to them in a note.
Record fading_game() {
  Record record = *Record::start(*Board::deal(6, 6, Seed{7}), {.players = 2});
  MemoryBot first({.half_life = 5.2}, Seed{1});
  MemoryBot second({.cards = 9, .reliability = 0.9, .half_life = 17.3}, Seed{2});
  autoplay(record, {&first, &second}).value();
  std::vector<RecallTest> tests = recall_tests(record);
  for (RecallTest& test : tests) test.player = 0;
  const MemoryEstimate estimate = *estimate_memory(tests);
  const FairLimits limits = *fair_limits({.half_life = estimate.half_life}, 12);
  record.notes()["fitted"] = std::to_string(estimate.half_life) + ' ' +
                             std::to_string(limits.lives) + ' ' + std::to_string(limits.turns);
  return record;
}

/// Memories with a spread, on a board from a deck.
Record learning_game() {
  std::vector<DeckRow> rows(60);
  for (std::uint32_t row = 0; row < 60; ++row) rows[row] = {row % 41, row * row % 23};
  const Dealt dealt = *Deck::make(rows).value().deal(*Grid::make(4, 6), Seed{7});
  Record record = *Record::start(dealt.board, {.players = 2});
  MemoryBot first({.half_life = 5.2, .spread = 0.7}, Seed{1});
  MemoryBot second({.half_life = 9, .spread = 1.655}, Seed{2});
  autoplay(record, {&first, &second}).value();
  const FairLimits limits =
      *fair_limits(estimate_memory({}).value().memory, 12, {}, 0.9, 2, with_sides);
  record.notes()["fitted"] = std::to_string(limits.lives) + ' ' + std::to_string(limits.turns);
  return record;
}

bool is_as_recorded(const Record& game, const std::string& file) {
  const std::string recorded = test::project_file("tests/data/" + file);
  return *game.save() == recorded && *Record::load(recorded) == game;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc > 1 && std::string_view(argv[1]) == "--print") {
    const std::string_view name = argc > 2 ? argv[2] : "";
    std::cout << *(name.empty()       ? bot_game()
                   : name == "fading" ? fading_game()
                                      : learning_game())
                      .save();
    return 0;
  }
  bool all_hold = true;
  for (const bool holds :
       {vectors_hold(), deal_many_equals_deal(), is_as_recorded(bot_game(), "bot-game.txt"),
        is_as_recorded(fading_game(), "fading-game.txt"),
        is_as_recorded(learning_game(), "record-v5.txt")}) {
    std::cout << (holds ? "same " : "DIFFERENT ");
    all_hold &= holds;
  }
  std::cout << '\n';
  return all_hold ? 0 : 1;
}
