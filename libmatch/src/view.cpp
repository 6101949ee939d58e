#include <match/names.hpp>
#include <match/view.hpp>

#include <algorithm>
#include <string>

namespace match {
namespace {

std::string cell_of(const CardView& card, FaceUp face_up) {
  if (!card.face) return ". ";
  const std::string face = std::to_string(static_cast<int>(*card.face));
  if (card.state == CardView::State::matched) return '(' + face + ')';
  const bool must_stand_out = card.state == CardView::State::turned && face_up != FaceUp::none;
  return must_stand_out ? '[' + face + ']' : face + ' ';
}

std::string line_of(const Stats& stats) {
  using std::to_string;
  std::string line = "matches " + to_string(stats.matches) + ", turns " + to_string(stats.turns);
  if (stats.lives_left) line += ", lives left " + to_string(*stats.lives_left);
  if (stats.turns_left) line += ", turns left " + to_string(*stats.turns_left);
  return stats.resigned ? line + ", resigned" : line;
}

}  // namespace

std::string View::to_text() const {
  const std::size_t width =
      std::to_string(std::max<std::size_t>(remaining.size(), 1) - 1).size() + 2;
  std::string text;
  for (int row = 0; row < grid.rows(); ++row) {
    std::string line;
    for (int column = 0; column < grid.columns(); ++column) {
      const auto slot = grid.slot_at({row, column});
      const std::string cell =
          slot && slot->index() < cards.size() ? cell_of(cards[slot->index()], rules.face_up) : "";
      line.append(width - std::min(width, cell.size()), ' ').append(cell).append(" ");
    }
    text.append(line, 0, line.find_last_not_of(' ') + 1).append("\n");
  }
  for (std::size_t slot = 1; slot < cards.size(); ++slot) {
    if (cards[slot].side == cards[slot - 1].side) continue;
    text += "side " + std::to_string(cards[slot].side) + " begins after " + std::to_string(slot) +
            " cards\n";
  }
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    text += "player " + std::to_string(seat) + ": " + line_of(players[seat]) + '\n';
  }
  text += ending ? name_of(*ending) : name_of(phase);
  if (!ending) text += ", player " + std::to_string(player) + " to move";
  if (time_left) text += ", " + format_seconds(*time_left) + " s left";
  if (turn_time_left) text += ", " + format_seconds(*turn_time_left) + " s left in the turn";
  return text + '\n';
}

}  // namespace match
