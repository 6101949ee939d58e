#include <match/analysis.hpp>

#include <algorithm>
#include <bitset>

#include "per_face.hpp"

namespace match {
namespace {

/// What someone who forgets nothing knows about the unmatched cards.
class Knowledge {
 public:
  explicit Knowledge(const Board& board) : group_size_(board.group_size()) {
    for (const Face face : board.faces()) {
      if (unseen_[face]++ == 0) ++unseen_faces_;
    }
  }

  [[nodiscard]] bool has_seen(Card card) const { return slots_seen_[card.slot.index()]; }
  /// Whether a whole group of this face has been seen.
  [[nodiscard]] bool has_group(Face face) const { return seen_[face] >= group_size_; }
  [[nodiscard]] bool has_any_group() const { return faces_with_group_ > 0; }
  /// Whether turning this card is a guess: it is unseen, and the unseen cards are not all alike.
  [[nodiscard]] bool is_guess(Card card) const { return !has_seen(card) && unseen_faces_ > 1; }

  void follow(const Event& event) {
    if (event.kind == Event::Kind::shown) see(event.cards.front());
    if (event.kind == Event::Kind::matched) remove_group(event.cards.front().face);
  }

  void see_all(const Board& board) {
    for (std::size_t index = 0; unseen_faces_ > 0; ++index) {
      see({Slot{index}, board.faces()[index]});
    }
  }

 private:
  void see(Card card) {
    if (has_seen(card)) return;
    slots_seen_[card.slot.index()] = true;
    if (--unseen_[card.face] == 0) --unseen_faces_;
    if (++seen_[card.face] == group_size_) ++faces_with_group_;
  }

  void remove_group(Face face) {
    seen_[face] = static_cast<std::uint16_t>(seen_[face] - group_size_);
    if (!has_group(face)) --faces_with_group_;
  }

  std::size_t group_size_;
  std::bitset<max_cards> slots_seen_;
  detail::PerFace seen_;
  detail::PerFace unseen_;
  std::size_t unseen_faces_ = 0;
  std::size_t faces_with_group_ = 0;
};

/// A turn so far, judged pick by pick against what was known before each.
struct Turn {
  std::optional<Face> face;  // of the first card that the player could know
  bool mixed = false;        // a card of another face is up, so later picks are not judged
  bool guessed = false;
  bool knew_better = false;

  void judge(const Cards& picked, const Knowledge& knowledge) {
    if (mixed) return;
    knew_better |= face ? knowledge.has_group(*face) : knowledge.has_any_group();
    // A turn's first card, picked alone, cannot be a wrong one.
    const bool free_pick = !face && picked.size() == 1;
    for (const Card card : picked) {
      guessed |= !free_pick && knowledge.is_guess(card);
      if (!knowledge.has_seen(card)) continue;
      if (!face) face = card.face;
      knew_better |= card.face != face;
    }
    if (!face) face = picked.front().face;
    for (const Card card : picked) mixed |= card.face != face;
  }

  /// Gives the verdict when the turn is decided, and starts afresh when its cards are gone.
  void follow(const Event& event, Review& review) {
    if (event.kind == Event::Kind::matched && guessed) ++review.lucky_matches;
    if (event.kind == Event::Kind::missed && knew_better) ++review.slips;
    if (event.kind == Event::Kind::hidden || event.kind == Event::Kind::collected) *this = {};
  }
};

std::optional<double> par_of(const Board& board, const Rules& rules) {
  if (rules.players != 1 || board.group_size() != 2) return std::nullopt;
  detail::PerFace counts;
  for (const Face face : board.faces()) {
    if (++counts[face] > 2) return std::nullopt;
  }
  return expected_turns(static_cast<std::int64_t>(board.groups()), rules.picking);
}

}  // namespace

std::vector<Review> review(const Record& record) {
  const Board& board = record.board();
  std::vector<Review> reviews(record.rules().players, {.par = par_of(board, record.rules())});
  Game game = record.opening();
  std::vector<Knowledge> knowledge(reviews.size(), Knowledge(board));  // only a peek is private
  std::size_t mover = 0;
  Turn turn;
  const auto follow = [&](const Event& event) {
    turn.follow(event, reviews[event.player]);
    if (event.kind == Event::Kind::turn_changed) mover = event.player;
    if (event.kind == Event::Kind::peeked) knowledge[mover].see_all(board);
    for (Knowledge& each : knowledge) each.follow(event);
  };
  for (const auto& [action, time] : record.moves()) {
    // Deadlines first, since they may end the turn before this one.
    for (const Event& event : game.advance(time)) follow(event);
    Cards picked;
    for (const Slot slot : action.slots()) picked.push_back({slot, board.faces()[slot.index()]});
    if (!picked.empty()) turn.judge(picked, knowledge[mover]);
    for (const Event& event : game.apply(action, time).events) follow(event);
  }
  const View view = game.view();
  for (std::size_t player = 0; player < reviews.size(); ++player) {
    reviews[player].turns = view.players[player].turns;
  }
  return reviews;
}

}  // namespace match
