// Drills a times table with the cards face up. The sums that went wrong come first on the next
// board.
#include <match/match.hpp>

#include <iostream>
#include <set>
#include <string>
#include <vector>

using Table = std::vector<std::pair<std::string, std::string>>;

/// A stand-in for a pupil, who picks the first question and gets each seven wrong at first.
void play(match::Record& record, const match::Dealt& dealt, const Table& table) {
  const match::Game& game = record.game();
  while (game.phase() != match::Phase::over) {
    const match::Action question = match::Action::pick(game.pickable().front());
    record.apply(question);
    const match::Slot right = game.hint().front().slot;
    const match::Slot guess = game.pickable().front();
    if (table[dealt.rows[question.picks()[0].index()]].first.starts_with("7 ") && guess != right) {
      if (record.apply(match::Action::pick(guess)).events[1].kind == match::Event::Kind::matched)
        continue;
      record.apply(question);
    }
    record.apply(match::Action::pick(right));
  }
}

int main() {
  Table table;
  for (int a = 1; a <= 12; ++a) {
    for (int b = 1; b <= 12; ++b)
      table.emplace_back(std::to_string(a) + " x " + std::to_string(b), std::to_string(a * b));
  }
  const match::Deck deck = match::Deck::from_text(table).value();

  std::vector<std::size_t> again;
  for (std::uint64_t round = 1; round <= 3; ++round) {
    const match::Dealt dealt =
        deck.deal(*match::Grid::make(2, 8), match::Seed{round}, again).value();
    auto record = match::Record::start(dealt.board, {.face_up = match::FaceUp::all}).value();
    play(record, dealt, table);

    std::set<std::size_t> wrong;
    for (const match::TurnReview& turn : match::review_turns(record)) {
      for (const match::Card card : turn.cards) {
        const bool is_question = dealt.board.side_of(card.slot) == 0;
        if (turn.slip && is_question) wrong.insert(dealt.rows[card.slot.index()]);
      }
    }
    again.assign(wrong.begin(), wrong.end());

    std::cout << "Round " << round << ": " << wrong.size() << " to practise\n";
    for (const std::size_t row : wrong)
      std::cout << "  " << table[row].first << " = " << table[row].second << '\n';
  }
}
