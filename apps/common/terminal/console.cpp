#include "console.hpp"

#include <match/notation.hpp>

#include <algorithm>
#include <chrono>
#include <utility>

namespace app {
namespace {

using namespace std::chrono_literals;
using match::Duration;
using platform::Wake;

bool is_quit(std::string_view text) {
  std::string word = match::normalize_entry(text);
  for (char& c : word) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return word == "q" || word == "quit";
}

bool begins_position(std::string_view key) {
  const std::string text = match::normalize_entry(key);
  return text == "(" || text == "[" || match::parse_number(text);
}

bool is_blank(const Entry& entry) {
  return !entry.too_long && match::normalize_entry(entry.text).empty();
}

}  // namespace

Console::Console(bool plain, Ink ink)
    : has_keyboard_(platform::input_is_terminal() && platform::output_is_terminal()),
      display_(
          {.full_screen = !plain, .echo = has_keyboard_ && platform::take_keyboard(), .ink = ink}) {
}

Console::~Console() {
  display_.close_scene();
  display_.refresh();
  platform::release_keyboard();
}

bool Console::connected() const {
  return !input_ended_ && failures_.empty() && !display_.error() && !platform::stop_requested();
}

std::optional<Entry> Console::ask_text(std::string_view prompt, const Patience& patience) {
  while (present()) {
    display_.open_prompt(prompt);
    auto entry = has_keyboard_ ? edit_line(patience) : read_line(patience);
    display_.close_prompt();
    if (!entry || !is_blank(*entry)) return entry;
  }
  return std::nullopt;
}

std::optional<Entry> Console::ask(std::string_view prompt, const Patience& patience) {
  auto entry = ask_text(prompt, patience);
  quit_ |= entry && is_quit(entry->text);
  return quit_ ? std::nullopt : entry;
}

void Console::ask_to_continue(std::string_view prompt) {
  if (!present()) return;
  display_.open_prompt(prompt);
  std::optional<Entry> entry;
  if (!has_keyboard_) {
    entry = read_line(endless);
  } else if (const auto key = read_key(endless)) {
    input_ended_ = key->kind == Key::Kind::end_of_input;
    if (is_quit(key->text) || begins_position(key->text)) entry = Entry{key->text};
  }
  display_.close_prompt();
  if (!entry || is_blank(*entry)) return;
  quit_ = is_quit(entry->text);
  next_entry_ = std::move(entry);
}

void Console::ask_any_key(std::string_view prompt) {
  if (!has_keyboard_ || !connected()) return;
  display_.open_prompt(prompt);
  read_key(endless);
  display_.close_prompt();
}

void Console::pause(Duration length, const Patience& patience) {
  if (!platform::output_is_terminal()) return;
  match::Stopwatch watch;
  watch.start(std::chrono::steady_clock::now());
  const auto elapsed = [&watch] { return watch.elapsed(std::chrono::steady_clock::now()); };
  const auto left = [&] { return std::min(patience(), std::max(length - elapsed(), Duration{})); };
  display_.refresh();
  if (has_keyboard_) {
    bool bare = true;  // nothing has been typed since the last Enter
    while (const auto key = read_key(left)) {
      input_ended_ = bare && key->kind == Key::Kind::end_of_input;
      const bool enter = key->kind == Key::Kind::enter;
      if (enter && bare && elapsed() >= 500ms) return;
      bare = enter || (bare && key->kind != Key::Kind::character);
    }
    if (length > Duration{}) drop_keys();
  } else {
    for (Duration timeout = left(); connected() && timeout > Duration{}; timeout = left()) {
      wait(timeout, false);
    }
  }
}

Lines Console::finish() {
  display_.close_scene();
  display_.refresh();
  if (display_.error() && !platform::stop_requested()) {
    fail("cannot write to standard output: " + display_.error().message());
  }
  return failures_;
}

std::optional<Entry> Console::read_line(const Patience& patience) {
  if (next_entry_) return std::exchange(next_entry_, std::nullopt);
  while (connected()) {
    const Duration timeout = patience();
    if (timeout <= Duration{}) break;
    if (auto line = input_.next_line(input_exhausted_)) return line;
    input_ended_ = input_exhausted_;
    if (!input_ended_) wait(timeout, true);
  }
  return std::nullopt;
}

std::optional<Entry> Console::edit_line(const Patience& patience) {
  if (const auto start = std::exchange(next_entry_, std::nullopt)) display_.type(start->text);
  bool too_long = false;
  while (const auto key = read_key(patience)) {
    switch (key->kind) {
      case Key::Kind::character:
        too_long |= display_.entry().size() + key->text.size() > max_line_bytes;
        if (!too_long) display_.type(key->text);
        break;
      case Key::Kind::enter:
        return too_long ? Entry{{}, true} : Entry{display_.entry()};
      case Key::Kind::erase:
        display_.erase_character();
        break;
      case Key::Kind::erase_line:
        while (!display_.entry().empty()) display_.erase_character();
        break;
      case Key::Kind::end_of_input:
        input_ended_ = display_.entry().empty();
        break;
      case Key::Kind::redraw:
        display_.invalidate();
        break;
      case Key::Kind::other:
        break;
    }
    too_long &= !display_.entry().empty();
  }
  return std::nullopt;
}

std::optional<Key> Console::read_key(const Patience& patience) {
  constexpr Duration silence = 100ms;
  bool after_silence = false;
  while (connected()) {
    const Duration timeout = patience();
    if (timeout <= Duration{}) break;
    if (auto key = input_.next_key(after_silence)) return key;
    input_ended_ = input_exhausted_;
    if (input_ended_) break;
    const bool mid_key = input_.has_part_of_key() && timeout >= silence;
    after_silence = wait(mid_key ? silence : timeout, true) == Wake::nothing && mid_key;
  }
  return std::nullopt;
}

/// Drops the keys that have come but not been taken, short of waiting for ever on a flood.
void Console::drop_keys() {
  constexpr int most_reads = 64;
  for (int reads = 0; reads < most_reads; ++reads) {
    while (input_.next_key(false)) {
    }
    if (wait(Duration{}, true) != Wake::input) break;
  }
}

Wake Console::wait(Duration timeout, bool for_input) {
  display_.refresh();
  if (!connected()) return Wake::nothing;
  const Wake wake = platform::wait(timeout, for_input ? &input_.buffer() : nullptr);
  switch (wake) {
    case Wake::input_failed:
      fail("cannot read standard input");
      break;
    case Wake::output_closed:
      display_.lose_output();
      break;
    case Wake::end_of_input:
      input_exhausted_ = true;
      break;
    case Wake::suspend:
      display_.step_aside();
      platform::release_keyboard();
      platform::suspend();
      if (has_keyboard_) platform::take_keyboard();
      if (connected()) display_.come_back();
      break;
    case Wake::redraw:
      // A shell may have reset the keyboard while we were stopped.
      if (has_keyboard_) platform::take_keyboard();
      display_.invalidate();
      break;
    case Wake::input:
    case Wake::nothing:
      break;
  }
  return wake;
}

}  // namespace app
