#include <match/board.hpp>
#include <match/detail/per_face.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <string>
#include <utility>

#include "card_count.hpp"
#include "shuffle_few.hpp"

namespace match {
namespace {

/// A length as a grid's rows or columns. One too long stays too long.
int extent(std::size_t length) { return static_cast<int>(std::min(length, max_cards + 1)); }

/// Bytes as words, the first byte highest.
struct ByteWords {
  std::uint64_t operator()() {
    ran_out |= bytes.size() < sizeof(std::uint64_t);
    if (ran_out) return ~std::uint64_t{0};  // which no batch rejects
    std::uint64_t word = 0;
    for (const std::byte byte : bytes.first(sizeof word)) {
      word = word << 8 | std::to_integer<std::uint64_t>(byte);
    }
    bytes = bytes.subspan(sizeof word);
    return word;
  }

  std::span<const std::byte> bytes;
  bool ran_out = false;
};

/// Fills each side in turn, or else the whole board, with its faces in order, and shuffles it.
void lay_out(std::span<Face> faces, std::size_t group_size, bool sides, auto&& words) {
  const std::size_t runs = sides ? group_size : 1;
  for (std::size_t nth = 0; nth < runs; ++nth) {
    const std::span<Face> run = faces.subspan(nth * faces.size() / runs, faces.size() / runs);
    for (std::size_t index = 0; index < run.size(); ++index) {
      run[index] = static_cast<Face>(index * runs / group_size);
    }
    detail::shuffle_few_by(run, words);
  }
}

/// The cards of each face on each side.
using SideCounts = std::array<detail::PerFace, max_group_size>;

}  // namespace

Board::Board(const Grid& grid, std::vector<Face> faces, std::size_t group_size, bool sides,
             std::optional<Seed> seed)
    : grid_(grid), faces_(std::move(faces)), group_size_(group_size), sides_(sides), seed_(seed) {}

Result<Board> Board::deal(int rows, int columns, Seed seed, std::size_t group_size, bool sides) {
  const auto grid = Grid::make(rows, columns);
  if (!grid) return grid.error();
  return deal_on(*grid, seed, group_size, sides);
}

Result<Board> Board::deal_on(const Grid& grid, Seed seed, std::size_t group_size, bool sides) {
  std::vector<Face> faces(grid.size());
  if (const auto dealt = match::deal(faces, seed, group_size); !dealt) return dealt.error();
  if (sides) lay_out(faces, group_size, sides, detail::SeededWords<>(seed.value(), faces.size()));
  return Board(grid, std::move(faces), group_size, sides, seed);
}

Result<Board> Board::from_random_bytes(int rows, int columns, std::span<const std::byte> bytes,
                                       std::size_t group_size, bool sides) {
  const auto grid = Grid::make(rows, columns);
  if (!grid) return grid.error();
  return from_random_bytes(*grid, bytes, group_size, sides);
}

Result<Board> Board::from_random_bytes(const Grid& grid, std::span<const std::byte> bytes,
                                       std::size_t group_size, bool sides) {
  auto board = deal_on(grid, Seed{0}, group_size, sides);
  if (!board) return board;
  ByteWords words{bytes};
  board->seed_.reset();
  lay_out(board->faces_, group_size, sides, words);
  if (bytes.size() < random_bytes_per_board) {
    return Error{
        ErrorCode::bad_board,
        "Dealing takes at least " + std::to_string(random_bytes_per_board) + " random bytes."};
  }
  if (words.ran_out) return Error{ErrorCode::bad_board, "Those bytes are not random."};
  return board;
}

Result<Board> Board::from_faces(int rows, int columns, std::vector<Face> faces,
                                std::size_t group_size, bool sides) {
  const auto grid = Grid::make(rows, columns);
  if (!grid) return grid.error();
  return from_faces(*grid, std::move(faces), group_size, sides);
}

Result<Board> Board::from_faces(const Grid& grid, std::vector<Face> faces, std::size_t group_size,
                                bool sides) {
  using std::to_string;
  if (!detail::is_card_count(grid.size(), group_size)) {
    return detail::card_count_error(grid.size(), group_size);
  }
  if (faces.size() != grid.size()) {
    return Error{ErrorCode::bad_board, "The grid has " + to_string(grid.size()) + " slots, but " +
                                           to_string(faces.size()) + " faces were given."};
  }
  Board board(grid, std::move(faces), group_size, sides, std::nullopt);
  detail::PerFace counts;
  SideCounts on_side;
  for (std::size_t index = 0; index < grid.size(); ++index) {
    ++counts[board.faces_[index]];
    ++on_side[board.side_of(Slot{index})][board.faces_[index]];
  }
  for (std::size_t index = 0; index < grid.size(); ++index) {
    const Face face = board.faces_[index];
    const std::size_t side = board.side_of(Slot{index});
    if (counts[face] % group_size != 0) {
      return Error{ErrorCode::bad_board, "Each face must come in groups of " +
                                             to_string(group_size) + ", but that of card " +
                                             to_string(index + 1) + " is on " +
                                             to_string(counts[face]) + " of the cards."};
    }
    if (sides && on_side[side][face] * group_size != counts[face]) {
      return Error{ErrorCode::bad_board,
                   "Each side must hold each face equally often, but that of card " +
                       to_string(index + 1) + " has " + to_string(on_side[side][face]) +
                       " of its " + to_string(counts[face]) + " cards on one side."};
    }
  }
  return board;
}

Result<Board> Board::from_rows(const std::vector<std::vector<Face>>& rows, std::size_t group_size,
                               bool sides) {
  if (rows.empty()) {
    return Error{ErrorCode::bad_size,
                 "There are no rows. A board with holes is made from its grid and its faces."};
  }
  const std::size_t columns = rows.front().size();
  std::vector<Face> faces;
  for (const auto& row : rows) {
    if (row.size() != columns) {
      return Error{ErrorCode::bad_board, "Every row must have the same number of cards."};
    }
    faces.insert(faces.end(), row.begin(), row.end());
  }
  return from_faces(extent(rows.size()), extent(columns), std::move(faces), group_size, sides);
}

std::vector<std::vector<Face>> Board::to_rows() const {
  if (!grid_.holes().empty()) return {};
  std::vector<std::vector<Face>> rows(static_cast<std::size_t>(grid_.rows()));
  for (std::size_t index = 0; index < faces_.size(); ++index) {
    rows[static_cast<std::size_t>(grid_.coordinate_of(Slot{index})->row)].push_back(faces_[index]);
  }
  return rows;
}

std::vector<std::size_t> Board::copies(Seed seed) const {
  std::vector<std::size_t> order(faces_.size());
  std::iota(order.begin(), order.end(), 0);
  detail::shuffle_few(order, Seed{~seed.value()});  // not the shuffle that this seed deals by
  std::vector<std::size_t> copies(faces_.size());
  SideCounts numbered;
  for (const std::size_t index : order)
    copies[index] = numbered[side_of(Slot{index})][faces_[index]]++;
  return copies;
}

}  // namespace match
