// The README's example. classroom.cpp is a game for a person to play.
#include <match/match.hpp>

#include <iostream>

int main() {
  const match::Seed seed{42};
  auto game = match::Game::start(match::Board::deal(2, 3, seed).value()).value();
  const auto bot = match::make_bot("normal", seed).value();
  while (game.phase() != match::Phase::over) {
    for (const match::Event& event : game.apply(bot->choose(game.view())).events) {
      bot->observe(event);
      if (event.kind == match::Event::Kind::matched) std::cout << game.view().to_text() << '\n';
    }
  }
  std::cout << "Won in " << game.view().turns << " turns.\n";
}
