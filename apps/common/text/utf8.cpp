#include "utf8.hpp"

#include <boost/nowide/replacement.hpp>
#include <boost/nowide/utf/utf.hpp>

#include <algorithm>
#include <initializer_list>
#include <iterator>
#include <utility>

namespace app {
namespace {

namespace utf = boost::nowide::utf;
using Utf8 = utf::utf_traits<char>;

/// A bad unit spoils only itself, so that a line end after it still counts.
template <class Unit>
Character first_of(std::basic_string_view<Unit> units) {
  auto next = units.begin();
  const utf::code_point code = utf::utf_traits<Unit>::decode(next, units.end());
  if (!utf::is_valid_codepoint(code)) return {BOOST_NOWIDE_REPLACEMENT_CHARACTER, 1};
  return {code, static_cast<std::size_t>(next - units.begin())};
}

bool within(char32_t code, std::initializer_list<std::pair<char32_t, char32_t>> ranges) {
  return std::any_of(ranges.begin(), ranges.end(),
                     [code](auto range) { return code >= range.first && code <= range.second; });
}

bool is_space(char32_t code) {
  return code == ' ' || code == 0xa0 || code == 0x202f || code == 0x3000 || code == 0xfeff ||
         within(code, {{0x2000, 0x200a}});
}

void append_character(char32_t code, std::string& text) {
  Utf8::encode(code, std::back_inserter(text));
}

/// Goes by the byte-order mark, or else by the zero halves of two ASCII characters.
std::optional<std::size_t> utf16_high_byte(std::string_view start) {
  for (const std::size_t high : {0U, 1U}) {
    if (start.starts_with(high == 0 ? "\xfe\xff" : "\xff\xfe")) return high;
    if (start.size() >= 4 && start[high] == 0 && start[high + 2] == 0 && start[1 - high] != 0) {
      return high;
    }
  }
  return std::nullopt;
}

}  // namespace

std::size_t utf8_length(char lead) {
  return 1 + static_cast<std::size_t>(std::max(Utf8::trail_length(lead), 0));
}

bool continues_character(char byte) { return Utf8::is_trail(byte); }

Character first_character(std::string_view text) { return first_of(text); }

bool is_control(char32_t code) {
  return within(code, {{0, 0x1f}, {0x7f, 0x9f}, {0x2028, 0x202e}, {0x2066, 0x2069}});
}

std::string printable(std::string_view text, std::size_t most) {
  std::string safe;
  for (; !text.empty() && most > 0; --most) {
    const auto [code, length] = first_character(text);
    append_character(is_control(code) ? U' ' : code, safe);
    text.remove_prefix(length);
  }
  return safe;
}

std::string trimmed(std::string_view text) {
  std::string kept;
  std::size_t end = 0;
  while (!text.empty()) {
    const auto [code, length] = first_character(text);
    if (end > 0 || !is_space(code)) append_character(code, kept);
    if (!is_space(code)) end = kept.size();
    text.remove_prefix(length);
  }
  return kept.substr(0, end);
}

std::string in_quotes(std::string_view text, std::size_t most) {
  const std::string shown = printable(text, most);
  return "'" + shown + (shown == printable(text, most + 1) ? "'" : "...'");
}

std::string Utf8Converter::convert(std::string_view bytes) {
  waiting_ += bytes;
  if (!started_) {
    const bool half_a_mark = !bytes.empty() && (waiting_ == "\xff" || waiting_ == "\xfe");
    if (half_a_mark) return {};
    high_byte_ = utf16_high_byte(waiting_);
    started_ = true;
  }
  if (!high_byte_) return std::exchange(waiting_, {});

  std::u16string units(waiting_.size() / 2, 0);
  for (std::size_t at = 0; at < units.size(); ++at) {
    units[at] =
        static_cast<char16_t>(static_cast<unsigned char>(waiting_[2 * at + *high_byte_]) << 8 |
                              static_cast<unsigned char>(waiting_[2 * at + 1 - *high_byte_]));
  }
  if (!units.empty() && utf::utf_traits<char16_t>::trail_length(units.back()) > 0) units.pop_back();
  waiting_.erase(0, 2 * units.size());
  std::string text;
  for (std::u16string_view rest = units; !rest.empty(); rest.remove_prefix(first_of(rest).length)) {
    append_character(first_of(rest).code, text);
  }
  return text;
}

}  // namespace app
