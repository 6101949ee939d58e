// The smallest game: one deal and one pick.
#include <match/match.hpp>

int main() {
  auto game = match::Game::start(match::Board::deal(4, 4, match::Seed{42}).value()).value();
  return game.apply(match::Action::pick(match::Slot{0})) ? 0 : 1;
}
