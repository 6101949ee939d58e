#include "cells.hpp"

#include <algorithm>

namespace app {

std::size_t even_share(std::size_t total, std::size_t most) {
  const std::size_t parts = (total - 1) / std::max<std::size_t>(most, 1) + 1;
  return (total - 1) / parts + 1;
}

void put_cell(Drawing& drawing, Place place, const Cell& cell, const std::string& text,
              bool marks) {
  Style style = cell.matched ? style::good : "";
  if (cell.in_turn) style = cell.face ? style::turned : style::picked;
  if (cell.under_cursor && !cell.in_turn) style = style::cursor;
  const Point start{place.corner.column + place.columns - text.size(), place.corner.row};
  drawing.canvas.put(start, text, style);
  drawing.places.push_back({{place.corner.column + 1, start.row}, place.columns});
  if (!marks || !(cell.in_turn || cell.under_cursor)) return;

  const Point before{start.column - 1, start.row};
  const char* opening = cell.under_cursor && !cell.in_turn ? "[" : "(";
  const char* const closing = *opening == '[' ? "]" : ")";
  if (drawing.canvas.at(before) != " ") opening = "|";  // one column between two marked cards
  drawing.canvas.put(before, opening, style);
  drawing.canvas.put({start.column + text.size(), start.row}, closing, style);
}

}  // namespace app
