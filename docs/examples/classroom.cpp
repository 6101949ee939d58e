// The classroom exercise on plain arrays, with libmatch doing the dealing.
// NOLINTBEGIN(modernize-avoid-c-arrays, readability-identifier-naming): the exercise sets these.
#include <match/match.hpp>

#include <iostream>

constexpr int LENGTH = 4;

void InitializeCards(int cards[][LENGTH]) {
  match::Face faces[LENGTH * LENGTH];
  match::deal(faces, match::Seed{42}).value();  // or Seed{std::random_device{}()}
  for (int i = 0; i < LENGTH * LENGTH; ++i) {
    cards[i / LENGTH][i % LENGTH] = static_cast<int>(faces[i]) + 1;
  }
}

void ShowCards(int cards[][LENGTH], bool faceup[][LENGTH]) {
  for (int row = 0; row < LENGTH; ++row) {
    for (int column = 0; column < LENGTH; ++column) {
      std::cout << ' ' << (faceup[row][column] ? static_cast<char>('0' + cards[row][column]) : '*');
    }
    std::cout << '\n';
  }
}

int main() {
  int cards[LENGTH][LENGTH];
  bool faceup[LENGTH][LENGTH] = {};
  InitializeCards(cards);
  faceup[0][1] = faceup[3][1] = true;
  ShowCards(cards, faceup);
}
// NOLINTEND(modernize-avoid-c-arrays, readability-identifier-naming)
