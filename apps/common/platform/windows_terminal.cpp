#include "windows.hpp"
// After windows.h, which it needs.
#include <shellapi.h>

#include <algorithm>
#include <atomic>
#include <utility>

#include "terminal.hpp"

namespace app::platform {
namespace {

std::atomic<bool> stopping = false;
HANDLE stop_event = nullptr;
std::optional<DWORD> original_input_mode;
std::optional<DWORD> original_output_mode;

HANDLE input_handle() { return GetStdHandle(STD_INPUT_HANDLE); }
HANDLE output_handle() { return GetStdHandle(STD_OUTPUT_HANDLE); }

std::optional<DWORD> console_mode(HANDLE handle) {
  DWORD mode = 0;
  return GetConsoleMode(handle, &mode) != 0 ? std::optional(mode) : std::nullopt;
}

BOOL WINAPI on_control(DWORD event) {
  stopping = true;
  SetEvent(stop_event);
  // When the window is closing, returning would end the process before it has saved.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

/// What cmd and PowerShell both take without quotes.
constexpr std::string_view plain_characters =
    "-./0123456789:ABCDEFGHIJKLMNOPQRSTUVWXYZ\\_abcdefghijklmnopqrstuvwxyz";

/// Appends typed text. Half of a surrogate pair waits for the other.
Wake add_typed(std::wstring_view units, std::string& input) {
  static std::wstring waiting;
  waiting += units;
  if (!IS_HIGH_SURROGATE(waiting.back())) input += narrow(std::exchange(waiting, {}));
  return Wake::input;
}

Wake add_key(const KEY_EVENT_RECORD& key, std::string& input) {
  const wchar_t unit = key.uChar.UnicodeChar;
  // A character from Alt and the number pad, or one pasted, comes when Alt is released.
  if (key.bKeyDown == 0 && (key.wVirtualKeyCode != VK_MENU || unit == 0)) return Wake::nothing;
  if (unit == L'\x1a') return add_typed(L"\x04", input);  // Ctrl-Z is the end of input here
  if (unit != 0) return add_typed({&unit, 1}, input);
  if ((key.dwControlKeyState & (LEFT_ALT_PRESSED | RIGHT_ALT_PRESSED)) != 0) return Wake::nothing;
  if (key.wVirtualKeyCode == VK_DELETE) return add_typed(L"\x1b[3~", input);
  if (key.wVirtualKeyCode < VK_PRIOR || key.wVirtualKeyCode > VK_DOWN) return Wake::nothing;
  constexpr std::array sequences{"5~", "6~", "F", "H", "D", "A", "C", "B"};  // from VK_PRIOR on
  input.append("\x1b[").append(sequences[key.wVirtualKeyCode - std::size_t{VK_PRIOR}]);
  return Wake::input;
}

Wake add_click(const MOUSE_EVENT_RECORD& mouse, std::string& input) {
  const bool pressed = (mouse.dwEventFlags & ~DWORD{DOUBLE_CLICK}) == 0 &&
                       mouse.dwButtonState == FROM_LEFT_1ST_BUTTON_PRESSED;
  // The position is in the buffer, of which a window shows part.
  CONSOLE_SCREEN_BUFFER_INFO info{};
  if (!pressed || GetConsoleScreenBufferInfo(output_handle(), &info) == 0) return Wake::nothing;
  input += "\x1b[<0;" + std::to_string(mouse.dwMousePosition.X - info.srWindow.Left + 1) + ";" +
           std::to_string(mouse.dwMousePosition.Y - info.srWindow.Top + 1) + "M";
  return Wake::input;
}

/// Turns the console's next event into what a POSIX terminal would have sent.
Wake read_event(std::string& input) {
  INPUT_RECORD record{};
  DWORD count = 0;
  if (ReadConsoleInputW(input_handle(), &record, 1, &count) == 0) return Wake::end_of_input;
  if (record.EventType == KEY_EVENT) {
    // One event stands for all the repeats of a held key that came while we were busy.
    for (WORD more = record.Event.KeyEvent.wRepeatCount; more > 1; --more)
      add_key(record.Event.KeyEvent, input);
    return add_key(record.Event.KeyEvent, input);
  }
  if (record.EventType == MOUSE_EVENT) return add_click(record.Event.MouseEvent, input);
  return record.EventType == WINDOW_BUFFER_SIZE_EVENT ? Wake::disturbed : Wake::nothing;
}

/// Reads from a console that edits its own lines. `ReadFile` would give them in its code page.
Wake read_console_line(std::string& input) {
  std::array<wchar_t, 4096> line{};
  DWORD count = 0;
  if (ReadConsoleW(input_handle(), line.data(), DWORD{line.size()}, &count, nullptr) == 0) {
    return stopping ? Wake::nothing : Wake::input_failed;
  }
  return count == 0 || line[0] == L'\x1a' ? Wake::end_of_input
                                          : add_typed({line.data(), count}, input);
}

/// A console is given UTF-16, since it would take bytes to be in its code page.
std::error_code write_text(HANDLE handle, std::string_view text) {
  if (!console_mode(handle) || text.empty()) return write_all(handle, text);
  const std::wstring wide = widen(text.data(), text.size());
  DWORD written = 0;
  const bool done =
      WriteConsoleW(handle, wide.data(), static_cast<DWORD>(wide.size()), &written, nullptr) != 0;
  return done ? std::error_code{} : last_error();
}

/// Reads from a file, a pipe, or a console that edits its own lines. None can be waited on.
Wake read_stream(DWORD timeout_ms, std::string& input) {
  DWORD waiting = 0;
  const bool peeked = PeekNamedPipe(input_handle(), nullptr, 0, nullptr, &waiting, nullptr) != 0;
  if (peeked && waiting == 0) {
    WaitForSingleObject(stop_event, std::min<DWORD>(timeout_ms, 20));
    return Wake::nothing;
  }
  const bool may_block = !peeked && GetFileType(input_handle()) != FILE_TYPE_DISK;
  if (may_block && timeout_ms == 0) return Wake::nothing;
  if (console_mode(input_handle())) return read_console_line(input);
  const auto count = read_chunk(input_handle(), input);
  if (!count) return GetLastError() == ERROR_BROKEN_PIPE ? Wake::end_of_input : Wake::input_failed;
  return *count == 0 ? Wake::end_of_input : Wake::input;
}

}  // namespace

std::vector<std::string> arguments(int /*argc*/, char** /*argv*/) {
  int count = 0;
  wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> all;
  all.reserve(static_cast<std::size_t>(count));
  for (int i = 0; i < count; ++i) all.push_back(narrow(wide[i]));
  LocalFree(static_cast<void*>(wide));
  return all;
}

std::string shell_word(std::string_view argument) {
  if (argument.find_first_not_of(plain_characters) == std::string_view::npos) {
    return std::string(argument);
  }
  // Only backslashes just before the closing quote are special.
  const std::size_t trailing = argument.size() - (argument.find_last_not_of('\\') + 1);
  return '"' + std::string(argument) + std::string(trailing, '\\') + '"';
}

std::string shell_program(std::string_view program) {
  // PowerShell takes a line that starts with a quote for a string, so the drive stays outside it.
  const std::size_t start = program.find_first_of("\\/") + 1;
  return std::string(program.substr(0, start)) + shell_word(program.substr(start));
}

void start() {
  stop_event = CreateEventW(nullptr, TRUE, FALSE, nullptr);
  SetConsoleCtrlHandler(on_control, TRUE);
  original_output_mode = console_mode(output_handle());
}

bool stop_requested() { return stopping; }

void obey_stop_request() {
  if (original_output_mode) SetConsoleMode(output_handle(), *original_output_mode);
  if (stopping) ExitProcess(STATUS_CONTROL_C_EXIT);
}

void suspend() {}

bool input_is_terminal() { return console_mode(input_handle()).has_value(); }
bool output_is_terminal() { return console_mode(output_handle()).has_value(); }

bool output_takes_escapes() {
  // Wine's console accepts the mode and then prints the codes as text.
  if (GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "wine_get_version") != nullptr) return false;
  const auto mode = console_mode(output_handle());
  return mode && SetConsoleMode(output_handle(), *mode | ENABLE_PROCESSED_OUTPUT |
                                                     ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

bool output_takes_unicode() { return true; }

Size terminal_size() {
  CONSOLE_SCREEN_BUFFER_INFO info{};
  if (GetConsoleScreenBufferInfo(output_handle(), &info) == 0) return {};
  return {.columns = static_cast<std::size_t>(info.srWindow.Right - info.srWindow.Left + 1),
          .rows = static_cast<std::size_t>(info.srWindow.Bottom - info.srWindow.Top + 1)};
}

bool take_keyboard() {
  if (original_input_mode) return true;
  original_input_mode = console_mode(input_handle());
  constexpr DWORD line_editing =
      ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT | ENABLE_VIRTUAL_TERMINAL_INPUT;
  SetConsoleMode(input_handle(),
                 (original_input_mode.value_or(0) & ~line_editing) | ENABLE_WINDOW_INPUT);
  return true;
}

void release_keyboard() {
  if (!original_input_mode) return;
  FlushConsoleInputBuffer(input_handle());
  SetConsoleMode(input_handle(), *original_input_mode);
  original_input_mode.reset();
}

std::string_view report_mouse(bool on) {
  // Quick Edit keeps clicks for selecting text.
  constexpr DWORD mouse_modes = ENABLE_MOUSE_INPUT | ENABLE_QUICK_EDIT_MODE;
  const DWORD wanted = on ? ENABLE_MOUSE_INPUT : original_input_mode.value_or(0) & mouse_modes;
  const DWORD others = console_mode(input_handle()).value_or(0) & ~mouse_modes;
  SetConsoleMode(input_handle(), others | wanted | ENABLE_EXTENDED_FLAGS);
  return {};
}

Wake wait(std::chrono::microseconds timeout, std::string* input) {
  const auto capped = std::min<std::chrono::microseconds>(timeout, std::chrono::hours{24});
  const auto ms = static_cast<DWORD>(std::chrono::ceil<std::chrono::milliseconds>(capped).count());
  if (input != nullptr && !original_input_mode) return read_stream(ms, *input);
  const std::array<HANDLE, 2> watched{stop_event, input_handle()};
  const DWORD ready = WaitForMultipleObjects(input != nullptr ? 2 : 1, watched.data(), FALSE, ms);
  if (ready == WAIT_FAILED) return Wake::input_failed;
  return input != nullptr && ready == WAIT_OBJECT_0 + 1 ? read_event(*input) : Wake::nothing;
}

std::error_code write_output(std::string_view text) { return write_text(output_handle(), text); }
void write_error(std::string_view text) { (void)write_text(GetStdHandle(STD_ERROR_HANDLE), text); }

}  // namespace app::platform
