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

void Judge::remove_match(const View& view) { seen_in_play_.remove(view.turned, view); }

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

/// Whether the cards seen offer a sure match, or foretell that this pick misses.
bool Judge::finds_fault(std::span<const Slot> picked, const Board& board, const View& view) const {
  if (!are_alike(view.turned)) return false;  // The turn is lost, whatever comes next.
  if (knows_match(view)) return true;
  std::optional<Face> needed;
  if (!view.turned.empty()) needed = view.turned.front().face;
  for (const Slot slot : picked) {
    if (!has_seen(slot, view)) continue;
    const Face face = board.faces()[slot.index()];
    if (face != needed.value_or(face)) return true;
    needed = face;
  }
  return false;
}

void Judge::judge_pick(std::span<const Slot> picked, const Board& board, const View& view) {
  const bool earlier_fault = is_slip_ && !view.turned.empty();
  is_slip_ = earlier_fault || finds_fault(picked, board, view);
}

Cards Judge::overlooked(std::span<const Slot> picked, const Cards& earlier, const Board& board,
                        const View& view) const {
  if (!finds_fault(picked, board, view)) return earlier;
  const auto face_at = faces_where(board, [&](Slot slot) { return has_seen(slot, view); });
  if (knows_match(view)) return known_match(face_at, view);
  if (!earlier.empty()) return earlier;
  Cards seen;
  for (const Slot slot : picked) {
    if (const auto face = face_at(slot)) seen.push_back({slot, *face});
  }
  return seen;
}

bool Judge::is_guess(std::span<const Slot> picked, const Board& board, const View& view) const {
  // A turn's first card, picked alone, cannot be a wrong one.
  if (view.turned.empty() && picked.size() == 1) return false;
  const auto face_at = faces_where(board, [&](Slot slot) { return could_know(slot, view); });
  if (std::all_of(picked.begin(), picked.end(), face_at)) return false;
  return !std::all_of(picked.begin(), picked.end(), with_deductions(face_at, view));
}

Cards Judge::hint(const Board& board, const View& view) const {
  return sure_match(faces_where(board, [&](Slot slot) { return could_know(slot, view); }), view);
}

}  // namespace match::detail
