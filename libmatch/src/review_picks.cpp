#include <match/analysis.hpp>

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "turns.hpp"

namespace match {
namespace {

/// How often something has been seen, and when it last was.
struct Sightings {
  std::int64_t count = 0;
  Duration time{};
  std::int64_t turn = -1;

  Sightings operator+(const Sightings& other) const {
    return {count + other.count, std::max(time, other.time), std::max(turn, other.turn)};
  }
};

/// Whether two cards of one face could be in one match.
bool can_pair(Slot one, Slot other, const Board& board) {
  return board.sides() ? board.side_of(one) != board.side_of(other) : one != other;
}

class PickReviewer {
 public:
  explicit PickReviewer(const Record& record)
      : board_(record.board()),
        faces_(board_.faces()),
        together_(record.rules().picking == Picking::together),
        cards_(faces_.size()) {}

  void follow(const Event& event) {
    using enum Event::Kind;
    if (event.kind == shown) show(event);
    if (event.kind == opened) {
      open_.insert(event.cards.front().slot);
      cards_[event.cards.front().slot.index()].count = 1;
    }
    if (event.kind == peeked)
      peeks_[event.player] = peeks_[event.player] + Sightings{1, event.time, turn_};
    if (event.kind == preview_ended)
      std::fill(cards_.begin(), cards_.end(), Sightings{1, event.time});
    if (event.kind == glimpsed) up_.push_back(event.cards.front());
    if (event.kind == glimpse_began) up_in_ = turn_ - 1;
    if (event.kind == glimpse_ended || event.kind == hidden || event.kind == collected)
      put_away(event);
    if (detail::decides_turn(event.kind)) decide(event.kind);
    if (detail::begins_turn(event.kind)) could_pick_ = event.time;
  }

  std::vector<PickReview> rows;

 private:
  void show(const Event& event) {
    const auto [slot, face] = event.cards.front();
    const Sightings own = sightings_of(slot, event.time) + peeks_[event.player];
    const auto [partner_slot, partner_seen] = partner_of({slot, face}, event.time);
    const Sightings partner = partner_seen + peeks_[event.player];
    const auto since = [](const Sightings& seen, auto length) {
      return seen.count > 0 ? std::optional(length) : std::nullopt;
    };
    rows.push_back({turn_, up_.size(), event.player, slot, face, event.time,
                    event.time - could_pick_, own.count, since(own, event.time - own.time),
                    since(own, turn_ - own.turn), since(partner, event.time - partner.time),
                    since(partner, turn_ - partner.turn), std::nullopt, partner_slot});
    up_.push_back({slot, face});
    up_in_ = turn_;
    if (!together_) could_pick_ = event.time;
  }

  [[nodiscard]] Sightings sightings_of(Slot slot, Duration now) const {
    const Sightings& seen = cards_[slot.index()];
    return open_.contains(slot) ? Sightings{seen.count, now, turn_} : seen;
  }

  /// The partner that was seen last, if any was, and when.
  [[nodiscard]] std::pair<std::optional<Slot>, Sightings> partner_of(Card card,
                                                                     Duration now) const {
    std::optional<Slot> slot;
    Sightings last;
    for (std::size_t index = 0; index < faces_.size(); ++index) {
      if (faces_[index] != card.face || !can_pair(Slot{index}, card.slot, board_)) continue;
      const Sightings seen = sightings_of(Slot{index}, now);
      if (seen.count == 0) continue;
      if (slot && std::tie(seen.turn, seen.time) <= std::tie(last.turn, last.time)) continue;
      slot = Slot{index};
      last = seen;
    }
    for (const Card up : up_) {
      if (up.face != card.face) continue;
      // Cards that are picked together are all chosen before any shows.
      if (!together_) last = {1, now, turn_};
      if (!together_ || !slot) slot = up.slot;
    }
    return {slot, last};
  }

  void decide(Event::Kind outcome) {
    for (std::size_t back = 1; back <= up_.size(); ++back)
      rows[rows.size() - back].outcome = outcome;
    ++turn_;
  }

  void put_away(const Event& event) {
    for (const Card card : up_) {
      Sightings& seen = cards_[card.slot.index()];
      const bool matched = event.kind == Event::Kind::collected;  // and so nobody's partner
      seen = matched ? Sightings{} : seen + Sightings{1, event.time, up_in_};
    }
    up_.clear();
  }

  const Board& board_;
  const std::vector<Face>& faces_;
  bool together_;
  std::vector<Sightings> cards_;
  detail::SlotSet open_;
  std::array<Sightings, max_players> peeks_{};
  std::vector<Card> up_;
  std::int64_t up_in_ = 0;  // the turn that showed them
  std::int64_t turn_ = 0;
  Duration could_pick_{};
};

/// Gives each pick whose partner had not been seen the first that was picked afterwards.
void name_unseen_partners(std::vector<PickReview>& rows, const Board& board) {
  struct Next {
    std::optional<Slot> card;   // the next one picked with this face
    std::optional<Slot> other;  // the next that could pair with that one
  };
  std::array<Next, max_cards / 2> next_of{};
  for (std::size_t index = rows.size(); index-- > 0;) {
    PickReview& row = rows[index];
    Next& next = next_of[static_cast<std::size_t>(row.face)];
    if (next.card && can_pair(*next.card, row.slot, board)) next.other = next.card;
    next.card = row.slot;
    if (!row.partner_slot) row.partner_slot = next.other;
  }
}

}  // namespace

std::vector<PickReview> review_picks(const Record& record) {
  PickReviewer reviewer(record);
  for (const Event& event : record.events()) reviewer.follow(event);
  name_unseen_partners(reviewer.rows, record.board());
  return std::move(reviewer.rows);
}

}  // namespace match
