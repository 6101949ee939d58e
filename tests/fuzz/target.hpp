// Include in the one file of a fuzz target, and define `fuzz`.
#pragma once

#include <match/result.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>

void fuzz(std::string_view text);

using match::detail::require;

/// Whatever the input, a message is short and safe to print.
inline void check_message(std::string_view message) {
  const auto is_control = [](char c) { return (c >= '\0' && c < ' ') || c == '\x7f'; };
  require(!message.empty() && message.size() < 300);
  require(std::none_of(message.begin(), message.end(), is_control));
}

// NOLINTNEXTLINE(misc-definitions-in-headers, readability-identifier-naming): libFuzzer's entry.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz({reinterpret_cast<const char*>(data), size});
  return 0;
}
