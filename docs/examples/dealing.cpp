// Boards, shuffles and positions, without a game.
#include <match/match.hpp>

#include <iostream>
#include <string>
#include <vector>

void deal() {
  std::vector<match::Face> faces(16);
  match::deal(faces, match::Seed{42}).value();  // one board, into your own memory

  std::vector<match::Face> boards(16'000);
  match::deal_many(boards, 16, match::Seed{42}).value();  // the boards of seeds 42 to 1041

  std::vector<std::string> pictures{"ant", "bee", "cat", "dog", "eel", "fox", "gnu", "hen"};
  match::shuffle(pictures, match::Seed{7});  // any random-access range

  const auto triples = match::Board::deal(4, 4, match::Seed{42}, 3);
  if (!triples) std::cout << triples.error().message << '\n';

  std::cout << pictures[static_cast<std::size_t>(faces[0])]
            << " is first on both: " << (faces[0] == boards[0] ? "yes\n" : "no\n");
}

void map_positions() {
  const match::Grid grid = match::Grid::make(5, 4).value();
  const match::Notation from_1{match::Notation::Kind::coordinates_from_1};
  const match::Slot slot = match::parse_slot("(2, 3)", grid, from_1).value();
  std::cout << slot.index() << '\n';                         // 6
  std::cout << grid.coordinate_of(slot)->row << '\n';        // 1
  std::cout << *match::format_slot(slot, grid, {}) << '\n';  // 7, its slot number
}

int main() {
  deal();
  map_positions();
}
