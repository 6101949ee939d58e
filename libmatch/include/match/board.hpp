#pragma once

#include <match/deal.hpp>
#include <match/grid.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace match {

/// Enough random bytes to deal any board.
inline constexpr std::size_t random_bytes_per_board = 1024;

/// For a `sides` argument, as in `Board::deal(4, 4, seed, 2, with_sides)`.
inline constexpr bool with_sides = true;

/// Every card's face and place, and how many cards make a match. Each face comes in whole groups,
/// so a board can always be cleared. It is the game's secret: give players a `View`.
///
/// A board may have sides, such as questions and answers: one for each card of a group. Each is a
/// run of slots that holds each face equally often, and a turn takes one card from each.
class MATCH_API Board {
 public:
  /// The seed's board, which without sides is the one that `match::deal` gives. Fails with
  /// `bad_size`.
  static Result<Board> deal(int rows, int columns, Seed seed, std::size_t group_size = 2,
                            bool sides = false);
  /// `deal` on any grid, such as one with holes. A seed deals the same faces into every shape of
  /// one size.
  static Result<Board> deal_on(const Grid& grid, Seed seed, std::size_t group_size = 2,
                               bool sides = false);
  /// A board that nobody can predict, if nobody can predict the bytes: take them from the system's
  /// secure generator. It has no seed. Fails with `bad_size`, or with `bad_board` if the bytes are
  /// fewer than `random_bytes_per_board` or run out because they are not random, as when all are 0.
  static Result<Board> from_random_bytes(int rows, int columns, std::span<const std::byte> bytes,
                                         std::size_t group_size = 2, bool sides = false);
  /// The same on any grid.
  static Result<Board> from_random_bytes(const Grid& grid, std::span<const std::byte> bytes,
                                         std::size_t group_size = 2, bool sides = false);
  /// A board given face by face, row by row. Fails with `bad_size` or `bad_board`.
  static Result<Board> from_faces(int rows, int columns, std::vector<Face> faces,
                                  std::size_t group_size = 2, bool sides = false);
  /// The same on any grid.
  static Result<Board> from_faces(const Grid& grid, std::vector<Face> faces,
                                  std::size_t group_size = 2, bool sides = false);
  /// A board given as rows of equal length. Fails with `bad_size` or `bad_board`.
  static Result<Board> from_rows(const std::vector<std::vector<Face>>& rows,
                                 std::size_t group_size = 2, bool sides = false);

  /// The board's shape.
  [[nodiscard]] Grid grid() const { return grid_; }
  /// How many cards make a match: 2 to `max_group_size`.
  [[nodiscard]] std::size_t group_size() const { return group_size_; }
  /// Whether it has sides. With pairs, the first half of the slots is side 0 and the rest side 1.
  [[nodiscard]] bool sides() const { return sides_; }
  /// The side that a slot is on, from 0. It is 0 on a board without sides, and off the board.
  [[nodiscard]] std::size_t side_of(Slot slot) const {
    return sides_ && slot.index() < faces_.size() ? slot.index() / groups() : 0;
  }
  /// How many matches clear the board.
  [[nodiscard]] std::size_t groups() const { return faces_.size() / group_size_; }
  /// The seed it was dealt from, if it was dealt.
  [[nodiscard]] std::optional<Seed> seed() const { return seed_; }
  /// The faces, indexed by `Slot::index`. A temporary board returns a copy.
  [[nodiscard]] const std::vector<Face>& faces() const& { return faces_; }
  /// A temporary board returns a copy.
  [[nodiscard]] std::vector<Face> faces() const&& { return faces_; }
  /// The faces as `from_rows` takes them. Rows cannot hold holes, so a board with any gives none.
  [[nodiscard]] std::vector<std::vector<Face>> to_rows() const;
  /// Numbers the cards of each face from 0, so that one card of a pair can show a word and the
  /// other its picture. Indexed by `Slot::index`. The numbering is shuffled by the seed, which may
  /// be the board's own. A card's number is as secret as its face. With sides, each side is
  /// numbered by itself.
  [[nodiscard]] std::vector<std::size_t> copies(Seed seed) const;

  /// Compares the seed too.
  bool operator==(const Board&) const = default;

 private:
  Board(const Grid& grid, std::vector<Face> faces, std::size_t group_size, bool sides,
        std::optional<Seed> seed);

  Grid grid_;
  std::vector<Face> faces_;
  std::size_t group_size_;
  bool sides_;
  std::optional<Seed> seed_;
};

}  // namespace match
