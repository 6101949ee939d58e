// Play at a drawn board, as match-slots and match-coords have it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cells.hpp"
#include "picks.hpp"
#include "session.hpp"

namespace app {

/// What differs between the games' boards and prompts.
struct TableStyle {
  std::string_view first_prompt;
  std::string_view second_prompt;
  std::string_view already_matched;  ///< The answer to a matched card.
  std::string_view card_noun;        ///< Before a position: "Slot".
  /// What a face-down card shows.
  std::string (*back)(match::Slot);
  /// Lays out a cell for each slot, to fit the room if it can.
  Lines (*draw)(const match::View&, const std::vector<Cell>&, Size room, Ink);
  Lines directions{};
  Lines players{};  ///< Their names, if there are several.
};

class Table {
 public:
  /// Opens the full screen where that is possible.
  Table(Session& session, Console& console, TableStyle style);
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;
  ~Table();

  /// Prints the board as it stands, if play is a log.
  void log_board();
  /// Prints the status, if play is a log.
  void log_status();
  /// Asks for both cards and plays them. Returns nothing if the player left or time ran out.
  std::optional<Turn> ask_turn();
  /// Plays a move that was not typed, marking its cards one by one at this pace.
  std::optional<Turn> act_out(const match::Action& pick, match::Duration pace);
  /// Shows the turn's cards. After the last turn, this is on the normal screen.
  void show(const Turn& turn);
  /// Lets a timed reveal run, and then clears it.
  void hold_reveal();
  /// Goes back to the normal screen and stops the game's clock.
  void close();
  /// Prints the board with only its matched cards, or with all of them if time ran out.
  void log_last_board();

 private:
  [[nodiscard]] Scene scene(match::View view) const;
  [[nodiscard]] std::vector<Lines> status(const match::View& view, Ink ink) const;
  [[nodiscard]] std::vector<Cell> cells(const match::View& view, bool marks) const;

  Session& session_;
  Console& console_;
  Display& display_;
  TableStyle style_;
  Picks picks_;  // named, and still face down
};

}  // namespace app
