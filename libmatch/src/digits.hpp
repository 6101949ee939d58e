// Reading decimal digits, whatever the locale.
#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace match::detail {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// The value of a text that is all digits, if it fits.
template <class Integer>
std::optional<Integer> read_digits(std::string_view text) {
  if (text.empty() || !is_digit(text.front())) return std::nullopt;
  Integer value = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return value;
}

}  // namespace match::detail
