// What a front end needs beyond the rules: a layout, a preview, word cards, a hint and a review.
#include <match/match.hpp>

#include <array>
#include <iostream>

using namespace std::chrono_literals;

int main() {
  const match::Grid grid = match::Grid::fit(6, 1920, 1080).value();  // 2 x 3
  const match::Seed seed{1};
  const auto board = match::Board::deal(grid.rows(), grid.columns(), seed).value();
  auto record = match::Record::start(board, {.preview = match::Reveal::timed(3s)}).value();

  const std::array<std::array<const char*, 2>, 3> words{
      {{"cat", "chat"}, {"dog", "chien"}, {"hen", "poule"}}};
  const std::vector<std::size_t> copies = board.copies(seed);
  const auto word_on = [&](match::Card card) {
    return words[static_cast<std::size_t>(card.face)][copies[card.slot.index()]];
  };

  record.advance(3s);
  for (const match::Card card : record.game().hint()) {
    std::cout << "Hint: " << word_on(card) << '\n';
  }

  record.apply(match::Action::pick(match::Slot{0}), 4s);
  record.apply(match::Action::pick(match::Slot{1}), 5s);
  for (const match::TurnReview& turn : match::review_turns(record)) {
    for (const match::Card card : turn.overlooked)
      std::cout << "You had seen " << word_on(card) << '\n';
  }
}
