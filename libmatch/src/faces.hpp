// Comparing faces.
#pragma once

#include <match/detail/per_face.hpp>
#include <match/view.hpp>

#include <algorithm>
#include <cstddef>

namespace match::detail {

inline bool all_have(const Cards& cards, Face face) {
  // NOLINTNEXTLINE(readability-use-anyofallof): std::all_of unrolls, which is slower for so few.
  for (const Card card : cards) {
    if (card.face != face) return false;
  }
  return true;
}

inline bool are_alike(const Cards& cards) {
  return cards.empty() || all_have(cards, cards.front().face);
}

/// Whether the board has each face exactly twice, as the theory of best play assumes.
inline bool has_distinct_pairs(const View& view) {
  const auto unmatched = [&view](Face face) {
    const auto id = static_cast<std::size_t>(face);
    return id < view.remaining.size() ? view.remaining[id] : 0;
  };
  PerFace matched;
  for (const CardView& card : view.cards) {
    if (card.state != CardView::State::matched || !card.face) continue;
    if (++matched[*card.face] + unmatched(*card.face) > 2) return false;
  }
  return view.group_size == 2 && std::all_of(view.remaining.begin(), view.remaining.end(),
                                             [](std::size_t cards) { return cards <= 2; });
}

}  // namespace match::detail
