// The arguments and results that several functions of match.h share.
#pragma once

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "calls.hpp"
#include "values.hpp"
#include "watched_game.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): it is C's name.
struct match_game : binding::WatchedGame {
  using WatchedGame::WatchedGame;

  /// The note whose key was last asked for, and its index, so that listing them is one walk.
  mutable std::optional<std::pair<match::Record::Notes::const_iterator, std::size_t>> last_note;
};

namespace binding {

template <class Struct>
void give_all(const auto& values, Struct* items, std::size_t item_size, std::size_t capacity,
              std::size_t* count) {
  fill(items, item_size, capacity, count, values, [](auto& value) { return to_c(value); });
}

void give_all(const auto& values, std::int32_t* items, std::size_t capacity, std::size_t* count) {
  give_all(values, items, sizeof *items, capacity, count);
}

/// For text, faces and other numbers that need no conversion.
template <class Number>
void give_numbers(const auto& values, Number* items, std::size_t capacity, std::size_t* count) {
  fill(items, sizeof(Number), capacity, count, values,
       [](auto value) { return static_cast<Number>(value); });
}

inline const match::Record& record_of(const match_game* game) { return at(game, "game").record(); }
inline const match::View& view_of(const match_game* game) { return at(game, "game").view(); }
inline match::Grid grid_at(const match_grid* grid) { return from_c(at(grid, "grid")); }

/// One more than any board holds is enough for the library to refuse a list that is too long.
template <class Item, class Number>
std::vector<Item> items_at(const Number* numbers, std::size_t count, const char* name) {
  std::vector<Item> items;
  for (const Number number :
       list_at(numbers, count, name).first(std::min(count, match::max_cards + 1))) {
    items.push_back(static_cast<Item>(number));
  }
  return items;
}

template <class Enum>
Enum constant(std::int32_t number, const char* name) {
  return static_cast<Enum>(one_of(match::detail::names<Enum>.size(), number, name));
}

inline match::Rules rules_at(const match_rules* rules, std::size_t size) {
  return rules == nullptr ? match::Rules{} : from_c(take(rules, size, to_c(match::Rules{})));
}

/// C keeps a board's sides among the rules, which every call that makes a board takes.
inline bool sides_at(const match_rules* rules, std::size_t size) {
  return rules != nullptr && flag(take(rules, size).sides, "sides");
}

inline std::string level_name(std::int32_t level) {
  return std::string(match::levels::names[one_of(match::levels::names.size(), level, "level")]);
}

}  // namespace binding
