// Everything the games ask of the operating system. Text and paths are UTF-8.
#pragma once

#include <chrono>
#include <cstddef>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace app::platform {

// The process

/// The command line, starting with the program as it was called.
std::vector<std::string> arguments(int argc, char** argv);
/// One argument as this system's shell must be given it, in quotes.
std::string quote_argument(std::string_view argument);
/// From here on, signals are reported by `wait` instead of ending the process.
void start();
/// Whether Ctrl-C or the like has asked the process to end.
bool stop_requested();
/// Ends the process by the signal that asked for it, if one did.
void obey_stop_request();
/// Stops as Ctrl-Z does, and returns once continued.
void suspend();

// The terminal

struct Size {
  std::size_t columns = 80;
  std::size_t rows = 24;

  bool operator==(const Size&) const = default;
};

bool input_is_terminal();
bool output_is_terminal();
/// Whether the output is a terminal that acts on escape codes.
bool output_takes_escapes();
Size terminal_size();
/// Has keys delivered one by one without echo. Returns whether the terminal was echoing before.
bool take_keyboard();
/// Undoes `take_keyboard`, and drops unread keys so that they do not reach the shell.
void release_keyboard();

/// Why `wait` returned.
enum class Wake { nothing, input, end_of_input, input_failed, output_closed, redraw, suspend };

/// Sleeps until something happens or the time is up. Reads only if `input` is given, appending.
Wake wait(std::chrono::microseconds timeout, std::string* input);
/// Writes all of the text to standard output.
std::error_code write_output(std::string_view text);

// Files

/// Reads a regular file, stopping after `limit` bytes.
std::error_code read_file(const std::string& path, std::size_t limit, std::string& text);
/// Whether anything has this name, even a broken link.
bool exists(const std::string& path);

enum class IfExists { replace, fail };

/// Writes a file whole or not at all, even if the process is killed or the disk is full.
std::error_code write_file(const std::string& path, std::string_view text, IfExists if_exists);
/// Whether `append_line` could open this file. Creates nothing.
std::error_code check_appendable(const std::string& path);
/// Adds a whole line or nothing, on a line of its own, safely beside other processes doing so.
std::error_code append_line(const std::string& path, std::string_view line);

}  // namespace app::platform
