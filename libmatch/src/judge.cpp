#include <match/detail/judge.hpp>

#include <algorithm>
#include <optional>

#include "faces.hpp"
#include "sure_match.hpp"

namespace match::detail {
namespace {

/// The board's faces, but only of the slots that are known.
auto faces_where(const Board& board, auto is_known) {
  return [&board, is_known](Slot slot) {
    return is_known(slot) ? std::optional(board.faces()[slot.index()]) : std::nullopt;
  };
}

}  // namespace

Cards Judge::seen_among(const Cards& picked, const View& view) const {
  Cards seen;
  for (const Card card : picked) {
    if (has_seen(card.slot, view)) seen.push_back(card);
  }
  return seen;
}

bool Judge::is_lost(const View& view) { return !all_have(view.turned, view.turned.front().face); }

bool Judge::finds_fault(const Cards& picked, const View& view) const {
  if (picked.size() == 1) return finds_fault(picked.front(), view);
  if (knows_match(view)) return true;
  const Cards seen = seen_among(picked, view);
  return !seen.empty() && !all_have(seen, seen.front().face);
}

Cards Judge::overlooked(const Cards& picked, const Cards& earlier, const Board& board,
                        const View& view) const {
  if (!finds_fault(picked, view)) return earlier;
  if (!knows_match(view)) return earlier.empty() ? seen_among(picked, view) : earlier;
  return known_match(faces_where(board, [&](Slot slot) { return has_seen(slot, view); }), view);
}

bool Judge::is_guess(const Cards& picked, const Board& board, const View& view) const {
  // A turn's first card, picked alone, cannot be a wrong one.
  if (view.turned.empty() && picked.size() == 1) return false;
  const auto face_at = faces_where(board, [&](Slot slot) { return could_know(slot, view); });
  const auto is_unknown = [&face_at](Card card) { return !face_at(card.slot); };
  return std::any_of(picked.begin(), picked.end(), is_unknown) &&
         !face_of_all_unknown(face_at, view);
}

Cards Judge::hint(const Board& board, const View& view) const {
  return sure_match(faces_where(board, [&](Slot slot) { return could_know(slot, view); }), view);
}

}  // namespace match::detail
