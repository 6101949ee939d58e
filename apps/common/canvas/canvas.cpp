#include "canvas.hpp"

#include <algorithm>

#include "common/text/utf8.hpp"

namespace app {

std::string Palette::paint(const Style& style, std::string_view text) const {
  const bool is_highlight = style == style::turned || style == style::cursor_highlight;
  if (style.empty() || !(color || (highlights && is_highlight))) return std::string(text);
  return ("\x1b[" + style).append("m").append(text).append("\x1b[m");
}

void Canvas::put(Point at, std::string_view text, const Style& style) {
  if (rows_.size() <= at.row) rows_.resize(at.row + 1);
  for (std::vector<Glyph>& row = rows_[at.row]; !text.empty(); ++at.column) {
    if (row.size() <= at.column) row.resize(at.column + 1);
    const std::size_t length = first_character(text).length;
    row[at.column] = {std::string(text.substr(0, length)), style};
    text.remove_prefix(length);
  }
}

std::string_view Canvas::at(Point point) const {
  const bool drawn = point.row < rows_.size() && point.column < rows_[point.row].size();
  return drawn ? std::string_view(rows_[point.row][point.column].character) : " ";
}

Size Canvas::size() const {
  Size size{0, rows_.size()};
  for (const auto& row : rows_) size.columns = std::max(size.columns, row.size());
  return size;
}

Lines Canvas::lines(Palette palette) const {
  Lines lines;
  for (const auto& row : rows_) {
    std::string& line = lines.emplace_back();
    std::string run;
    for (std::size_t column = 0; column < row.size(); ++column) {
      run += row[column].character;
      if (column + 1 < row.size() && row[column + 1].style == row[column].style) continue;
      line += palette.paint(row[column].style, run);
      run.clear();
    }
  }
  return lines;
}

}  // namespace app
