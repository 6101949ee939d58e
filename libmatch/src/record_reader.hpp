// The lines and words of a record's text.
#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>
#include <string_view>

#include "digits.hpp"
#include "record_words.hpp"

namespace match::detail {

/// Reads a record word by word. It keeps the first failure and reads nothing after it, so callers
/// need to check only before they rely on a value.
class RecordReader {
 public:
  explicit RecordReader(std::string_view text) : rest_(text) {
    if (rest_.starts_with("\xef\xbb\xbf")) rest_.remove_prefix(3);
    next_line();
  }

  [[nodiscard]] const std::optional<Error>& failure() const { return failure_; }

  void fail(const std::string& cause, ErrorCode code = ErrorCode::bad_record) {
    // A cut can leave a last line that is wrong in any way at all, so the cut is what is reported.
    const bool cut = end_mark_due_ && rest_.find_first_not_of(" \t\r\n") == std::string_view::npos;
    if (!failure_) {
      failure_ = Error{code, "Line " + std::to_string(line_number_) + ": " +
                                 (cut ? "The record is cut short, before its end mark." : cause)};
    }
    line_ = rest_ = {};
  }

  void expected(const std::string& what) { fail("Expected " + what + "."); }

  /// Says whether what has been read is a record that still lacks its end mark.
  void set_end_mark_due(bool due) { end_mark_due_ = due; }

  [[nodiscard]] bool line_done() const { return line_.empty(); }

  /// Moves to the next line that is not blank, once this one has been read whole.
  void next_line() {
    if (!line_done()) fail("The line has extra text at its end.");
    while (line_.empty() && !rest_.empty()) {
      line_ = rest_.substr(0, rest_.find_first_of("\r\n"));
      rest_.remove_prefix(line_.size());
      if (rest_.starts_with('\r')) rest_.remove_prefix(1);
      if (rest_.starts_with('\n')) rest_.remove_prefix(1);
      ++line_number_;
      skip(0);
    }
  }

  /// Takes the next word if it is this one.
  bool take(std::string_view word) {
    if (peek() != word) return false;
    skip(word.size());
    return true;
  }

  void expect(std::string_view word) {
    if (!take(word)) expected('\'' + std::string(word) + '\'');
  }

  template <class Integer>
  Integer number(const char* what) {
    const auto value = read_digits<Integer>(peek());
    if (!value) expected(what);
    skip(peek().size());
    return value.value_or(Integer{});
  }

  Duration seconds() {
    const auto value = parse_seconds(peek());
    if (!value) expected("a time in seconds");
    skip(peek().size());
    return value.value_or({});
  }

  Duration signed_seconds() {
    if (take(format_seconds(Duration::min()))) return Duration::min();  // which has no opposite
    if (!line_.starts_with('-')) return seconds();
    line_.remove_prefix(1);
    return -seconds();
  }

  bool yes_or_no() {
    if (take("yes")) return true;
    if (!take("no")) expected("one of 'no' 'yes'");
    return false;
  }

  template <class Enum>
  Enum choice() {
    const auto value = parse_name<Enum>(peek());
    if (!value) fail(value.error().message);
    skip(peek().size());
    return value.value_or({});
  }

  std::string quoted() {
    const std::size_t close = line_.find('"', 1);
    if (!line_.starts_with('"') || close == std::string_view::npos) {
      expected("text in double quotes");
      return {};
    }
    std::string_view inside = line_.substr(1, close - 1);
    skip(close + 1);
    std::string text;
    while (!inside.empty()) {
      const bool escaped = inside.front() == '\\';
      const auto byte = escaped ? unescape(inside) : inside.front();
      if (!byte) {
        fail("A backslash must be followed by x and two hexadecimal digits.");
        break;
      }
      text += *byte;
      inside.remove_prefix(escaped ? escape_length : 1);
    }
    return text;
  }

 private:
  static constexpr std::string_view spaces = " \t";
  static constexpr std::size_t escape_length = 4;

  static std::optional<char> unescape(std::string_view text) {
    if (text.size() < escape_length || text[1] != 'x') return std::nullopt;
    unsigned char byte = 0;
    const char* const end = text.data() + escape_length;
    if (std::from_chars(text.data() + 2, end, byte, 16).ptr != end) return std::nullopt;
    return static_cast<char>(byte);
  }

  [[nodiscard]] std::string_view peek() const {
    return line_.substr(0, line_.find_first_of(spaces));
  }

  void skip(std::size_t length) {
    line_.remove_prefix(std::min(line_.find_first_not_of(spaces, length), line_.size()));
  }

  std::string_view rest_;
  std::string_view line_;
  std::size_t line_number_ = rest_.empty() ? 1 : 0;
  bool end_mark_due_ = false;
  std::optional<Error> failure_;
};

}  // namespace match::detail
