// A grid as a picture in text.
#include <match/grid.hpp>

#include <algorithm>
#include <string>
#include <vector>

namespace match {
namespace {

constexpr std::string_view blanks = " \t\r\n";

Error bad_line(std::size_t line, const std::string& cause) {
  return {ErrorCode::bad_text, "Line " + std::to_string(line) + cause};
}

/// Removes the first line from the text, and returns it without the space at its end.
std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  if (text.starts_with('\r')) text.remove_prefix(1);
  if (text.starts_with('\n')) text.remove_prefix(1);
  return line.substr(0, line.find_last_not_of(blanks) + 1);
}

}  // namespace

Result<Grid> Grid::from_text(std::string_view picture) {
  if (picture.starts_with("\xef\xbb\xbf")) picture.remove_prefix(3);
  picture = picture.substr(0, picture.find_last_not_of(blanks) + 1);
  std::vector<Coordinate> holes;
  int rows = 0;
  int columns = 0;
  std::size_t first_indent = 0;
  for (std::size_t number = 1; !picture.empty(); ++number) {
    const std::string_view line = take_line(picture);
    if (line.empty() && rows == 0) continue;
    const std::size_t indent = std::min(line.find_first_not_of(blanks), line.size());
    if (const std::size_t at = line.find_first_not_of("#.", indent); at < line.size()) {
      return bad_line(number, ", column " + std::to_string(at + 1) +
                                  ": Expected # for a card or . for a hole.");
    }
    const std::string_view cells = line.substr(indent);
    const auto length = static_cast<int>(std::min(cells.size(), max_cards + 1));
    if (rows == 0) {
      columns = length;
      first_indent = indent;
    }
    if (auto so_far = make(rows + 1, columns); !so_far) return so_far;
    if (length != columns) {
      return bad_line(number, ": Expected " + std::to_string(columns) +
                                  " cells, as in the first row, but found " +
                                  std::to_string(cells.size()) + ". Write . for a hole.");
    }
    if (indent != first_indent) {
      return bad_line(number,
                      ": Expected the same indent as in the first row. Write . for a hole.");
    }
    for (int column = 0; column < columns; ++column) {
      if (cells[static_cast<std::size_t>(column)] == '.') holes.push_back({rows, column});
    }
    ++rows;
  }
  return make(rows, columns, holes);
}

std::string Grid::to_text() const {
  std::string picture;
  for (int cell = 0; cell < rows_ * columns_; ++cell) {
    if (cell > 0 && cell % columns_ == 0) picture += '\n';
    picture += holes_.contains(Slot{cell}) ? '.' : '#';
  }
  return picture;
}

}  // namespace match
