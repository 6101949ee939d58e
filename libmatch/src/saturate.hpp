// Arithmetic that stops at the largest value instead of overflowing.
#pragma once

#include <match/timing.hpp>

#include <cstdint>
#include <limits>

namespace match::detail {

/// `count + more`, for `more` of 0 or more.
constexpr std::int64_t saturating_sum(std::int64_t count, std::int64_t more) {
  constexpr std::int64_t most = std::numeric_limits<std::int64_t>::max();
  return count > most - more ? most : count + more;
}

/// `time + length`, for a length of 0 or more.
constexpr Duration later_by(Duration time, Duration length) {
  return Duration{saturating_sum(time.count(), length.count())};
}

/// `to - from`, or 0 if `to` is the earlier.
constexpr Duration time_between(Duration from, Duration to) {
  if (to <= from) return {};
  return from < Duration{} && to > Duration::max() + from ? Duration::max() : to - from;
}

}  // namespace match::detail
