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

void Judge::see(Card card, const View& view) {
  if (!seen_.contains(card.slot)) seen_in_play_.add(card, view);
  seen_.insert(card.slot);
}

void Judge::remove_match(const View& view) {
  for (const Card card : view.turned) seen_in_play_.remove(card, view);
}

bool Judge::has_seen(Slot slot, const View& view) const {
  return peeked_[view.player] || seen_.contains(slot);
}

bool Judge::could_know(Slot slot, const View& view) const {
  return peeked_[view.player] || is_public(slot);
}

bool Judge::knows_match(const View& view) const {
  if (peeked_[view.player]) return true;
  return view.turned.empty() ? seen_in_play_.has_group()
                             : seen_in_play_.has_group_of(view.turned.front().face, view);
}

Cards Judge::seen_among(const Cards& picked, const View& view) const {
  Cards seen;
  for (const Card card : picked) {
    if (has_seen(card.slot, view)) seen.push_back(card);
  }
  return seen;
}

/// Whether the cards seen offer a sure match, or foretell that this pick misses.
bool Judge::finds_fault(const Cards& picked, const View& view) const {
  if (!are_alike(view.turned)) return false;  // The turn is lost, whatever comes next.
  if (knows_match(view)) return true;
  const Cards seen = seen_among(picked, view);
  return view.turned.empty() ? !are_alike(seen) : !all_have(seen, view.turned.front().face);
}

void Judge::judge_pick(const Cards& picked, const View& view) {
  const bool earlier_fault = is_slip_ && !view.turned.empty();
  is_slip_ = earlier_fault || finds_fault(picked, view);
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
