#include <match/match.hpp>

#include <iostream>
#include <string>

int main() {
  const auto board = match::Board::deal(4, 4, match::Seed{42}).value();
  auto game = match::Game::start(board).value();
  std::string line;
  while (game.phase() != match::Phase::over && std::getline(std::cin, line)) {
    const auto slot = match::parse_slot(line, board.grid(), {});  // a number from 1 to 16
    if (!slot) continue;
    const auto outcome = game.apply(match::Action::pick(*slot));
    if (!outcome) std::cout << outcome.error->message << '\n';
    for (const match::Event& event : outcome.events) {
      using enum match::Event::Kind;
      if (event.kind == shown) std::cout << static_cast<int>(event.cards[0].face) << '\n';
      if (event.kind == matched) std::cout << "A match!\n";
    }
  }
  std::cout << "Turns: " << game.view().turns << '\n';
}
