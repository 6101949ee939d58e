// What a `MemoryBot` has in mind. It is kept up event by event, so that no move scans the board.
#pragma once

#include <match/detail/per_face.hpp>
#include <match/detail/slot_set.hpp>
#include <match/view.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

namespace match::detail {

class Recollection {
 public:
  Recollection() {}  // NOLINT(*-use-equals-default,*-member-init): the arrays are set before use

  /// The unmatched cards that it remembers, oldest first.
  [[nodiscard]] std::span<const Card> cards() const { return {cards_, size_}; }
  [[nodiscard]] std::size_t count(Face face) const { return counts_[face]; }
  [[nodiscard]] bool holds(Slot slot) const { return held_.contains(slot); }

  /// Whether it remembers two cards of any one face.
  [[nodiscard]] bool has_twins() const { return twins_ > 0; }

  [[nodiscard]] std::size_t board_size() const { return board_size_; }
  /// As `SlotSet::word`, of the slots that are in play and not remembered.
  [[nodiscard]] std::uint64_t unknown_word(std::size_t index) const {
    return in_play_.word(index) & ~held_.word(index);
  }

  /// Makes it the newest.
  void remember(Card card) {
    forget(card.slot);
    cards_[size_++] = card;
    twins_ += static_cast<std::size_t>(counts_[card.face]++ > 0);
    held_.insert(card.slot);
  }

  /// Says how long a card that was just remembered will last. Times are counts of cards seen.
  void let_fade(Slot slot, std::uint64_t last_held) {
    last_held_[slot.index()] = last_held;
    first_to_fade_ = (std::min)(first_to_fade_, last_held);
  }

  /// Only for a memory in which every card fades.
  void forget_faded(std::uint64_t now) {
    if (now <= first_to_fade_) return;
    first_to_fade_ = never;
    // Those that fade move to the end without a branch, whose outcome no CPU could guess.
    std::size_t kept = 0;
    for (std::size_t at = 0; at < size_; ++at) {
      const Card card = cards_[at];
      const std::uint64_t last_held = last_held_[card.slot.index()];
      const auto stays = static_cast<std::uint64_t>(now <= last_held);
      cards_[at] = cards_[kept];
      cards_[kept] = card;
      kept += static_cast<std::size_t>(stays);
      first_to_fade_ = (std::min)(first_to_fade_, last_held | (stays - 1));
    }
    for (const Card card : cards().subspan(kept)) count_out(card);
    size_ = kept;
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
    if (view.cards.size() == board_size_ && view.groups_found == groups_found_) return;
    const std::size_t size = (std::min)(view.cards.size(), max_cards);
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
  static constexpr std::uint64_t never = ~std::uint64_t{0};

  void count_out(Card card) {
    held_.erase(card.slot);
    twins_ -= static_cast<std::size_t>(--counts_[card.face] > 0);
  }

  void forget(Slot slot) {
    if (!holds(slot)) return;
    // Most cards are matched soon after they are seen, so this closes the gap from the newest end.
    Card moving = cards_[--size_];
    for (std::size_t at = size_; moving.slot != slot;) std::swap(moving, cards_[--at]);
    count_out(moving);
  }

  union {                        // so that a new bot does not fill it in
    Card cards_[max_cards + 1];  // NOLINT(modernize-avoid-c-arrays)
  };
  std::size_t size_ = 0;
  PerFace counts_;
  std::size_t twins_ = 0;                               // cards beyond the first of their face
  std::uint64_t first_to_fade_ = never;                 // no later than any of `last_held_`
  std::array<std::uint64_t, max_cards + 1> last_held_;  // by slot, and set only for those held
  SlotSet held_;
  SlotSet in_play_;
  std::size_t board_size_ = 0;
  std::size_t groups_found_ = 0;
};

}  // namespace match::detail
