// Bytes from standard input, taken as lines or as keys, in constant memory.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace app {

inline constexpr std::size_t max_line_bytes = 4096;

/// One line of input.
struct Entry {
  std::string text;       ///< Without its line end. Empty if too long.
  bool too_long = false;  ///< Over `max_line_bytes`.
};

/// One press of a key.
struct Key {
  enum class Kind { character, enter, erase, erase_line, end_of_input, redraw, other };

  Kind kind = Kind::other;
  std::string text{};  ///< A character, safe to print.
};

class Input {
 public:
  /// Where newly read bytes are to be appended.
  std::string& buffer();

  /// The next line, once it is whole. At the end of input, a last line needs no line end.
  std::optional<Entry> next_line(bool at_end);

  /// The next key, once it is whole. An escape sequence is one key. After a silence, whatever has
  /// come counts as whole, which is how the Escape key itself is told apart.
  std::optional<Key> next_key(bool after_silence);
  /// Whether some of a key has come and the rest is awaited.
  [[nodiscard]] bool has_part_of_key() const { return !unread().empty(); }

 private:
  [[nodiscard]] std::string_view unread() const { return std::string_view(bytes_).substr(read_); }

  std::string bytes_;
  std::size_t read_ = 0;
  Entry line_;
  bool after_return_ = false;
};

}  // namespace app
