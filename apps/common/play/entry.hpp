// The answer to a prompt: editing it, and the commands that it may be.
#pragma once

#include <match/result.hpp>

#include <optional>
#include <string>
#include <string_view>

#include "common/terminal/input.hpp"

namespace app {

/// A line being typed.
class Editor {
 public:
  /// Returns the entry, and starts afresh, when the input is Enter or a whole line.
  std::optional<std::string> handle(const Input& input);
  /// Whether the input means that the player has left.
  [[nodiscard]] bool leaves(const Input& input) const {
    return input.kind == Input::Kind::gone ||
           (input.kind == Input::Kind::end_of_input && text_.empty());
  }

  [[nodiscard]] const std::string& text() const { return text_; }
  /// Where the next character goes, in bytes.
  [[nodiscard]] std::size_t caret() const { return caret_; }

 private:
  [[nodiscard]] std::size_t before_caret() const;
  [[nodiscard]] std::size_t after_caret() const;
  [[nodiscard]] std::size_t start_of_word() const;
  void erase(std::size_t from, std::size_t to);

  std::string text_;
  std::size_t caret_ = 0;
};

bool is_blank(std::string_view entry);
/// `q` or `quit`
bool is_quit(std::string_view entry);
/// `?` or `help`
bool is_help(std::string_view entry);
/// Fails for an entry of over `max_line_bytes`.
match::Result<void> check_length(std::string_view entry);

}  // namespace app
