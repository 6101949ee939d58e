#include <match/layout.hpp>

#include <gtest/gtest.h>

#include <limits>

namespace test {
namespace {

using match::Box;
using match::Layout;
using match::Slot;

TEST(Layout, CentresTheLargestCardsThatFit) {
  const Layout layout{*match::Grid::make(2, 3), {100, 10, 1000, 250}, 0.75, 0.25};
  EXPECT_EQ(layout.box_of(Slot{0}), (Box{462.5, 22.5, 75, 100}));
  EXPECT_EQ(layout.box_of(Slot{5}), (Box{662.5, 147.5, 75, 100}));
  EXPECT_EQ(layout.box_of(Slot{6}), Box{});
}

TEST(Layout, FindsTheCardUnderAPointAndNoneInAGapOrAHole) {
  const Layout layout{*match::Grid::from_text("###\n#.#\n###"), {0, 0, 330, 330}};
  EXPECT_EQ(layout.slot_at(275, 165), Slot{4});
  EXPECT_EQ(layout.slot_at(165, 165), std::nullopt);
  EXPECT_EQ(layout.slot_at(110, 50), std::nullopt);
  EXPECT_EQ(layout.slot_at(-50, 50), std::nullopt);
}

TEST(Layout, HasNoCardsWhereThereIsNoRoom) {
  for (const double width : {0.0, -5.0, std::numeric_limits<double>::quiet_NaN()}) {
    const Layout layout{{}, {0, 0, width, 100}};
    EXPECT_EQ(layout.box_of(Slot{0}), Box{});
    EXPECT_EQ(layout.slot_at(0, 0), std::nullopt);
  }
}

}  // namespace
}  // namespace test
