// The vocabulary of the record format, shared by its writer and its reader. Saved files hold these
// words for good: add to the lists, and never change them.
#pragma once

#include <match/record.hpp>

#include <array>
#include <string>
#include <string_view>
#include <type_traits>

namespace match::detail {

inline constexpr int record_version = 1;

/// The word for each value of a type, in the order of the values.
template <class Value>
constexpr auto record_words() {
  using namespace std::string_view_literals;
  if constexpr (std::is_same_v<Value, bool>) {
    return std::array{"no"sv, "yes"sv};
  } else if constexpr (std::is_same_v<Value, Picking>) {
    return std::array{"one-at-a-time"sv, "together"sv};
  } else if constexpr (std::is_same_v<Value, TimeLimit::Kind>) {
    return std::array{"none"sv, "fixed"sv, "per-group"sv};
  } else if constexpr (std::is_same_v<Value, Reveal::Kind>) {
    return std::array{"none"sv, "timed"sv, "until-put-away"sv};
  } else if constexpr (std::is_same_v<Value, Action::Kind>) {
    return std::array{"pick"sv, "put-away"sv, "pass"sv, "peek"sv, "resign"sv};
  }
}

/// Calls `visit(keyword, field)` for each line of the rules, in the order they are written.
template <class SomeRules, class Visit>
void for_each_rule(SomeRules& rules, Visit visit) {
  visit("picking", rules.picking);
  visit("players", rules.players);
  visit("match-keeps-turn", rules.match_keeps_turn);
  visit("peek-allowed", rules.peek_allowed);
  visit("time-limit", rules.time_limit);
  visit("match-reveal", rules.match_reveal);
  visit("miss-reveal", rules.miss_reveal);
  visit("reveal-pauses-clock", rules.reveal_pauses_clock);
}

constexpr bool has_duration(TimeLimit::Kind kind) { return kind != TimeLimit::Kind::none; }
constexpr bool has_duration(Reveal::Kind kind) { return kind == Reveal::Kind::timed; }

inline Error record_too_large() {
  return {ErrorCode::record_too_large,
          "The record is over the limit of " + std::to_string(max_record_bytes >> 20) + " MiB."};
}

}  // namespace match::detail
