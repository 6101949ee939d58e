// Faces can say who matches whom only if any two questions on a board share all of their answers
// there, or none. So a deal takes a row only if that still holds with it.
#include <match/deck.hpp>
#include <match/detail/dice.hpp>
#include <match/detail/draws.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <string_view>

#include "card_count.hpp"
#include "shuffle_few.hpp"

namespace match {
namespace {

using Indexes = std::vector<std::uint32_t>;

/// The numbers from 0 up to `count`, ordered by their keys. Those with equal keys keep their order.
Indexes indexes_by(std::size_t count, const auto& key) {
  std::vector<std::pair<std::uint64_t, std::uint32_t>> keyed(count);
  for (std::uint32_t index = 0; index < count; ++index) keyed[index] = {key(index), index};
  std::sort(keyed.begin(), keyed.end());
  Indexes indexes(count);
  for (std::size_t nth = 0; nth < count; ++nth) indexes[nth] = keyed[nth].second;
  return indexes;
}

/// Renumbers one column's words from `next` on, with no gaps, and returns the next number.
std::uint32_t renumber(std::vector<DeckRow>& rows, std::uint32_t DeckRow::*column,
                       std::uint32_t next) {
  const Indexes order =
      indexes_by(rows.size(), [&](std::uint32_t row) { return rows[row].*column; });
  std::uint32_t last = rows[order.front()].*column;
  for (const std::uint32_t row : order) {
    if (rows[row].*column != last) ++next;
    last = std::exchange(rows[row].*column, next);
  }
  return next + 1;
}

/// The first index of each row.
Indexes distinct_rows(const std::vector<DeckRow>& rows) {
  Indexes order = indexes_by(rows.size(), [&](std::uint32_t row) {
    return std::uint64_t{rows[row].question} << 32 | rows[row].answer;
  });
  const auto are_equal = [&](std::uint32_t a, std::uint32_t b) { return rows[a] == rows[b]; };
  order.erase(std::unique(order.begin(), order.end(), are_equal), order.end());
  return order;
}

Error too_many_rows() {
  return {ErrorCode::bad_size, "A deck has at most " + std::to_string(max_deck_rows) + " rows."};
}

}  // namespace

/// Rows that fit on one board, each with its face.
class Deck::Choice {
 public:
  Choice(const Deck& deck, std::size_t wanted)
      : deck_(&deck), wanted_(wanted), words_(deck.starts_.size() - 1) {}

  [[nodiscard]] bool is_full() const { return taken.size() == wanted_; }

  /// Takes the row if it is new and fits.
  void offer(std::size_t index) {
    const DeckRow row = deck_->rows_[index];
    const Word question = words_[row.question];
    const Word answer = words_[row.answer];
    // Either neither word touches the board, or both match all of one face's cards and no other.
    const bool is_apart = question.partners == 0 && answer.partners == 0;
    const bool joins = question.face == answer.face && question.face < mixed &&
                       question.partners == words_of_face_[question.face][1] &&
                       answer.partners == words_of_face_[answer.face][0];
    if (is_full() || !(is_apart || joins)) return;
    const auto is_same = [&](const Taken& other) { return deck_->rows_[other.row] == row; };
    if (question.on_board && answer.on_board && std::any_of(taken.begin(), taken.end(), is_same))
      return;
    const std::uint16_t face = is_apart ? faces_++ : question.face;
    taken.push_back({index, static_cast<Face>(face)});
    put_on_board(row.question, face, 0);
    put_on_board(row.answer, face, 1);
  }

  /// Offers these rows in a random order, which it draws only as far as it needs to.
  void offer_at_random(Indexes rows, detail::SeededWords<>& words) {
    for (std::size_t next = 0; next < rows.size() && !is_full(); ++next) {
      std::uint64_t word = words();
      std::swap(rows[next], rows[next + detail::roll(word, rows.size() - next)]);
      offer(rows[next]);
    }
  }

  struct Taken {
    std::size_t row;
    Face face;
  };
  std::vector<Taken> taken;

 private:
  static constexpr std::uint16_t mixed = max_cards / 2;

  struct Word {
    std::uint16_t partners = 0;  // on the board
    std::uint16_t face = 0;      // theirs, or `mixed`
    bool on_board = false;
  };

  void put_on_board(std::uint32_t word, std::uint16_t face, std::size_t side) {
    if (std::exchange(words_[word].on_board, true)) return;
    ++words_of_face_[face][side];
    for (const std::uint32_t partner : deck_->partners_of(word)) {
      Word& other = words_[partner];
      other.face = other.partners++ == 0 || other.face == face ? face : mixed;
    }
  }

