#include "entry.hpp"

#include <match/notation.hpp>

#include <utility>

#include "common/text/utf8.hpp"

namespace app {
namespace {

bool is_either(std::string_view entry, std::string_view one, std::string_view other) {
  if (entry.size() > max_line_bytes) return false;
  std::string word = match::normalize_entry(entry);
  for (char& c : word) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return word == one || word == other;
}

}  // namespace

std::optional<std::string> Editor::handle(const Input& input) {
  using enum Input::Kind;
  const Input::Kind kind = input.kind;
  if (kind == line) return input.text;
  if (kind == enter) return std::exchange(*this, {}).text_;
  if (kind == character && text_.size() <= max_line_bytes) {
    text_.insert(caret_, input.text);
    caret_ += input.text.size();
  }
  if (kind == left) caret_ = before_caret();
  if (kind == right) caret_ = after_caret();
  if (kind == home) caret_ = 0;
  if (kind == end) caret_ = text_.size();
  if (kind == erase_back) erase(before_caret(), caret_);
  if (kind == erase_forward) erase(caret_, after_caret());
  if (kind == erase_word) erase(start_of_word(), caret_);
  if (kind == erase_line) erase(0, text_.size());
  return std::nullopt;
}

std::size_t Editor::before_caret() const {
  std::size_t at = caret_ == 0 ? 0 : caret_ - 1;
  while (at > 0 && continues_character(text_[at])) --at;
  return at;
}

std::size_t Editor::after_caret() const {
  return caret_ < text_.size() ? caret_ + utf8_length(text_[caret_]) : caret_;
}

std::size_t Editor::start_of_word() const {
  std::size_t at = caret_;
  while (at > 0 && text_[at - 1] == ' ') --at;
  while (at > 0 && text_[at - 1] != ' ') --at;
  return at;
}

void Editor::erase(std::size_t from, std::size_t to) {
  text_.erase(from, to - from);
  caret_ = from;
}

bool is_blank(std::string_view entry) { return is_either(entry, "", ""); }
bool is_quit(std::string_view entry) { return is_either(entry, "q", "quit"); }
bool is_help(std::string_view entry) { return is_either(entry, "?", "help"); }

match::Result<void> check_length(std::string_view entry) {
  if (entry.size() <= max_line_bytes) return {};
  return match::Error{match::ErrorCode::bad_text, "That line is too long: the most is " +
                                                      std::to_string(max_line_bytes) + " bytes."};
}

}  // namespace app
