// What a `MemoryBot` has in mind. It is kept up event by event, so that no move scans the board.
#pragma once

#include <match/detail/per_face.hpp>
#include <match/detail/slot_set.hpp>
#include <match/view.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

namespace match::detail {

class Recollection {
 public:
  /// The unmatched cards that it remembers, oldest first.
  [[nodiscard]] std::span<const Card> cards() const { return {cards_.data(), size_}; }
  [[nodiscard]] std::size_t count(Face face) const { return counts_[face]; }
  [[nodiscard]] bool holds(Slot slot) const { return held_.contains(slot); }

  /// Lists in order the slots that are in play, not remembered and not up. Returns how many.
  std::size_t list_unknown(const Cards& up, std::array<std::uint16_t, max_cards>& list) const {
    std::size_t size = 0;
    for (std::size_t word = 0; word * 64 < board_size_; ++word) {
      std::uint64_t bits = in_play_.word(word) & ~held_.word(word);
      for (const Card card : up)
        bits &= card.slot.index() / 64 == word ? ~SlotSet::bit_of(card.slot) : bits;
      for (; bits != 0; bits &= bits - 1) {
        list[size++] =
            static_cast<std::uint16_t>(word * 64 + static_cast<unsigned>(std::countr_zero(bits)));
      }
    }
    return size;
  }

  /// Makes it the newest.
  void remember(Card card) {
    forget(card.slot);
    cards_[size_++] = card;
    ++counts_[card.face];
    held_.insert(card.slot);
  }

  /// Says how long a card that was just remembered will last. Times are counts of cards seen.
  void let_fade(Slot slot, std::uint64_t now, double squared_span) {
    sightings_[slot.index()] = {now, squared_span};
  }

  /// Only for a memory in which every card fades.
  void forget_faded(std::uint64_t now) {
    for (std::size_t at = size_; at-- > 0;) {
      const auto [seen_at, squared_span] = sightings_[cards_[at].slot.index()];
      const auto age = static_cast<double>(static_cast<std::int64_t>(now - seen_at));
      if (age * age > squared_span) forget(cards_[at].slot);
    }
  }

  /// Drops the oldest card of the least-known face. Keeping what is closest to a match is what lets
  /// a small memory finish a large board.
  void forget_least_useful() {
    const auto fewer = [this](Card a, Card b) { return count(a.face) < count(b.face); };
    forget(std::min_element(cards().begin(), cards().end(), fewer)->slot);
  }

  void remove_match(const Cards& group) {
    for (const Card card : group) {
      forget(card.slot);
      in_play_.erase(card.slot);
    }
    ++groups_found_;
  }

  /// Reads which cards are in play from the view: at first, and again after any match it missed.
  void agree_with(const View& view) {
    const std::size_t size = (std::min)(view.cards.size(), max_cards);
    if (size == board_size_ && view.groups_found == groups_found_) return;
    board_size_ = size;
    groups_found_ = view.groups_found;
    in_play_ = {};
    for (std::size_t index = 0; index < size; ++index) {
      if (view.cards[index].state != CardView::State::matched) in_play_.insert(Slot{index});
    }
    for (std::size_t at = size_; at-- > 0;) {
      const Slot slot = cards_[at].slot;
      if (!in_play_.contains(slot)) forget(slot);
    }
  }

 private:
  struct Sighting {
    std::uint64_t seen_at;
    double squared_span;
  };

  void forget(Slot slot) {
    if (!holds(slot)) return;
    held_.erase(slot);
    // Most cards are matched soon after they are seen, so this closes the gap from the newest end.
    Card moving = cards_[--size_];
    for (std::size_t at = size_; moving.slot != slot;) std::swap(moving, cards_[--at]);
    --counts_[moving.face];
  }

  std::array<Card, max_cards + 1> cards_;
  std::size_t size_ = 0;
  PerFace counts_;
  std::array<Sighting, max_cards + 1> sightings_;  // by slot, and set only for those held
  SlotSet held_;
  SlotSet in_play_;
  std::size_t board_size_ = 0;
  std::size_t groups_found_ = 0;
};

}  // namespace match::detail
