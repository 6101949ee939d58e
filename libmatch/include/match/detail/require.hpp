#pragma once

#include <cstdlib>

namespace match::detail {

/// Aborts on a programming mistake, where there is no error to return.
constexpr void require(bool condition) {
  if (!condition) std::abort();
}

}  // namespace match::detail
