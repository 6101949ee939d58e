// The words and pictures of one game that the log and the screen have in common.
#pragma once

#include <span>
#include <string>

#include "common/app.hpp"
#include "common/play/scene.hpp"

namespace app {

struct Presentation {
  const App& app;
  Hooks& hooks;
  Lines directions{};  ///< Under the board on the full screen, for the first round.
  bool bell = false;   ///< For a match.

  /// The view's cards, with these face up as the turn's.
  [[nodiscard]] BoardToDraw board(const match::View& view,
                                  std::span<const match::Card> up = {}) const;
  /// For a `matched` or `missed` event.
  [[nodiscard]] Lines verdict(const match::Event& event, Palette palette) const;
  [[nodiscard]] Lines help(bool arrows, bool mouse) const;
};

/// The pairs found, the turns and any time left.
Lines status(const match::View& view, std::size_t width, Palette palette,
             const std::optional<match::Event>& verdict = {});
/// What a match or a miss did to the clock, such as "+5 s". Empty if nothing.
std::string clock_change(const match::Rules& rules, const match::Event& verdict, Palette palette);

/// As much of a prompt as surely fits on one row, in two parts that meet at the caret. Renderers
/// place the caret by writing the first part again, so that no character's true width matters.
std::pair<std::string, std::string> fit_prompt(const Prompt& prompt, std::size_t width);

/// The most columns that any terminal gives this text.
std::size_t most_columns(std::string_view text);

}  // namespace app
