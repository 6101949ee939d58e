// What follows from the cards that are known. `face_at(slot)` gives a card's face if it is.
#pragma once

#include <match/detail/tally.hpp>
#include <match/view.hpp>

#include <algorithm>
#include <array>
#include <optional>

#include "faces.hpp"

namespace match::detail {

/// Whether one of the cards is on this slot's side, so that the slot cannot join them in a turn.
inline bool shares_side(const Cards& cards, Slot slot, const View& view) {
  return view.sides && std::any_of(cards.begin(), cards.end(), [&](Card card) {
           return side_of(card.slot, view) == side_of(slot, view);
         });
}

/// Whether the card is face down or open, and so neither picked nor matched.
inline bool is_free(const CardView& card) {
  return card.state == CardView::State::face_down || card.state == CardView::State::open;
}

/// The first known cards that complete this turn as a match. Empty if there are none.
Cards known_match(const auto& face_at, const View& view) {
  if (view.group_size > max_group_size || view.turned.size() >= view.group_size) return {};
  const auto face_of = [&](const CardView& card) -> std::optional<Face> {
    if (!is_free(card) || shares_side(view.turned, card.slot, view)) return std::nullopt;
    return card.face ? card.face : face_at(card.slot);
  };
  Tally known;
  for (const Card card : view.turned) known.add(card, view);
  for (const CardView& last : view.cards) {
    const auto face = face_of(last);
    if (!face || !all_have(view.turned, *face)) continue;
    known.add({last.slot, *face}, view);
    if (!known.has_group_of(*face, view)) continue;
    Cards cards;
    for (const CardView& card : view.cards) {
      if (view.turned.size() + cards.size() == view.group_size) break;
      if (face_of(card) == face && !shares_side(cards, card.slot, view))
        cards.push_back({card.slot, *face});
    }
    return cards;
  }
  return {};
}

/// `face_at`, which also knows the unknown cards of a side, or of a board without sides, where they
/// must all be alike.
auto with_deductions(const auto& face_at, const View& view) {
  Tally known;
  for (const CardView& card : view.cards) {
    const std::optional<Face> face = card.face ? card.face : face_at(card.slot);
    if (face && card.state != CardView::State::matched) known.add({card.slot, *face}, view);
  }
  std::array<std::optional<Face>, max_group_size> rest{};
  for (std::size_t side = 0; side < side_count(view); ++side) {
    std::size_t unknown_faces = 0;
    for (std::size_t id = 0; id < view.remaining.size(); ++id) {
      const auto face = static_cast<Face>(id);
      if (view.remaining[id] / side_count(view) == known.count(face, side)) continue;
      rest[side] = ++unknown_faces == 1 ? std::optional(face) : std::nullopt;
    }
  }
  return [&face_at, &view, rest](Slot slot) {
    const std::optional<Face> face = face_at(slot);
    return face ? face : rest[side_of(slot, view)];
  };
}

/// As `Knowledge::sure_match`.
Cards sure_match(const auto& face_at, const View& view) {
  if (view.phase != Phase::picking) return {};
  if (const Cards known = known_match(face_at, view); !known.empty()) return known;
  return known_match(with_deductions(face_at, view), view);
}

}  // namespace match::detail
