#include <match/names.hpp>
#include <match/view.hpp>

#include <algorithm>
#include <string>

namespace match {
namespace {

std::string cell_of(const CardView& card) {
  if (!card.face) return ". ";
  const std::string face = std::to_string(static_cast<int>(*card.face));
  return card.state == CardView::State::matched ? '(' + face + ')' : face + ' ';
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
  const auto columns = static_cast<std::size_t>(grid.columns());
  std::string text;
  for (std::size_t index = 0; index < cards.size(); ++index) {
    const std::string cell = cell_of(cards[index]);
    text.append(width - std::min(width, cell.size()), ' ').append(cell).append(" ");
    if ((index + 1) % columns != 0 && index + 1 < cards.size()) continue;
    text.replace(text.find_last_not_of(' ') + 1, std::string::npos, "\n");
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
