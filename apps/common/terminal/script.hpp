// Bytes from a file or a pipe, taken as lines, in constant memory.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/text/utf8.hpp"
#include "input.hpp"

namespace app {

/// Reads UTF-8 or UTF-16, with LF, CRLF or CR line ends.
class LineReader {
 public:
  void feed(std::string_view bytes);
  /// The next line, once it is whole. At the end of input, a last line needs no line end.
  std::optional<Input> next(bool at_end);

 private:
  Utf8Converter converter_;
  std::string text_;
  std::size_t read_ = 0;
  std::string line_;
  bool after_return_ = false;
};

}  // namespace app
