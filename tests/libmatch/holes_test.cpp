// Boards with holes.
#include <match/match.hpp>

#include <gtest/gtest.h>

#include <random>
#include <string>

#include "support/games.hpp"

namespace test {
namespace {

Grid ring() { return *Grid::from_text("###\n#.#\n###"); }

TEST(Holes, SlotsAreCountedOverTheCellsThatHoldACard) {
  EXPECT_EQ(ring().size(), 8U);
  EXPECT_EQ(ring().holes(), (std::vector<Coordinate>{{1, 1}}));
  EXPECT_EQ(*ring().slot_at({1, 0}), Slot{3});
  EXPECT_EQ(*ring().slot_at({1, 2}), Slot{4});
  EXPECT_EQ(code(ring().slot_at({1, 1})), ErrorCode::off_board);
  EXPECT_EQ(code(ring().coordinate_of(Slot{8})), ErrorCode::off_board);
  EXPECT_NE(ring(), *Grid::make(3, 3));
  EXPECT_EQ(*Grid::from_text("###\n###"), *Grid::make(2, 3));
}

TEST(Holes, AnyShapeMapsBothWaysAndSurvivesItsPicture) {
  std::mt19937_64 random(1);
  for (int round = 0; round < 200; ++round) {
    const int rows = 1 + static_cast<int>(random() % 16);
    const int columns = 1 + static_cast<int>(random() % 32);
    std::vector<Coordinate> cards{{0, 0}};
    std::vector<Coordinate> holes;
    for (int cell = 1; cell < rows * columns; ++cell) {
      (random() % 3 == 0 ? holes : cards).push_back({cell / columns, cell % columns});
    }
    const Grid grid = *Grid::make(rows, columns, holes);
    ASSERT_EQ(grid.size(), cards.size());
    ASSERT_EQ(grid.holes(), holes);
    ASSERT_EQ(*Grid::from_text(grid.to_text()), grid);
    for (std::size_t index = 0; index < cards.size(); ++index) {
      ASSERT_EQ(*grid.slot_at(cards[index]), Slot{index});
      ASSERT_EQ(*grid.coordinate_of(Slot{index}), cards[index]);
    }
  }
}

TEST(Holes, APictureIsReadAsPeopleSaveIt) {
  for (const char* picture : {"###\r\n#.#\r\n###\r\n", "\xef\xbb\xbf###\n#.#\n###", "###\r#.#\r###",
                              "\n    ###  \n    #.#\t\n    ###\n\n  "}) {
    EXPECT_EQ(*Grid::from_text(picture), ring()) << picture;
  }
}

TEST(Holes, AFaultyPictureSaysWhere) {
  const auto where = [](const char* picture) {
    const Error error = Grid::from_text(picture).error();
    EXPECT_EQ(error.code, ErrorCode::bad_text);
    return error.message.substr(0, error.message.find(':'));
  };
  EXPECT_EQ(where("###\n##\n###"), "Line 2");
  EXPECT_EQ(where("\n##\n\n##"), "Line 3");
  EXPECT_EQ(where("##\n ##"), "Line 2");
  EXPECT_EQ(where("###\n###\n#x#"), "Line 3, column 2");
  EXPECT_EQ(where("###\n# #\n###"), "Line 2, column 2");
}

TEST(Holes, AGridNeedsACardAndHasALimit) {
  for (const std::string& picture : {std::string(), std::string("..\n.."), std::string(513, '#')}) {
    EXPECT_EQ(code(Grid::from_text(picture)), ErrorCode::bad_size);
  }
  EXPECT_EQ(code(Grid::make(2, 2, std::vector<Coordinate>{{2, 0}})), ErrorCode::off_board);
  EXPECT_EQ(Grid::make(2, 2, std::vector<Coordinate>{{0, 0}, {0, 0}})->size(), 3U);
}

TEST(Holes, ASeedDealsTheSameFacesIntoAnyShape) {
  const Board board = *Board::deal_on(ring(), Seed{1});
  EXPECT_EQ(board.faces(), Board::deal(2, 4, Seed{1}).value().faces());
  EXPECT_EQ(code(Board::deal_on(ring(), Seed{1}, 3)), ErrorCode::bad_size);
}

TEST(Holes, AreNotLostByWayOfRows) {
  const Board board = *Board::deal_on(*Grid::from_text("##.\n.##"), Seed{1});
  EXPECT_EQ(code(Board::from_rows(board.to_rows())), ErrorCode::bad_size);
}

TEST(Holes, EveryNotationKnowsTheShape) {
  const Notation numbers{};
  const Notation from_0{.kind = Notation::Kind::coordinates_from_0};
  const Notation from_1{.kind = Notation::Kind::coordinates_from_1};
  EXPECT_EQ(*format_slot(Slot{4}, ring(), numbers), "5");
  EXPECT_EQ(*format_slot(Slot{4}, ring(), from_0), "1,2");
  EXPECT_EQ(*parse_slot("23", ring(), from_1), Slot{4});
  EXPECT_EQ(code(parse_slot("9", ring(), numbers)), ErrorCode::off_board);
  const Error error = parse_slot("2,2", ring(), from_1).error();
  EXPECT_EQ(error.code, ErrorCode::off_board);
  EXPECT_NE(error.message.find("hole"), std::string::npos);
}

TEST(Holes, AViewDrawsAHoleAsAGap) {
  const std::string text = Game::start(*Board::deal_on(ring(), Seed{1})).value().view().to_text();
  EXPECT_TRUE(text.starts_with(" .   .   .\n .       .\n .   .   .\n")) << text;
}

TEST(Holes, ARecordKeepsTheShapeInVersion4) {
  Record record = *Record::start(*Board::deal_on(ring(), Seed{1}));
  play(record, {pick(0), pick(7)});
  std::string text = *record.save();
  EXPECT_TRUE(text.starts_with("libmatch record 4\n"));
  EXPECT_EQ(*Record::load(text), record);
  EXPECT_EQ(record.resampled(Seed{2}).board().grid(), ring());

  text = *Record::start(*Board::deal(1, 4, Seed{1})).value().save();
  text.insert(text.find("row") + 3, " .");
  EXPECT_NE(Record::load(text).error().message.find("older than holes"), std::string::npos);
}

}  // namespace
}  // namespace test
