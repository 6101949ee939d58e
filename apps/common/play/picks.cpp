#include "picks.hpp"

#include <cstdlib>
#include <map>
#include <set>
#include <utility>

#include "entry.hpp"

namespace app {
namespace {

using match::Error;
using match::ErrorCode;
using match::Slot;

match::Result<void> can_follow(const std::vector<Slot>& named, Slot slot, const match::Game& game) {
  if (game.live_view().rules.picking == match::Picking::together) return game.can_pick(slot, named);
  match::Game trial = game;
  for (const Slot earlier : named) trial.apply(match::Action::pick(earlier));
  return trial.can_pick(slot);
}

}  // namespace

Reply add_slots(const Picks& picks, const Picks& slots, const match::Game& game) {
  const match::View& view = game.live_view();
  Picks all = picks;
  for (const Slot slot : slots) {
    if (all.size() + view.turned.size() == view.group_size) {
      if (picks.empty() && view.turned.empty())
        return {picks, game.can_apply(match::Action::pick(slots)).error()};
      return {picks,
              Error{ErrorCode::wrong_card_count, "The second pick is one card, not a whole turn."}};
    }
    if (const auto allowed = can_follow(all, slot, game); !allowed) return {picks, allowed.error()};
    all.push_back(slot);
  }
  return {all};
}

Reply add_entry(const Picks& picks, std::string_view entry, const match::Game& game,
                match::Notation notation) {
  if (const auto length = check_length(entry); !length) return {picks, length.error()};
  const auto slots = match::parse_slots(entry, game.live_view().grid, notation);
  return slots ? add_slots(picks, *slots, game) : Reply{picks, slots.error()};
}

std::optional<Slot> slot_at(Point point, const Places& places) {
  for (std::size_t index = 0; index < places.size(); ++index) {
    const auto& [corner, columns, rows] = places[index];
    // A point before the corner wraps round to one far beyond it.
    if (point.column - corner.column < columns && point.row - corner.row < rows) return Slot{index};
  }
  return std::nullopt;
}

namespace {

/// The next row with a card, above or below, if it shares no column with this one. An arrow that
/// skipped such a row could leave it out of reach.
std::optional<std::size_t> row_not_to_skip(std::size_t row, bool above, const Places& places) {
  std::map<std::size_t, std::set<std::size_t>> columns;
  for (const Place& place : places) columns[place.corner.row].insert(place.corner.column);
  const auto own = columns.find(row);
  if (above ? own == columns.begin() : std::next(own) == columns.end()) return std::nullopt;
  const auto next = above ? std::prev(own) : std::next(own);
  for (const std::size_t column : next->second) {
    if (own->second.contains(column)) return std::nullopt;
  }
  return next->first;
}

}  // namespace

Slot neighbour(Slot from, Input::Kind arrow, const Places& places) {
  using enum Input::Kind;
  const Point here = places[from.index()].corner;
  const bool sideways = arrow == left || arrow == right;
  const auto only_row = sideways ? here.row : row_not_to_skip(here.row, arrow == up, places);
  Slot nearest = from;
  std::pair<int, int> least;  // how far aside, and how far ahead
  for (std::size_t index = 0; index < places.size(); ++index) {
    const Point there = places[index].corner;
    const int across = static_cast<int>(there.column) - static_cast<int>(here.column);
    const int below = static_cast<int>(there.row) - static_cast<int>(here.row);
    const int ahead = (sideways ? across : below) * (arrow == left || arrow == up ? -1 : 1);
    const std::pair distance(std::abs(sideways ? below : across), ahead);
    if (ahead <= 0 || there.row != only_row.value_or(there.row) ||
        (nearest != from && distance >= least))
      continue;
    nearest = Slot{index};
    least = distance;
  }
  return nearest;
}

}  // namespace app
