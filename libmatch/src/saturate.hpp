// Arithmetic on times that stops at the largest time instead of overflowing.
#pragma once

#include <match/timing.hpp>

namespace match::detail {

/// `time + length`, for a length of 0 or more.
constexpr Duration later_by(Duration time, Duration length) {
  return time > Duration::max() - length ? Duration::max() : time + length;
}

/// `to - from`, or 0 if `to` is the earlier.
constexpr Duration time_between(Duration from, Duration to) {
  if (to <= from) return {};
  return from < Duration{} && to > Duration::max() + from ? Duration::max() : to - from;
}

}  // namespace match::detail
