// UTF-8 text as a terminal shows it: what is safe to print, how wide it is, and its colours.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace app {

using Lines = std::vector<std::string>;

struct Character {
  char32_t code;       ///< U+FFFD for a byte that is not part of valid UTF-8.
  std::size_t length;  ///< In bytes.
};

/// The first character of a text that is not empty.
Character first_character(std::string_view text);
/// How many bytes the character that starts with this one should have.
std::size_t utf8_length(char lead);
/// Whether printing it could break a line, start an escape sequence or reorder the text around it.
bool is_control(char32_t code);

/// Someone else's text made safe to print or store: valid UTF-8 on one line, with a space for each
/// control character, trimmed, and cut at `most` characters.
std::string printable(std::string_view text, std::size_t most);
/// Someone else's text for a message: printable, short and in quotes.
std::string in_quotes(std::string_view text);

/// The columns that text takes, not counting its colour codes.
std::size_t width_of(std::string_view text);
/// Puts words on lines of at most `width` columns, as far as the longest allows.
Lines flow(const Lines& words, std::string_view gap, std::size_t width);
/// Breaks text at spaces into lines of at most `width` columns.
Lines wrap(std::string_view text, std::size_t width);
/// The parts of the text between separators, empty ones too.
Lines split(std::string_view text, char separator);

enum class Tone { normal, strong, faint, good, bad, picked, turned };

/// Colours text, or leaves it alone if colour is off.
struct Ink {
  bool color = false;

  std::string operator()(Tone tone, std::string_view text) const;
};

}  // namespace app
