// The library's values as plain JavaScript values, in the shapes that src/types.ts declares.
#pragma once

#include <match/match.hpp>

#include <emscripten/val.h>

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>

namespace binding {

using emscripten::val;

/// UTF-8 without a NUL or a byte-order mark. It takes none of the module's memory.
val to_js(std::string_view text);
val to_js(match::Duration duration);
val to_js(match::Slot slot);
val to_js(match::Face face);
val to_js(match::Seed seed);
val to_js(match::Grid grid);
val to_js(match::Card card);
val to_js(const match::Action& action);
val to_js(const match::Board& board);
val to_js(const match::CardView& card);
val to_js(const match::Error& error);
val to_js(const match::Event& event);
val to_js(const match::Move& move);
val to_js(const match::Review& review);
val to_js(const match::Rules& rules);
val to_js(const match::Standing& standing);
val to_js(const match::Stats& stats);
val to_js(const match::TurnReview& turn);
val to_js(const match::View& view);

inline val to_js(val value) { return value; }

template <class Number>
requires std::is_arithmetic_v<Number> val to_js(Number number) {
  return std::is_same_v<Number, bool> ? val(number != 0) : val(static_cast<double>(number));
}

template <class Enum>
requires requires(Enum value) { match::name_of(value); }
val to_js(Enum value) { return to_js(match::name_of(value)); }

template <class T>
val to_js(const std::optional<T>& value) {
  return value ? to_js(*value) : val::null();
}

template <class Items>
val list_of(const Items& items) {
  val list = val::array();
  unsigned index = 0;
  for (const auto& item : items) list.set(index++, to_js(item));
  return list;
}

/// A `Uint8Array` that owns a copy of the bytes.
val bytes_of(std::span<const std::byte> bytes);

/// A call that can fail gives `{value}` or `{error}`, and src/error.ts throws the error. Throwing
/// from here would skip destructors.
val success(const val& value);
val failure(const match::Error& error);

template <class T>
val to_js(const match::Result<T>& result) {
  return result ? success(to_js(*result)) : failure(result.error());
}

}  // namespace binding
