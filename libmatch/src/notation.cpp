#include <match/notation.hpp>

#include <optional>
#include <utility>

#include "digits.hpp"

namespace match {
namespace {

/// Stands for every number this large or larger, all of which are off every board.
constexpr int huge = 1'000'000'000;

/// Reads a normalized entry from left to right, passing over spaces.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) {}

  [[nodiscard]] bool done() const { return rest_.empty(); }

  /// Takes the next character if it is one of these.
  bool take(std::string_view choices) {
    if (done() || choices.find(rest_.front()) == std::string_view::npos) return false;
    skip(1);
    return true;
  }

  std::optional<int> take_number() {
    std::size_t length = 0;
    while (length < rest_.size() && detail::is_digit(rest_[length])) ++length;
    if (length == 0) return std::nullopt;
    const int number = detail::read_digits<int>(rest_.substr(0, length)).value_or(huge);
    skip(length);
    return number < huge ? number : huge;
  }

 private:
  void skip(std::size_t length) {
    rest_.remove_prefix(length);
    while (rest_.starts_with(' ')) rest_.remove_prefix(1);
  }

  std::string_view rest_;
};

/// A position's numbers as written. A slot number has only the first.
using Written = std::pair<int, int>;

bool is_numbered(Notation notation) { return notation.kind == Notation::Kind::slot_numbers; }

int origin(Notation notation) {
  return notation.kind == Notation::Kind::coordinates_from_0 ? 0 : 1;
}

std::optional<Written> take_position(Scanner& scanner, Notation notation) {
  std::string_view closing;
  if (scanner.take("(")) {
    closing = ")";
  } else if (scanner.take("[")) {
    closing = "]";
  }
  const auto first = scanner.take_number();
  std::optional<int> second = 0;
  if (!is_numbered(notation)) {
    scanner.take(",;.");
    second = scanner.take_number();
  }
  if (!first || !second || (!closing.empty() && !scanner.take(closing))) return std::nullopt;
  return Written{*first, *second};
}

/// Every position in the text, or none if any part of it is something else.
std::vector<Written> read_positions(std::string_view text, const Grid& grid, Notation notation) {
  const std::string entry = normalize_entry(text);
  const bool one_digit_each = !is_numbered(notation) && grid.rows() <= 9 && grid.columns() <= 9;
  if (one_digit_each && entry.size() == 2 && detail::read_digits<int>(entry)) {
    return {Written{entry[0] - '0', entry[1] - '0'}};
  }
  std::vector<Written> positions;
  Scanner scanner(entry);
  while (const auto position = take_position(scanner, notation)) {
    positions.push_back(*position);
    if (scanner.done()) return positions;
    scanner.take(",;");
  }
  return {};
}

/// The numbers that are on the board, in words.
std::string valid_range(const Grid& grid, Notation notation) {
  const auto range = [from = origin(notation)](int count) {
    return " from " + std::to_string(from) + " to " + std::to_string(from + count - 1);
  };
  if (is_numbered(notation)) return "a slot number" + range(static_cast<int>(grid.size()));
  const std::string row = "a row" + range(grid.rows());
  const std::string column = "a column" + range(grid.columns());
  return notation.column_first ? column + " and " + row : row + " and " + column;
}

Error not_a_position(const Grid& grid, Notation notation) {
  return {ErrorCode::bad_text, "That is not a position: give " + valid_range(grid, notation) + "."};
}

Result<Slot> locate(Written written, const Grid& grid, Notation notation) {
  int first = written.first - origin(notation);
  int second = written.second - origin(notation);
  if (is_numbered(notation)) {
    if (grid.contains(Slot{first})) return Slot{first};
  } else {
    if (notation.column_first) std::swap(first, second);
    const bool inside = first >= 0 && first < grid.rows() && second >= 0 && second < grid.columns();
    if (inside) return grid.slot_at({.row = first, .column = second});  // which may be a hole
  }
  return Error{ErrorCode::off_board,
               "That is off the board: give " + valid_range(grid, notation) + "."};
}

}  // namespace

Result<Slot> parse_slot(std::string_view text, const Grid& grid, Notation notation) {
  const auto positions = read_positions(text, grid, notation);
  if (positions.empty()) return not_a_position(grid, notation);
  if (positions.size() > 1) return Error{ErrorCode::bad_text, "Give just one position here."};
  return locate(positions.front(), grid, notation);
}

Result<std::vector<Slot>> parse_slots(std::string_view text, const Grid& grid, Notation notation) {
  std::vector<Slot> slots;
  for (const Written& written : read_positions(text, grid, notation)) {
    const auto slot = locate(written, grid, notation);
    if (!slot) return slot.error();
    slots.push_back(*slot);
  }
  if (slots.empty()) return not_a_position(grid, notation);
  return slots;
}

Result<std::string> format_slot(Slot slot, const Grid& grid, Notation notation) {
  const auto coordinate = grid.coordinate_of(slot);
  if (!coordinate) return coordinate.error();
  if (is_numbered(notation)) return std::to_string(slot.index() + 1);
  const std::string row = std::to_string(coordinate->row + origin(notation));
  const std::string column = std::to_string(coordinate->column + origin(notation));
  return notation.column_first ? column + "," + row : row + "," + column;
}

Result<Grid> parse_size(std::string_view text) {
  const std::string entry = normalize_entry(text);
  Scanner scanner(entry);
  const auto take_integer = [&scanner]() -> std::optional<int> {
    const int sign = scanner.take("-") ? -1 : 1;
    const auto number = scanner.take_number();
    return number ? std::optional(sign * *number) : std::nullopt;
  };
  const auto rows = take_integer();
  scanner.take("xX,;");
  const auto columns = take_integer();
  if (!rows || !columns || !scanner.done()) {
    return Error{ErrorCode::bad_text, "That is not a size: give rows and columns, such as 5 x 4."};
  }
  return Grid::make(*rows, *columns);
}

Result<int> parse_number(std::string_view text) {
  const auto number = detail::read_digits<int>(normalize_entry(text));
  if (!number || *number >= huge) {
    return Error{ErrorCode::bad_text, "That is not a whole number below a billion."};
  }
  return *number;
}

}  // namespace match
