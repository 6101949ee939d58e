#include <climits>
#include <cmath>
#include <map>
#include <random>

#include "support/games.hpp"

namespace test {
namespace {

std::vector<std::byte> bytes_from(std::mt19937_64 generator) {
  std::vector<std::byte> bytes;
  while (bytes.size() < random_bytes_per_board) {
    const std::uint64_t word = generator();
    for (int shift = 56; shift >= 0; shift -= 8)
      bytes.push_back(static_cast<std::byte>(word >> shift));
  }
  return bytes;
}

TEST(Board, FromRandomBytesIsTheShuffleOfTheirWordsAndHasNoSeed) {
  for (const std::size_t group_size : {2U, 4U}) {
    std::vector<Face> faces = Board::deal(16, 32, Seed{0}, group_size).value().faces();
    std::sort(faces.begin(), faces.end());
    shuffle(faces, std::mt19937_64(7));
    EXPECT_EQ(*Board::from_random_bytes(16, 32, bytes_from(std::mt19937_64(7)), group_size),
              *Board::from_faces(16, 32, faces, group_size));
  }
}

TEST(Board, FromRandomBytesRefusesTooFewAndBytesThatWereNeverFilled) {
  const std::vector<std::byte> bytes = bytes_from(std::mt19937_64(7));
  EXPECT_EQ(code(Board::from_random_bytes(2, 2, std::span(bytes).subspan(1))),
            ErrorCode::bad_board);
  EXPECT_EQ(code(Board::from_random_bytes(2, 2, std::vector<std::byte>(2000))),
            ErrorCode::bad_board);
  EXPECT_EQ(code(Board::from_random_bytes(3, 3, bytes)), ErrorCode::bad_size);
}

TEST(Grid, RefusesSizesWithoutOverflowing) {
  for (const auto& [rows, columns] : std::vector<std::pair<int, int>>{
           {0, 4}, {4, 0}, {-4, -4}, {513, 1}, {23, 23}, {65536, 65536}, {INT_MAX, INT_MIN}}) {
    EXPECT_EQ(code(Grid::make(rows, columns)), ErrorCode::bad_size) << rows << " x " << columns;
  }
  EXPECT_EQ(Grid::make(16, 32)->size(), max_cards);
}

TEST(Grid, MapsSlotsRowByRowAndRefusesTheRest) {
  const Grid grid = *Grid::make(5, 4);
  EXPECT_EQ(*grid.slot_at({.row = 1, .column = 2}), Slot{6});
  EXPECT_EQ(*grid.coordinate_of(Slot{19}), (Coordinate{4, 3}));
  for (const Coordinate outside : {Coordinate{-1, 0}, {0, -1}, {5, 0}, {0, 4}}) {
    EXPECT_EQ(code(grid.slot_at(outside)), ErrorCode::off_board);
  }
  for (const Slot outside : {Slot{20}, Slot{-1}, Slot{65536}, Slot{std::int64_t{1} << 32}}) {
    EXPECT_EQ(code(grid.coordinate_of(outside)), ErrorCode::off_board);
  }
}

TEST(Grid, WrapsCardsWithAShortLastRowOnlyWhereThatMakesThemLarger) {
  EXPECT_EQ(*Grid::wrap(26, 700, 400), *Grid::from_text("#######\n#######\n#######\n#####.."));
  EXPECT_EQ(Grid::wrap(26, 360, 640)->holes(), (std::vector<Coordinate>{{6, 2}, {6, 3}}));
  EXPECT_EQ(*Grid::wrap(12, 500, 300), *Grid::make(3, 4));
  EXPECT_EQ(code(Grid::wrap(513, 1, 1)), ErrorCode::bad_size);
  for (std::size_t cards = 1; cards <= max_cards; ++cards) {
    const Grid grid = *Grid::wrap(cards, 16, 9);
    EXPECT_EQ(grid.size(), cards);
    EXPECT_LT(grid.holes().size(), static_cast<std::size_t>(grid.columns())) << cards;
  }
}

TEST(Grid, FitsTheLargestCardsIntoAWindow) {
  EXPECT_EQ(*Grid::fit(24, 1920, 1080), *Grid::make(4, 6));
  EXPECT_EQ(*Grid::fit(24, 360, 640), *Grid::make(6, 4));
  EXPECT_EQ(*Grid::fit(24, 1, 1), *Grid::make(4, 6));
  EXPECT_EQ(*Grid::fit(14, 100, 1), *Grid::make(1, 14));
  for (const auto& grid : {Grid::fit(0, 1, 1), Grid::fit(513, 1, 1), Grid::fit(SIZE_MAX, 1, 1),
                           Grid::fit(4, 0, 1), Grid::fit(4, 1, std::nan(""))}) {
    EXPECT_EQ(code(grid), ErrorCode::bad_size);
  }
}

TEST(Board, NumbersEachFacesCopiesWithoutRegardToPlace) {
  constexpr int boards = 4000;
  std::array<int, 16> first_copies{};
  int earlier_is_first = 0;
  for (std::uint64_t seed = 0; seed < boards; ++seed) {
    const Board board = *Board::deal(4, 4, Seed{seed});
    const auto copies = board.copies(Seed{seed});
    std::map<Face, std::vector<std::size_t>> by_face;
    for (std::size_t slot = 0; slot < 16; ++slot) {
      by_face[board.faces()[slot]].push_back(copies[slot]);
      first_copies[slot] += copies[slot] == 0 ? 1 : 0;
    }
    for (const auto& [face, both] : by_face) ASSERT_EQ(both[0] + both[1], 1U);
    earlier_is_first += by_face[Face{}][0] == 0 ? 1 : 0;
  }
  const double four_sigma = 4 * std::sqrt(boards / 4.0);
  for (const int count : first_copies) EXPECT_NEAR(count, boards / 2.0, four_sigma);
  EXPECT_NEAR(earlier_is_first, boards / 2.0, four_sigma);
}

TEST(Board, KeepsItsCopiesForASeed) {
  // The shuffle of the slots by the seed's complement is the order in which they are numbered.
  std::vector<std::size_t> order{0, 1, 2, 3};
  shuffle(order, Seed{~std::uint64_t{5}});
  const auto copies = board_of("AAAA").copies(Seed{5});
  for (std::size_t copy = 0; copy < 4; ++copy) EXPECT_EQ(copies[order[copy]], copy);
}

TEST(Board, IsDealtAsDealDealsAndSurvivesBeingRows) {
  const Board board = *Board::deal(3, 6, Seed{42}, 3);
  std::vector<Face> faces(18);
  deal(faces, Seed{42}, 3).value();
  EXPECT_EQ(board.faces(), faces);
  EXPECT_EQ(board.seed(), Seed{42});
  EXPECT_EQ(board.groups(), 6U);

  const Board copy = *Board::from_rows(board.to_rows(), 3);
  EXPECT_EQ(copy, *Board::from_faces(3, 6, faces, 3));
  EXPECT_EQ(copy.seed(), std::nullopt);
}

TEST(Board, MayBeADeckMatchedByRank) {
  const Board deck = *Board::deal(4, 13, Seed{1}, 4);
  EXPECT_EQ(Board::from_faces(4, 13, deck.faces()).value().groups(), 26U);
}

TEST(Board, RefusesWhatCouldNotBeCleared) {
  const Face a{0};
  const Face b{255};
  EXPECT_EQ(code(Board::deal(3, 3, Seed{1})), ErrorCode::bad_size);
  EXPECT_EQ(code(Board::from_rows({})), ErrorCode::bad_size);
  EXPECT_EQ(code(Board::from_rows({{a, a}}, 0)), ErrorCode::bad_size);
  EXPECT_EQ(code(Board::from_rows({{a, a, b}, {b}})), ErrorCode::bad_board);
  EXPECT_EQ(code(Board::from_rows({{a, a}, {a, b}})), ErrorCode::bad_board);
  EXPECT_EQ(code(Board::from_faces(2, 2, {a, a})), ErrorCode::bad_board);
}

}  // namespace
}  // namespace test
