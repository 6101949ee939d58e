#include "keys.hpp"

#include <match/notation.hpp>

#include <algorithm>
#include <array>
#include <utility>

#include "common/text/lines.hpp"
#include "common/text/utf8.hpp"

namespace app {
namespace {

using enum Input::Kind;

constexpr std::size_t longest_key = 32;
constexpr std::string_view mouse_report = "\x1b[<";      // then button;column;row, and M if pressed
constexpr std::string_view old_mouse_report = "\x1b[M";  // then those three as bytes from 32

constexpr std::array<std::pair<std::string_view, Input::Kind>, 27> named_keys{{
    {"\r", enter},          {"\n", enter},
    {"\b", erase_back},     {"\x7f", erase_back},
    {"\x17", erase_word},   {"\x15", erase_line},
    {"\x04", end_of_input}, {"\x0c", redraw},
    {"\x1b", escape},       {"\x1b[A", up},
    {"\x1b[B", down},       {"\x1b[C", right},
    {"\x1b[D", left},       {"\x1bOA", up},
    {"\x1bOB", down},       {"\x1bOC", right},
    {"\x1bOD", left},       {"\x1b[H", home},
    {"\x1bOH", home},       {"\x1b[1~", home},
    {"\x1b[7~", home},      {"\x1b[F", end},
    {"\x1bOF", end},        {"\x1b[4~", end},
    {"\x1b[8~", end},       {"\x1b[3~", erase_forward},
    {"\x1bOM", enter},
}};

/// The length of the key that starts the text, which is more than the text if it is not all there.
std::size_t key_length(std::string_view text) {
  if (text.starts_with(old_mouse_report)) return old_mouse_report.size() + 3;
  std::size_t escapes = 0;  // two for an Alt-arrow on some terminals
  while (escapes < 2 && escapes < text.size() && text[escapes] == '\x1b') ++escapes;
  if (escapes == text.size()) return escapes + 1;
  const char next = text[escapes];
  if (escapes == 0 || (next != '[' && next != 'O')) {
    if (escapes > 0 && static_cast<unsigned char>(next) < ' ')
      return escapes;  // then a control key
    const std::size_t whole = utf8_length(next);
    const std::string_view rest = text.substr(escapes + 1, whole - 1);
    return escapes + (std::all_of(rest.begin(), rest.end(), continues_character) ? whole : 1);
  }
  std::size_t last = escapes + 1;
  if (text.substr(escapes).starts_with("[[")) ++last;  // a function key on the Linux console
  while (last < text.size() && last < longest_key && text[last] >= ' ' && text[last] < '@') ++last;
  return last + 1;
}

/// Only a press of the left button is a click. A release or a wheel is not even a key.
Input decode_mouse(std::string_view bytes) {
  std::vector<int> numbers;
  if (bytes.starts_with(old_mouse_report)) {
    for (const char byte : bytes.substr(3))
      numbers.push_back(static_cast<unsigned char>(byte) - 32);
  } else if (bytes.ends_with('M')) {
    for (const std::string& number : split(bytes.substr(3, bytes.size() - 4), ';')) {
      numbers.push_back(match::parse_number(number).value_or(-1));
    }
  }
  if (numbers.size() != 3 || numbers[0] != 0 || numbers[1] < 1 || numbers[2] < 1) return {tick};
  return {click,
          {},
          {static_cast<std::size_t>(numbers[1] - 1), static_cast<std::size_t>(numbers[2] - 1)}};
}

Input decode(std::string_view bytes) {
  for (const auto& [sent, kind] : named_keys) {
    if (bytes == sent) return {kind};
  }
  if (bytes.starts_with(mouse_report) || bytes.starts_with(old_mouse_report)) {
    return decode_mouse(bytes);
  }
  if (bytes != "\t" && is_control(first_character(bytes).code)) return {other_key};
  return {character, printable(bytes, 1)};
}

}  // namespace

void KeyReader::feed(std::string_view bytes) {
  bytes_.erase(0, std::exchange(read_, 0));
  bytes_ += bytes;
}

std::optional<Input> KeyReader::next(bool after_silence) {
  if (has_part_of_key() && std::exchange(after_return_, false) && bytes_[read_] == '\n') ++read_;
  const std::string_view unread = std::string_view(bytes_).substr(read_);
  if (unread.empty()) return std::nullopt;
  const std::size_t length = key_length(unread);
  if (length > unread.size() && !after_silence) return std::nullopt;
  const std::string_view bytes = unread.substr(0, length);
  read_ += bytes.size();
  after_return_ = bytes == "\r";
  return decode(bytes);
}

}  // namespace app
