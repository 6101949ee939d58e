// Draws a game on the alternate screen, and says where it put each card.
#pragma once

#include <optional>
#include <string>

#include "layout.hpp"

namespace app {

class Screen {
 public:
  /// Appends to `output`.
  explicit Screen(std::string& output) : output_(output) {}

  /// Takes the alternate screen if it has not, and writes the rows that have changed.
  void draw(Frame frame);
  /// Rings for a match, and has a prompt that was answered written again.
  void draw(const Presentation& presentation, const News& news);
  /// Has the next frame written whole.
  void invalidate() { frame_.lines.clear(); }
  /// Goes back to the normal screen. Returns what it showed, if it was open.
  std::optional<Frame> close();

  [[nodiscard]] bool is_open() const { return is_open_; }
  [[nodiscard]] const Places& places() const { return frame_.places; }

 private:
  std::string& output_;
  Frame frame_;
  bool is_open_ = false;
  bool shows_caret_ = true;
};

}  // namespace app
