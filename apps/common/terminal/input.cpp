#include "input.hpp"

#include <algorithm>
#include <utility>

#include "text.hpp"

namespace app {
namespace {

constexpr char escape = '\x1b';
constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
constexpr std::size_t longest_key = 32;

/// The length of the key that starts the text, which is more than the text if it is not all there.
std::size_t key_length(std::string_view text) {
  std::size_t escapes = 0;  // two for an Alt-arrow on some terminals
  while (escapes < 2 && escapes < text.size() && text[escapes] == escape) ++escapes;
  if (escapes == text.size()) return escapes + 1;
  const char next = text[escapes];
  if (escapes == 0 || (next != '[' && next != 'O')) {
    if (escapes > 0 && next >= '\0' && next < ' ') return escapes;  // Escape, then a control key
    const std::size_t whole = utf8_length(next);
    const std::string_view rest = text.substr(escapes + 1, whole - 1);
    const bool valid_so_far =
        std::all_of(rest.begin(), rest.end(), [](char byte) { return (byte & 0xc0) == 0x80; });
    return escapes + (valid_so_far ? whole : 1);
  }
  std::size_t end = escapes + 1;
  if (text.substr(escapes).starts_with("[[")) ++end;  // a function key on the Linux console
  while (end < text.size() && end < longest_key && text[end] >= ' ' && text[end] < '@') ++end;
  return end + 1;
}

Key decode(std::string_view bytes) {
  const char32_t code = first_character(bytes).code;
  switch (code) {
    case '\r':
    case '\n':
      return {Key::Kind::enter};
    case '\b':
    case '\x7f':
      return {Key::Kind::erase};
    case '\x15':  // Ctrl-U
    case '\x17':  // Ctrl-W
      return {Key::Kind::erase_line};
    case '\x04':  // Ctrl-D
      return {Key::Kind::end_of_input};
    case '\x0c':  // Ctrl-L
      return {Key::Kind::redraw};
    case '\t':
      return {Key::Kind::character, " "};
    default:
      if (is_control(code)) return {};
      const std::string text = printable(bytes, 1);
      return {Key::Kind::character, text.empty() ? " " : text};
  }
}

}  // namespace

std::string& Input::buffer() {
  bytes_.erase(0, std::exchange(read_, 0));
  return bytes_;
}

std::optional<Entry> Input::next_line(bool at_end) {
  const std::string_view piece = unread().substr(0, unread().find('\n'));
  const bool ended = piece.size() < unread().size();
  read_ += piece.size() + (ended ? 1 : 0);
  // A byte-order mark and a CR do not count against the limit.
  line_.too_long |= line_.text.size() + piece.size() > max_line_bytes + byte_order_mark.size() + 1;
  if (!line_.too_long) line_.text += piece;
  if (!ended && (!at_end || (line_.text.empty() && !line_.too_long))) return std::nullopt;

  Entry line = std::exchange(line_, {});
  if (line.text.starts_with(byte_order_mark)) line.text.erase(0, byte_order_mark.size());
  if (line.text.ends_with('\r')) line.text.pop_back();
  if (line.too_long || line.text.size() > max_line_bytes) return Entry{{}, true};
  return line;
}

std::optional<Key> Input::next_key(bool after_silence) {
  if (after_return_ && unread().starts_with('\n')) {
    ++read_;
    after_return_ = false;
  }
  if (unread().empty()) return std::nullopt;
  const std::size_t length = key_length(unread());
  if (length > unread().size() && !after_silence) return std::nullopt;
  const std::string_view bytes = unread().substr(0, length);
  read_ += bytes.size();
  after_return_ = bytes == "\r";
  return decode(bytes);
}

}  // namespace app
