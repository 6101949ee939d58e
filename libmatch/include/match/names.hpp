// A stable name for each value of the public enumerations, for logs, wire formats and bindings.
#pragma once

#include <match/action.hpp>
#include <match/notation.hpp>
#include <match/result.hpp>
#include <match/view.hpp>

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

namespace match {
namespace detail {

template <class... Text>
constexpr std::array<std::string_view, sizeof...(Text)> name_list(Text... text) {
  return {text...};
}

// Indexed by value. Saved games hold these words for good: add to a list, and never change it.
template <class Enum>
inline constexpr std::array<std::string_view, 0> names{};
template <>
inline constexpr auto names<Action::Kind> = name_list("pick", "put-away", "pass", "peek", "resign",
                                                      "restart-clock", "grant", "glimpse", "close");
template <>
inline constexpr auto names<CardView::State> = name_list("face-down", "turned", "matched", "open");
template <>
inline constexpr auto names<Ending> = name_list("won", "timed-out", "resigned", "out-of-lives",
                                                "out-of-turns");
template <>
inline constexpr auto names<ErrorCode> = name_list(
    "", "bad-size", "bad-board", "bad-rules", "bad-text", "off-board", "same-card",
    "already-matched", "wrong-card-count", "reveal-showing", "no-reveal", "out-of-turn",
    "peek-forbidden", "game-over", "board-hidden", "bad-record", "newer-record", "record-too-large",
    "no-progress", "clock-not-waiting", "help-forbidden", "bad-help", "same-side");
template <>
inline constexpr auto names<Event::Kind> = name_list(
    "shown", "matched", "missed", "collected", "hidden", "passed", "turn-changed", "peeked",
    "resigned", "ended", "previewed", "preview-ended", "turn-timed-out", "clock-restarted",
    "granted", "reopened", "glimpse-began", "glimpsed", "glimpse-ended", "closed", "opened");
template <>
inline constexpr auto names<FaceUp> = name_list("none", "first-side", "all");
template <>
inline constexpr auto names<LifeLostOn> = name_list("miss", "slip");
template <>
inline constexpr auto names<Notation::Kind> = name_list("slot-numbers", "coordinates-from-0",
                                                        "coordinates-from-1");
template <>
inline constexpr auto names<Phase> = name_list("picking", "revealing", "over");
template <>
inline constexpr auto names<Picking> = name_list("one-at-a-time", "together");
template <>
inline constexpr auto names<Reveal::Kind> = name_list("none", "timed", "until-put-away");
template <>
inline constexpr auto names<Scoring::Direction> = name_list("higher-wins", "lower-wins");
template <>
inline constexpr auto names<TimeLimit::Kind> = name_list("none", "fixed", "per-group");

template <class Enum>
concept Named = !names<Enum>.empty();

}  // namespace detail

/// The value's C++ name with hyphens for underscores, such as `timed-out`. No release changes one.
/// Empty for a number that is not one of the enumerators.
template <detail::Named Enum>
[[nodiscard]] constexpr std::string_view name_of(Enum value) {
  const auto index = static_cast<std::size_t>(value);
  return index < detail::names<Enum>.size() ? detail::names<Enum>[index] : std::string_view();
}

/// The value that has this name, as in `parse_name<Picking>("together")`. Fails with `bad_text`,
/// and lists the names.
template <detail::Named Enum>
Result<Enum> parse_name(std::string_view text) {
  const auto& names = detail::names<Enum>;
  for (std::size_t index = 0; index < names.size() && !text.empty(); ++index) {
    if (names[index] == text) return static_cast<Enum>(index);
  }
  std::string message = "Expected one of";
  for (const std::string_view name : names) {
    if (!name.empty()) message.append(" '").append(name).append("'");
  }
  return Error{ErrorCode::bad_text, message.append(".")};
}

}  // namespace match
