// Bytes from a terminal, taken as keys and clicks.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "input.hpp"

namespace app {

class KeyReader {
 public:
  void feed(std::string_view bytes);
  /// The next key, once it is whole. An escape sequence is one key. After a silence, whatever has
  /// come counts as whole, which is how the Escape key itself is told apart.
  std::optional<Input> next(bool after_silence);
  /// Whether some of a key has come and the rest is awaited.
  [[nodiscard]] bool has_part_of_key() const { return read_ < bytes_.size(); }

 private:
  std::string bytes_;
  std::size_t read_ = 0;
  bool after_return_ = false;
};

}  // namespace app
