// Other people's text: reading it as UTF-8, and making it safe to print.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace app {

/// U+FFFD, which stands for bytes that are not valid text.
inline constexpr std::string_view replacement_character = "\xef\xbf\xbd";

struct Character {
  char32_t code;       ///< U+FFFD for a byte that is not part of valid UTF-8.
  std::size_t length;  ///< In bytes.
};

/// The first character of a text that is not empty.
Character first_character(std::string_view text);
/// How many bytes the character that starts with this one should have.
std::size_t utf8_length(char lead);
bool continues_character(char byte);
/// Whether printing it could break a line, start an escape sequence or reorder the text around it.
bool is_control(char32_t code);

/// Valid UTF-8 on one line, with a space for each control character, cut at `most` characters.
std::string printable(std::string_view text, std::size_t most = std::string::npos);
/// Valid UTF-8 without the spaces of any kind at its ends.
std::string trimmed(std::string_view text);
/// For a message: printable, in quotes, and cut short with an ellipsis.
std::string in_quotes(std::string_view text, std::size_t most = 40);

/// Turns a stream into UTF-8. Its first bytes tell whether it is UTF-16; anything else is kept.
class Utf8Converter {
 public:
  /// The next piece. Bytes that end in the middle of a character wait for the piece after.
  std::string convert(std::string_view bytes);
  [[nodiscard]] bool is_utf16() const { return high_byte_.has_value(); }

 private:
  std::string waiting_;
  bool started_ = false;
  std::optional<std::size_t> high_byte_;  // its place in each pair of bytes
};

}  // namespace app
