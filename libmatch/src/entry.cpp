// Undoing what keyboards, IMEs and editors do to plain text.
#include <match/notation.hpp>

#include <array>
#include <utility>

namespace match {
namespace {

struct Replacement {
  std::string_view utf8;
  char ascii;
};

constexpr std::array<Replacement, 9> replacements{{
    {"\xc2\xa0", ' '},      // no-break space
    {"\xe2\x80\x87", ' '},  // figure space
    {"\xe2\x80\x89", ' '},  // thin space
    {"\xe2\x80\xaf", ' '},  // narrow no-break space
    {"\xe3\x80\x80", ' '},  // ideographic space
    {"\xef\xbb\xbf", ' '},  // byte-order mark
    {"\xe3\x80\x81", ','},  // ideographic comma
    {"\xe3\x80\x82", '.'},  // ideographic full stop
    {"\xc3\x97", 'x'},      // multiplication sign
}};

/// The plain form of the first character, and how many bytes that character takes.
std::pair<char, std::size_t> plain_first(std::string_view text) {
  const auto byte = [text](std::size_t i) { return static_cast<unsigned char>(text[i]); };
  if (byte(0) < 0x80) return {byte(0) >= '\t' && byte(0) <= '\r' ? ' ' : text[0], 1};
  for (const auto& [utf8, ascii] : replacements) {
    if (text.starts_with(utf8)) return {ascii, utf8.size()};
  }
  // U+FF01 to U+FF5E are the full-width forms of '!' to '~'.
  if (text.size() >= 3 && byte(0) == 0xef && (byte(1) & 0xfe) == 0xbc && (byte(2) & 0xc0) == 0x80) {
    const int ascii = ' ' + (byte(1) & 1) * 64 + (byte(2) & 0x3f);
    if (ascii >= '!' && ascii <= '~') return {static_cast<char>(ascii), 3};
  }
  return {text[0], 1};
}

}  // namespace

std::string normalize_entry(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const auto [character, length] = plain_first(text);
    if (character != ' ' || !plain.empty()) plain += character;
    text.remove_prefix(length);
  }
  while (!plain.empty() && plain.back() == ' ') plain.pop_back();
  return plain;
}

}  // namespace match
