// Questions and their answers, dealt as boards with sides.
#pragma once

#include <match/board.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace match {

/// The most rows that a deck can be made from.
inline constexpr std::size_t max_deck_rows = 1'000'000;

/// A question and its answer, as any numbers that are equal where the things are. A question and an
/// answer are different things even if their numbers are equal.
struct DeckRow {
  std::uint32_t question = 0;  ///< Goes on side 0.
  std::uint32_t answer = 0;    ///< Goes on side 1.

  bool operator==(const DeckRow&) const = default;
};

/// A board from a deck, with the questions on side 0 and the answers on side 1.
struct Dealt {
  Board board;  ///< The board to play on.
  /// Which row each card shows, indexed by slot, as an index into the list that the deck was made
  /// from. It is as secret as the board.
  std::vector<std::size_t> rows;

  bool operator==(const Dealt&) const = default;
};

/// A list of rows, in which a question may have several answers and an answer several questions.
/// On each board that it deals, a question matches an answer exactly when the deck has that row.
class MATCH_API Deck {
 public:
  /// A row that is given twice counts once. Fails with `bad_size` for no rows, or too many.
  static Result<Deck> make(std::span<const DeckRow> rows);
  /// The same from each row's two texts, which are compared byte for byte.
  static Result<Deck> from_text(const std::vector<std::pair<std::string, std::string>>& rows);

  /// How many pairs it can deal, whatever the seed. At least 1, and at most `max_cards / 2`.
  [[nodiscard]] std::size_t most_pairs() const { return fall_back_.size(); }

  /// Deals the rows at the indexes in `first`, as far as they fit beside those before them and
  /// leave a way to fill the board, and then rows that the seed chooses. Fails with `bad_size` for
  /// an odd number of cards or more than `most_pairs`, or with `bad_board` for an index of no row.
  [[nodiscard]] Result<Dealt> deal(const Grid& grid, Seed seed,
                                   std::span<const std::size_t> first = {}) const;

  bool operator==(const Deck&) const = default;

 private:
  class Choice;

  Deck() = default;
  void link_words(std::size_t words);
  void find_fall_back();
  [[nodiscard]] std::span<const std::uint32_t> partners_of(std::uint32_t word) const;

  // A word is a question or an answer. They are numbered together, from 0.
  std::vector<DeckRow> rows_;
  std::vector<std::uint32_t> distinct_;   // the first index of each row
  std::vector<std::uint32_t> partners_;   // those of each word in turn
  std::vector<std::uint32_t> starts_;     // where each word's partners begin, and then the end
  std::vector<std::uint32_t> fall_back_;  // rows that fit on one board, as any part of them does
};

}  // namespace match