  const Deck* deck_;
  std::size_t wanted_;
  std::vector<Word> words_;
  std::uint16_t faces_ = 0;
  std::array<std::array<std::uint16_t, 2>, max_cards / 2> words_of_face_{};  // on each side
};

Result<Deck> Deck::make(std::span<const DeckRow> rows) {
  if (rows.empty()) return Error{ErrorCode::bad_size, "The deck is empty, so 0 pairs fit."};
  if (rows.size() > max_deck_rows) return too_many_rows();
  Deck deck;
  deck.rows_.assign(rows.begin(), rows.end());
  const std::uint32_t questions = renumber(deck.rows_, &DeckRow::question, 0);
  const std::uint32_t words = renumber(deck.rows_, &DeckRow::answer, questions);
  deck.distinct_ = distinct_rows(deck.rows_);
  std::sort(deck.distinct_.begin(), deck.distinct_.end());
  deck.link_words(words);
  deck.find_fall_back();
  return deck;
}

Result<Deck> Deck::from_text(const std::vector<std::pair<std::string, std::string>>& rows) {
  if (rows.size() > max_deck_rows) return too_many_rows();
  std::map<std::string_view, std::uint32_t> numbers;
  const auto number_of = [&numbers](std::string_view text) {
    return numbers.try_emplace(text, static_cast<std::uint32_t>(numbers.size())).first->second;
  };
  std::vector<DeckRow> numbered;
  numbered.reserve(rows.size());
  for (const auto& [question, answer] : rows)
    numbered.push_back({number_of(question), number_of(answer)});
  return make(numbered);
}

void Deck::link_words(std::size_t words) {
  starts_.resize(words + 1);
  for (const std::uint32_t row : distinct_) {
    ++starts_[rows_[row].question];
    ++starts_[rows_[row].answer];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());  // the ends, for now
  partners_.resize(starts_.back());
  for (const std::uint32_t row : distinct_) {
    const auto [question, answer] = rows_[row];
    partners_[--starts_[question]] = answer;
    partners_[--starts_[answer]] = question;
  }
}

std::span<const std::uint32_t> Deck::partners_of(std::uint32_t word) const {
  return std::span(partners_).subspan(starts_[word], starts_[word + 1] - starts_[word]);
}

/// The largest set that fits is hard to find. Rows whose words have the fewest partners stand least
/// in each other's way, but those with the most may fit as one block, so both orders are tried.
void Deck::find_fall_back() {
  Indexes order = indexes_by(distinct_.size(), [this](std::uint32_t nth) {
    const DeckRow row = rows_[distinct_[nth]];
    return partners_of(row.question).size() + partners_of(row.answer).size();
  });
  for (int attempt = 0; attempt < 2; ++attempt) {
    Choice choice(*this, max_cards / 2);
    for (const std::uint32_t nth : order) choice.offer(distinct_[nth]);
    std::reverse(order.begin(), order.end());
    if (choice.taken.size() <= fall_back_.size()) continue;
    fall_back_.clear();
    for (const auto [row, face] : choice.taken)
      fall_back_.push_back(static_cast<std::uint32_t>(row));
  }
}

Result<Dealt> Deck::deal(const Grid& grid, Seed seed, std::span<const std::size_t> first) const {
  using std::to_string;
  if (!detail::is_card_count(grid.size(), 2)) return detail::card_count_error(grid.size(), 2);
  const std::size_t pairs = grid.size() / 2;
  if (pairs > most_pairs()) {
    return Error{ErrorCode::bad_size, "The board takes " + to_string(pairs) +
                                          " pairs, and at most " + to_string(most_pairs()) +
                                          " of this deck's fit on one board."};
  }
  if (std::any_of(first.begin(), first.end(),
                  [this](std::size_t row) { return row >= rows_.size(); })) {
    return Error{ErrorCode::bad_board, "The deck's rows are 0 to " + to_string(rows_.size() - 1) +
                                           ", and another was asked for."};
  }

  auto words = detail::Draws(seed, detail::Draws::Use::choosing_rows).at(0);
  const auto choose = [&](std::size_t asked, const Indexes& rest) {
    Choice choice(*this, pairs);
    for (const std::size_t row : first.first(asked)) choice.offer(row);
    choice.offer_at_random(rest, words);
    return choice;
  };
  Choice choice = choose(first.size(), distinct_);
  for (std::size_t asked = first.size(); !choice.is_full(); asked /= 2)
    choice = choose(asked, fall_back_);

  std::vector<Face> faces;
  std::vector<std::size_t> rows;
  for (int side = 0; side < 2; ++side) {
    detail::shuffle_few(choice.taken, Seed{words()});
    for (const auto [row, face] : choice.taken) {
      rows.push_back(row);
      faces.push_back(face);
    }
  }
  return Dealt{*Board::from_faces(grid, std::move(faces), 2, with_sides), std::move(rows)};
}

}  // namespace match
