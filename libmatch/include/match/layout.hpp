// Where a board's cards lie in a window.
#pragma once

#include <match/grid.hpp>

#include <optional>

namespace match {

/// A rectangle in any unit, such as pixels.
struct Box {
  double x = 0;       ///< Its left edge.
  double y = 0;       ///< Its top edge.
  double width = 0;   ///< How far it reaches to the right.
  double height = 0;  ///< How far it reaches down.

  bool operator==(const Box&) const = default;
};

/// A grid's cards, as large as they can be in the middle of an area. A card keeps its row and its
/// column when the area changes, since that is what a player remembers.
struct MATCH_API Layout {
  Grid grid{};        ///< The board's shape.
  Box area{};         ///< The part of the window that the board may fill.
  double aspect = 1;  ///< A card's width over its height.
  double gap = 0.1;   ///< The space between two cards, as a share of a card's height.

  /// Where to draw a card. It is empty for a slot off the grid, or if there is no room for a card.
  [[nodiscard]] Box box_of(Slot slot) const;
  /// The card under a point, as for a click. There is none in a gap or a hole.
  [[nodiscard]] std::optional<Slot> slot_at(double x, double y) const;
};

}  // namespace match
