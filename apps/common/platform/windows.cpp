#define WIN32_LEAN_AND_MEAN
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
// After windows.h, which it needs.
#include <shellapi.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <optional>

#include "platform.hpp"

namespace app::platform {
namespace {

constexpr DWORD chunk_size = 16384;

std::atomic<bool> stopping = false;
HANDLE stop_event = nullptr;
std::optional<DWORD> original_input_mode;
std::optional<DWORD> original_output_mode;

std::error_code last_error() { return {static_cast<int>(GetLastError()), std::system_category()}; }
HANDLE input_handle() { return GetStdHandle(STD_INPUT_HANDLE); }
HANDLE output_handle() { return GetStdHandle(STD_OUTPUT_HANDLE); }

std::optional<DWORD> console_mode(HANDLE handle) {
  DWORD mode = 0;
  return GetConsoleMode(handle, &mode) != 0 ? std::optional(mode) : std::nullopt;
}

std::wstring widen(std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  wide.resize(static_cast<std::size_t>(
      MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size)));
  return wide;
}

std::string narrow(std::wstring_view wide) {
  std::string text(wide.size() * 3, '\0');
  text.resize(static_cast<std::size_t>(
      WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                          static_cast<int>(text.size()), nullptr, nullptr)));
  return text;
}

BOOL WINAPI on_control(DWORD event) {
  stopping = true;
  SetEvent(stop_event);
  // When the window is closing, returning would end the process before it has saved.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

/// An open file that closes itself.
class File {
 public:
  File(const std::string& path, DWORD access, DWORD disposition, DWORD flags = 0)
      : handle_(CreateFileW(widen(path).c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE,
                            nullptr, disposition, FILE_ATTRIBUTE_NORMAL | flags, nullptr)) {}
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File() {
    if (*this) CloseHandle(handle_);
  }

  explicit operator bool() const { return handle_ != INVALID_HANDLE_VALUE; }
  HANDLE operator*() const { return handle_; }

 private:
  HANDLE handle_;
};

std::error_code write_all(HANDLE handle, std::string_view text) {
  while (!text.empty()) {
    DWORD written = 0;
    if (WriteFile(handle, text.data(), static_cast<DWORD>(text.size()), &written, nullptr) == 0) {
      return last_error();
    }
    text.remove_prefix(written);
  }
  return {};
}

std::error_code write_and_sync(const File& file, std::string_view text) {
  if (const auto error = write_all(*file, text)) return error;
  const bool synced = GetFileType(*file) != FILE_TYPE_DISK || FlushFileBuffers(*file) != 0;
  return synced ? std::error_code{} : last_error();
}

/// Appends one chunk. Returns its length, or nothing on an error.
std::optional<DWORD> read_chunk(HANDLE handle, std::string& text) {
  std::array<char, chunk_size> chunk;
  DWORD count = 0;
  if (ReadFile(handle, chunk.data(), chunk_size, &count, nullptr) == 0) return std::nullopt;
  text.append(chunk.data(), count);
  return count;
}

std::string temporary_beside(const std::string& path) {
  return path + "." + std::to_string(GetCurrentProcessId()) + ".tmp";
}

/// Turns the console's next event into what a POSIX terminal would have sent.
Wake read_key(std::string& input) {
  static std::wstring character;  // may be waiting for the second half of a surrogate pair
  INPUT_RECORD record{};
  DWORD count = 0;
  if (ReadConsoleInputW(input_handle(), &record, 1, &count) == 0) return Wake::end_of_input;
  if (record.EventType == WINDOW_BUFFER_SIZE_EVENT) return Wake::redraw;
  const KEY_EVENT_RECORD& key = record.Event.KeyEvent;
  if (record.EventType != KEY_EVENT || key.bKeyDown == 0) return Wake::nothing;
  const wchar_t unit = key.uChar.UnicodeChar;
  if (unit == 0) {
    if (key.wVirtualKeyCode < VK_PRIOR || key.wVirtualKeyCode > VK_DOWN) return Wake::nothing;
    input += "\x1b[A";  // the games treat all arrows and their neighbours alike
    return Wake::input;
  }
  character += unit == L'\x1a' ? L'\x04' : unit;  // Ctrl-Z is the end of input here
  if (IS_HIGH_SURROGATE(unit)) return Wake::nothing;
  input += narrow(character);
  character.clear();
  return Wake::input;
}

/// Reads from a file, a pipe, or a console that edits its own lines. None can be waited on.
Wake read_stream(DWORD timeout_ms, std::string& input) {
  DWORD waiting = 0;
  if (GetFileType(input_handle()) == FILE_TYPE_PIPE &&
      PeekNamedPipe(input_handle(), nullptr, 0, nullptr, &waiting, nullptr) != 0 && waiting == 0) {
    WaitForSingleObject(stop_event, std::min<DWORD>(timeout_ms, 20));
    return Wake::nothing;
  }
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
  LocalFree(wide);
  return all;
}

std::string quote_argument(std::string_view argument) {
  // Only backslashes just before the closing quote are special.
  const std::size_t trailing = argument.size() - (argument.find_last_not_of('\\') + 1);
  return '"' + std::string(argument) + std::string(trailing, '\\') + '"';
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

Size terminal_size() {
  CONSOLE_SCREEN_BUFFER_INFO info{};
  if (GetConsoleScreenBufferInfo(output_handle(), &info) == 0) return {};
  return {.columns = static_cast<std::size_t>(info.srWindow.Right - info.srWindow.Left + 1),
          .rows = static_cast<std::size_t>(info.srWindow.Bottom - info.srWindow.Top + 1)};
}

bool take_keyboard() {
  if (!original_input_mode) original_input_mode = console_mode(input_handle());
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

Wake wait(std::chrono::microseconds timeout, std::string* input) {
  const auto capped = std::min<std::chrono::microseconds>(timeout, std::chrono::hours{24});
  const auto ms = static_cast<DWORD>(std::chrono::ceil<std::chrono::milliseconds>(capped).count());
  if (input != nullptr && !original_input_mode) return read_stream(ms, *input);
  const std::array<HANDLE, 2> watched{stop_event, input_handle()};
  const DWORD ready = WaitForMultipleObjects(input != nullptr ? 2 : 1, watched.data(), FALSE, ms);
  if (ready == WAIT_FAILED) return Wake::input_failed;
  return input != nullptr && ready == WAIT_OBJECT_0 + 1 ? read_key(*input) : Wake::nothing;
}

std::error_code write_output(std::string_view text) {
  if (!output_is_terminal()) return write_all(output_handle(), text);
  const std::wstring wide = widen(text);
  DWORD written = 0;
  const bool done = WriteConsoleW(output_handle(), wide.data(), static_cast<DWORD>(wide.size()),
                                  &written, nullptr) != 0;
  return done ? std::error_code{} : last_error();
}

std::error_code read_file(const std::string& path, std::size_t limit, std::string& text) {
  const File file(path, GENERIC_READ, OPEN_EXISTING);
  if (!file) return last_error();
  if (GetFileType(*file) != FILE_TYPE_DISK) return std::make_error_code(std::errc::not_supported);
  while (text.size() < limit) {
    const auto count = read_chunk(*file, text);
    if (!count) return last_error();
    if (*count == 0) break;
  }
  text.resize(std::min(text.size(), limit));
  return {};
}

bool exists(const std::string& path) {
  return GetFileAttributesW(widen(path).c_str()) != INVALID_FILE_ATTRIBUTES;
}

std::error_code write_file(const std::string& path, std::string_view text, IfExists if_exists) {
  const std::string temporary = temporary_beside(path);
  std::error_code error;
  {
    const File file(temporary, GENERIC_WRITE, CREATE_ALWAYS);
    error = file ? write_and_sync(file, text) : last_error();
  }
  const DWORD flags = if_exists == IfExists::replace
                          ? MOVEFILE_WRITE_THROUGH | MOVEFILE_REPLACE_EXISTING
                          : MOVEFILE_WRITE_THROUGH;
  if (!error && MoveFileExW(widen(temporary).c_str(), widen(path).c_str(), flags) == 0) {
    error = last_error();
  }
  if (error) DeleteFileW(widen(temporary).c_str());
  return error;
}

std::error_code check_appendable(const std::string& path) {
  const File file = exists(path) ? File(path, GENERIC_READ | GENERIC_WRITE, OPEN_EXISTING)
                                 : File(temporary_beside(path), GENERIC_WRITE, CREATE_ALWAYS,
                                        FILE_FLAG_DELETE_ON_CLOSE);
  return file ? std::error_code{} : last_error();
}

std::error_code append_line(const std::string& path, std::string_view line) {
  const File file(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS);
  if (!file) return last_error();
  OVERLAPPED from_start{};
  LockFileEx(*file, LOCKFILE_EXCLUSIVE_LOCK, 0, MAXDWORD, MAXDWORD, &from_start);
  std::string last;
  if (SetFilePointer(*file, -1, nullptr, FILE_END) != INVALID_SET_FILE_POINTER) {
    read_chunk(*file, last);
  }
  LARGE_INTEGER size{};
  SetFilePointerEx(*file, {}, &size, FILE_END);
  const bool fresh_line = last.empty() || last == "\n";
  const auto error = write_and_sync(file, (fresh_line ? "" : "\n") + std::string(line) + '\n');
  if (error && SetFilePointerEx(*file, size, nullptr, FILE_BEGIN) != 0) SetEndOfFile(*file);
  UnlockFileEx(*file, 0, MAXDWORD, MAXDWORD, &from_start);
  return error;
}

}  // namespace app::platform
