#pragma once

#include <cstdlib>

namespace match::detail {

/// Aborts on a programmer's slip that has no error to return.
constexpr void require(bool condition) {
  if (!condition) std::abort();
}

}  // namespace match::detail
