// The vocabulary of the record format, shared by its writer and its reader. Saved files hold these
// words, and those of names.hpp, for good.
#pragma once

#include <match/detail/fields.hpp>
#include <match/names.hpp>
#include <match/record.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>

namespace match::detail {

/// How many of the fields of `Rules`, from the first, each version holds, from version 1.
inline constexpr std::array<std::size_t, 5> rules_in_version{8, 9, 13, 14, 17};
static_assert(rules_in_version.back() == field_count<Rules>, "A new rule needs a new version.");

inline constexpr std::uint64_t newest_record_version = rules_in_version.size();

/// The version that brought the rule at this index.
constexpr std::uint64_t version_with(std::size_t rule) {
  std::size_t earlier = 0;
  while (rules_in_version[earlier] <= rule) ++earlier;
  return earlier + 1;
}

inline constexpr std::uint64_t version_with_holes = 4;
inline constexpr std::uint64_t version_with_sides = 5;

/// The version that brought this action.
inline std::uint64_t version_with(const Action& action) {
  if (action.kind() == Action::Kind::close || action.granted().clocks_wait) return 5;
  return action.kind() > Action::Kind::resign ? 4 : 1;
}

/// The clock of a game whose opening events are still to come. Any release reads it as 0.
inline constexpr std::string_view clock_before_first_call = "0.0";

/// The oldest version that can hold a game, so that as many releases as possible can open it.
inline std::uint64_t record_version_for(const Record& record) {
  const Rules rules = record.rules();
  const Rules defaults;
  std::uint64_t version = 1;
  std::size_t index = 0;
  const auto compare = [&](const char* /*name*/, const auto& rule, const auto& usual) {
    if (rule != usual) version = version_with(index);
    ++index;
  };
  for_each_field(compare, rules, defaults);
  if (!record.board().grid().holes().empty()) version = std::max(version, version_with_holes);
  if (record.board().sides()) version = std::max(version, version_with_sides);
  for (const Move& move : record.moves()) {
    version = std::max(version, version_with(move.action));
  }
  return version;
}

/// Calls `visit(keyword, field)` for each line of a version's rules, in the order they are written.
template <class SomeRules, class Visit>
void for_each_rule(std::uint64_t version, SomeRules& rules, Visit visit) {
  std::size_t index = 0;
  const auto visit_line = [&](std::string keyword, auto& rule) {
    std::replace(keyword.begin(), keyword.end(), '_', '-');
    if (version_with(index++) <= version) visit(keyword, rule);
  };
  for_each_field(visit_line, rules);
}

inline Error record_too_large() {
  return {ErrorCode::record_too_large,
          "The record is over the limit of " + std::to_string(max_record_bytes >> 20) + " MiB."};
}

}  // namespace match::detail
