#include "bot_sides.hpp"

#include <match/detail/dice.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "sure_match.hpp"

namespace match::detail {
namespace {

/// The cards of one side that may be picked. A board without sides has one.
struct Side {
  std::vector<Slot> unknown;
  std::vector<Card> known;

  [[nodiscard]] std::optional<Slot> known_with(Face face) const {
    const auto found =
        std::find_if(known.begin(), known.end(), [face](Card card) { return card.face == face; });
    return found == known.end() ? std::nullopt : std::optional(found->slot);
  }

  [[nodiscard]] Slot guess(SeededWords<>& words) const {
    std::uint64_t word = words();
    return unknown.empty() ? known.front().slot : unknown[roll(word, unknown.size())];
  }
};

/// The sides that the turn has no card from yet.
std::vector<Side> sides_left(const auto& face_at, const View& view) {
  std::vector<Side> sides(max_group_size);
  for (const CardView& card : view.cards) {
    if (!is_free(card) || shares_side(view.turned, card.slot, view)) continue;
    Side& side = sides[side_of(card.slot, view)];
    if (const auto face = card.face ? card.face : face_at(card.slot)) {
      side.known.push_back({card.slot, *face});
    } else {
      side.unknown.push_back(card.slot);
    }
  }
  std::erase_if(sides, [](const Side& side) { return side.unknown.empty() && side.known.empty(); });
  return sides;
}

/// Guesses on a side where the turn's face is still to be found, and there on the least known.
Action guess_one(const std::vector<Side>& sides, const Cards& turned, SeededWords<>& words) {
  const auto promise = [&turned](const Side& side) {
    return std::pair(turned.empty() || !side.known_with(turned.front().face), side.unknown.size());
  };
  const auto less = [&](const Side& a, const Side& b) { return promise(a) < promise(b); };
  return Action::pick(std::max_element(sides.begin(), sides.end(), less)->guess(words));
}

/// Guesses on each side. Where that would teach nothing, it names a card of the best known face.
Action guess_together(const std::vector<Side>& sides, const View& view, SeededWords<>& words) {
  Tally known;
  Face best{};
  for (const Side& side : sides) {
    for (const Card card : side.known) {
      known.add(card, view);
      if (known.sides_with(card.face) > known.sides_with(best)) best = card.face;
    }
  }
  const bool few_left = std::all_of(sides.begin(), sides.end(),
                                    [](const Side& side) { return side.unknown.size() <= 1; });
  ShortList<Slot, max_group_size> picks;
  for (const Side& side : sides) {
    const auto named = few_left || side.unknown.empty() ? side.known_with(best) : std::nullopt;
    picks.push_back(named ? *named : side.guess(words));
  }
  return Action::pick(picks);
}

}  // namespace

Action pick_by_sides(const View& view, std::span<const Card> remembered, SeededWords<> words) {
  std::array<std::optional<Face>, max_cards + 1> faces{};
  for (const Card card : remembered) faces[card.slot.index()] = card.face;
  const auto face_at = [&faces](Slot slot) { return faces[slot.index()]; };

  ShortList<Slot, max_group_size> sure;
  for (const Card card : known_match(face_at, view)) {
    if (sure.size() < view.cards_per_pick()) sure.push_back(card.slot);
  }
  if (!sure.empty()) return Action::pick(sure);
  const std::vector<Side> sides = sides_left(face_at, view);
  if (sides.empty()) return Action::pick(sure);  // only in a view that no game gave
  return view.rules.picking == Picking::together ? guess_together(sides, view, words)
                                                 : guess_one(sides, view.turned, words);
}

}  // namespace match::detail
