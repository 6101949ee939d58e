#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "common/text/utf8.hpp"

namespace app {

/// A bad command line: status 2. Any other exception is status 1.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A file that cannot be used.
struct FileError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A path for a message. It may be long, since a path cut short names no file.
inline std::string path_in_quotes(std::string_view path) { return in_quotes(path, 250); }

/// "cannot write 'path': No space left on device"
inline std::string cannot(std::string_view verb, std::string_view path, std::string_view cause) {
  return "cannot " + std::string(verb) + " " + path_in_quotes(path) + ": " + std::string(cause);
}

}  // namespace app
