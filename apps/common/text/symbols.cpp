#include "symbols.hpp"

#include <match/notation.hpp>

#include <optional>

#include "lines.hpp"
#include "utf8.hpp"

namespace app {
namespace {

std::optional<match::Face> parse_symbol(const std::string& word, Symbols symbols) {
  int id = -1;
  if (symbols.kind == Symbols::Kind::numbers) {
    id = match::parse_number(word).value_or(0) - 1;
  } else if (word.size() == 1) {
    id = word.front() - 'A';
  }
  if (id < 0 || static_cast<std::size_t>(id) >= symbols.count) return std::nullopt;
  return static_cast<match::Face>(id);
}

}  // namespace

std::string Symbols::operator()(match::Face face) const {
  const int id = static_cast<int>(face);
  return kind == Kind::letters ? std::string(1, static_cast<char>('A' + id))
                               : std::to_string(id + 1);
}

match::Result<match::Board> parse_board(std::string_view text, Symbols symbols) {
  std::vector<match::Face> faces;
  Lines shape;
  for (const std::string& row : split(match::normalize_entry(text), '/')) {
    shape.emplace_back();
    for (const std::string& word : split(row, ' ')) {
      if (word.empty()) continue;
      shape.back() += word == "." ? '.' : '#';
      if (word == ".") continue;
      const auto face = parse_symbol(word, symbols);
      if (!face) {
        return match::Error{match::ErrorCode::bad_text,
                            in_quotes(word) + " is not a symbol. Use " + symbols(match::Face{}) +
                                " to " + symbols(static_cast<match::Face>(symbols.count - 1)) +
                                ", or . for a hole, with spaces between and / between rows."};
      }
      faces.push_back(*face);
    }
    if (shape.back().size() != shape.front().size()) {
      return match::Error{match::ErrorCode::bad_board,
                          "Row " + std::to_string(shape.size()) +
                              " is not as long as the first. Write . for a hole."};
    }
  }
  std::string picture;
  for (const std::string& row : shape) picture += row + '\n';
  const auto grid = match::Grid::from_text(picture);
  if (!grid) return grid.error();
  return match::Board::from_faces(*grid, faces);
}

std::string format_board(const match::Board& board, Symbols symbols) {
  const match::Grid grid = board.grid();
  std::string text;
  for (int row = 0; row < grid.rows(); ++row) {
    for (int column = 0; column < grid.columns(); ++column) {
      const auto slot = grid.slot_at({row, column});
      text += (slot ? symbols(board.faces()[slot->index()]) : ".") + ' ';
    }
    text.back() = '/';
  }
  text.pop_back();
  return text;
}

}  // namespace app
