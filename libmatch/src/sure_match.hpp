// What follows from the cards that are known. `face_at(slot)` gives a card's face if it is.
#pragma once

#include <match/detail/per_face.hpp>
#include <match/detail/tally.hpp>
#include <match/view.hpp>

#include <optional>

#include "faces.hpp"

namespace match::detail {

/// The first known cards, face down, that complete this turn as a match. Empty if there are none.
Cards known_match(const auto& face_at, const View& view) {
  const auto face_of = [&face_at](const CardView& card) -> std::optional<Face> {
    return card.state == CardView::State::face_down ? face_at(card.slot) : std::nullopt;
  };
  if (view.turned.size() >= view.group_size) return {};
  const std::size_t wanted = view.group_size - view.turned.size();
  Tally known;
  for (const Card card : view.turned) known.add(card, view);
  for (const CardView& last : view.cards) {
    const auto face = face_of(last);
    if (!face || !all_have(view.turned, *face)) continue;
    known.add({last.slot, *face}, view);
    if (!known.has_group_of(*face, view)) continue;
    Cards cards;
    for (auto card = view.cards.begin(); cards.size() < wanted; ++card) {
      if (face_of(*card) == face) cards.push_back({card->slot, *face});
    }
    return cards;
  }
  return {};
}

/// The face of the unknown cards, if there are any and they are all alike.
std::optional<Face> face_of_all_unknown(const auto& face_at, const View& view) {
  PerFace known;
  for (const CardView& card : view.cards) {
    const std::optional<Face> face = card.face ? card.face : face_at(card.slot);
    if (face && card.state != CardView::State::matched) ++known[*face];
  }
  std::optional<Face> only;
  for (std::size_t id = 0; id < view.remaining.size(); ++id) {
    if (view.remaining[id] == known[static_cast<Face>(id)]) continue;
    if (only) return std::nullopt;
    only = static_cast<Face>(id);
  }
  return only;
}

/// As `Knowledge::sure_match`.
Cards sure_match(const auto& face_at, const View& view) {
  if (view.phase != Phase::picking || view.group_size > max_group_size) return {};
  if (const Cards known = known_match(face_at, view); !known.empty()) return known;
  const auto rest = face_of_all_unknown(face_at, view);
  if (!rest) return {};
  return known_match([&](Slot slot) { return std::optional(face_at(slot).value_or(*rest)); }, view);
}

}  // namespace match::detail
