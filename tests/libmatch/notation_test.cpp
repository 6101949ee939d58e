#include "support/games.hpp"

namespace test {
namespace {

constexpr Notation numbers{};
constexpr Notation from_0{Notation::Kind::coordinates_from_0};
constexpr Notation from_1{Notation::Kind::coordinates_from_1};
constexpr Grid four_by_four;

TEST(Notation, RoundTripsEverySlotOfManyGrids) {
  for (const int rows : {1, 2, 3, 9, 10, 11, 16, 64, 512}) {
    for (const int columns : {1, 2, 4, 9, 10, 13, 32, 512}) {
      const auto grid = Grid::make(rows, columns);
      for (std::size_t index = 0; grid && index < grid->size(); ++index) {
        for (const Notation notation :
             {numbers, from_0, from_1, {from_0.kind, true}, {from_1.kind, true}}) {
          const std::string text = *format_slot(Slot{index}, *grid, notation);
          ASSERT_EQ(*parse_slot(text, *grid, notation), Slot{index}) << text;
        }
      }
    }
  }
}

TEST(Notation, WritesEachKind) {
  EXPECT_EQ(*format_slot(Slot{6}, four_by_four, numbers), "7");
  EXPECT_EQ(*format_slot(Slot{6}, four_by_four, from_0), "1,2");
  EXPECT_EQ(*format_slot(Slot{6}, four_by_four, from_1), "2,3");
  EXPECT_EQ(*format_slot(Slot{6}, four_by_four, {from_0.kind, true}), "2,1");
  EXPECT_EQ(code(format_slot(Slot{16}, four_by_four, numbers)), ErrorCode::off_board);
}

TEST(Notation, ReadsWhatPeopleType) {
  for (const char* text :
       {"1 2", "1,2", "1, 2", "1 ,2", "(1,2)", "[1, 2]", "( 1 2 )", "1;2", "1.2", "1\t2",
        "1\u00a02", "12", " 01 002 ", "１，２", "（１、２）", "１２", "1\u30002", "\ufeff1 2\r"}) {
    EXPECT_EQ(parse_slot(text, four_by_four, from_0).value_or(Slot{}), Slot{6}) << text;
  }
  for (const char* text : {"7", "07", " 7 ", "７", "0000000000000000000000007"}) {
    EXPECT_EQ(parse_slot(text, four_by_four, numbers).value_or(Slot{}), Slot{6}) << text;
  }
}

TEST(Notation, NeverReadsPartOfAnEntry) {
  for (const char* text :
       {"", "1", "1 2 3", "1,,2", "1,2,", ",1,2", "(1,2", "(1,2]", "1 2x", "-1 2", "+1 2", "012",
        "(12)", "1 2 3 0", "1e0 2", "\xff", "1 \xef\xbc"}) {
    EXPECT_EQ(code(parse_slot(text, four_by_four, from_0)), ErrorCode::bad_text) << text;
  }
  for (const char* text : {"3x", "-1", "3.5", "3.", "0x3"}) {
    EXPECT_EQ(code(parse_slots(text, four_by_four, numbers)), ErrorCode::bad_text) << text;
  }
  EXPECT_EQ(code(parse_slot(std::string("3\0", 2), four_by_four, numbers)), ErrorCode::bad_text);
}

TEST(Notation, TellsOffTheBoardApart) {
  for (const char* text : {"0", "17", "4294967297", "99999999999999999999"}) {
    EXPECT_EQ(code(parse_slot(text, four_by_four, numbers)), ErrorCode::off_board) << text;
  }
  EXPECT_EQ(parse_slot("0,1", *Grid::make(5, 4), from_1).error().message,
            "That is off the board: give a row from 1 to 5 and a column from 1 to 4.");
}

TEST(Notation, RunsDigitsTogetherOnlyAloneAndOnSmallGrids) {
  EXPECT_EQ(code(parse_slot("01", *Grid::make(2, 10), from_0)), ErrorCode::bad_text);
  EXPECT_EQ(*parse_slots("01 02", four_by_four, from_0), std::vector{Slot{6}});
}

TEST(Notation, ReadsAWholeTurn) {
  const std::vector turn{Slot{1}, Slot{10}};
  for (const char* text : {"0 1 2 2", "0,1 2,2", "(0,1)(2,2)", "(0, 1), [2, 2]", "0.1 2.2"}) {
    EXPECT_EQ(parse_slots(text, four_by_four, from_0).value_or({}), turn) << text;
  }
  EXPECT_EQ(*parse_slots("2, 11", four_by_four, numbers), turn);
  EXPECT_EQ(code(parse_slots("2 17", four_by_four, numbers)), ErrorCode::off_board);
}

TEST(Notation, ReadsSizesAndNumbers) {
  for (const char* text : {"5 4", "5x4", "5 X 4", "5,4", "５×４", " 05 x 04 "}) {
    EXPECT_EQ(parse_size(text).value_or({}), *Grid::make(5, 4)) << text;
  }
  for (const char* text : {"5", "5x", "x4", "5 4 3", "five", "5.4"}) {
    EXPECT_EQ(code(parse_size(text)), ErrorCode::bad_text) << text;
  }
  for (const char* text : {"-4 x -4", "0 4", "99999999999 2"}) {
    EXPECT_EQ(code(parse_size(text)), ErrorCode::bad_size) << text;
  }
  EXPECT_EQ(*parse_number(" ０7 "), 7);
  for (const char* text : {"", "-1", "1 2", "1.0", "1000000000"}) {
    EXPECT_EQ(code(parse_number(text)), ErrorCode::bad_text) << text;
  }
}

}  // namespace
}  // namespace test
