// Ending the program on a programming mistake, where there is no error to return.
#pragma once

#include <match/detail/compiler.hpp>

#include <cstdlib>

namespace match::detail {

constexpr void require(bool condition) {
  if (!condition) std::abort();
}

/// Writes the message to standard error first. It is the library's only output.
[[noreturn]] MATCH_API void abort_with(const char* message);

}  // namespace match::detail
