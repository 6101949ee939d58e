#include "text.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <utility>

namespace app {
namespace {

constexpr Character invalid{0xfffd, 1};

bool within(char32_t code, std::initializer_list<std::pair<char32_t, char32_t>> ranges) {
  return std::any_of(ranges.begin(), ranges.end(),
                     [code](auto range) { return code >= range.first && code <= range.second; });
}

bool is_space(char32_t code) {
  return is_control(code) || within(code, {{' ', ' '},
                                           {0xa0, 0xa0},
                                           {0x2000, 0x200a},
                                           {0x202f, 0x202f},
                                           {0x3000, 0x3000},
                                           {0xfeff, 0xfeff}});
}

/// Near enough to erase what was typed: accents take no column, East Asian text and emoji two.
std::size_t columns_of(char32_t code) {
  if (code < 0x300) return code < ' ' ? 0 : 1;
  if (within(code, {{0x300, 0x36f}, {0x200b, 0x200d}, {0xfe00, 0xfe0f}, {0xfeff, 0xfeff}}))
    return 0;
  const bool wide = within(code, {{0x1100, 0x115f},
                                  {0x2e80, 0xa4cf},
                                  {0xac00, 0xd7a3},
                                  {0xf900, 0xfaff},
                                  {0xff01, 0xff60},
                                  {0x1f300, 0x1faff},
                                  {0x20000, 0x3fffd}});
  return wide ? 2 : 1;
}

}  // namespace

std::size_t utf8_length(char lead) {
  const auto byte = static_cast<unsigned char>(lead);
  if (byte < 0xc2 || byte > 0xf4) return 1;
  if (byte < 0xe0) return 2;
  return byte < 0xf0 ? 3 : 4;
}

Character first_character(std::string_view text) {
  const char32_t lead = static_cast<unsigned char>(text.front());
  const std::size_t length = utf8_length(text.front());
  if (length == 1) return lead < 0x80 ? Character{lead, 1} : invalid;
  if (length > text.size()) return invalid;
  char32_t code = lead & (0x7fU >> length);
  for (const char next : text.substr(1, length - 1)) {
    const auto byte = static_cast<unsigned char>(next);
    if ((byte & 0xc0) != 0x80) return invalid;
    code = code << 6 | (byte & 0x3fU);
  }
  constexpr std::array<char32_t, 5> least_of_length{0, 0, 0x80, 0x800, 0x10000};
  if (code < least_of_length[length] || code > 0x10ffff || within(code, {{0xd800, 0xdfff}})) {
    return invalid;
  }
  return {code, length};
}

bool is_control(char32_t code) {
  return within(code, {{0, 0x1f}, {0x7f, 0x9f}, {0x2028, 0x202e}, {0x2066, 0x2069}});
}

std::string printable(std::string_view text, std::size_t most) {
  std::string safe;
  std::size_t trimmed_size = 0;
  for (std::size_t count = 0; !text.empty() && count < most;) {
    const auto [code, length] = first_character(text);
    if (!is_space(code) || count > 0) {
      if (code == invalid.code) {
        safe += "\xef\xbf\xbd";
      } else {
        safe += is_control(code) ? " " : text.substr(0, length);
      }
      if (!is_space(code)) trimmed_size = safe.size();
      ++count;
    }
    text.remove_prefix(length);
  }
  safe.resize(trimmed_size);
  return safe;
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t most = 40;
  const std::string shown = printable(text, most);
  return "'" + shown + (shown == printable(text, 2 * most) ? "'" : "...'");
}

std::size_t width_of(std::string_view text) {
  std::size_t width = 0;
  bool in_color_code = false;
  while (!text.empty()) {
    const auto [code, length] = first_character(text);
    if (!in_color_code) width += columns_of(code);
    in_color_code = code == '\x1b' || (in_color_code && code != 'm');
    text.remove_prefix(length);
  }
  return width;
}

Lines flow(const Lines& words, std::string_view gap, std::size_t width) {
  Lines lines;
  for (const std::string& word : words) {
    if (lines.empty() || width_of(lines.back()) + gap.size() + width_of(word) > width) {
      lines.push_back(word);
    } else {
      lines.back().append(gap).append(word);
    }
  }
  return lines;
}

Lines wrap(std::string_view text, std::size_t width) { return flow(split(text, ' '), " ", width); }

Lines split(std::string_view text, char separator) {
  Lines parts(1);
  for (const char c : text) {
    if (c == separator) {
      parts.emplace_back();
    } else {
      parts.back() += c;
    }
  }
  return parts;
}

std::string Ink::operator()(Tone tone, std::string_view text) const {
  if (!color || tone == Tone::normal) return std::string(text);
  constexpr std::array<std::string_view, 7> codes{"", "1", "2", "32", "31", "1;36", "1;7"};
  std::string painted = "\x1b[";
  painted.append(codes[static_cast<std::size_t>(tone)]).append("m").append(text).append("\x1b[m");
  return painted;
}

}  // namespace app
