#include "picks.hpp"

#include <string>

namespace app {

match::Result<Picks> add_picks(Picks earlier, const Entry& entry, const match::Game& game,
                               match::Grid grid, match::Notation notation) {
  if (entry.too_long) return line_too_long();
  const auto named = match::parse_slots(entry.text, grid, notation);
  if (!named) return named.error();
  const bool second_prompt = !earlier.empty();
  for (const match::Slot slot : *named) {
    if (const auto allowed = game.can_pick(slot, earlier); !allowed) {
      match::Error error = allowed.error();
      if (second_prompt && error.code == match::ErrorCode::wrong_card_count) {
        error.message = "The second pick is one card, not a whole turn.";
      }
      return error;
    }
    earlier.push_back(slot);
  }
  return earlier;
}

match::Error line_too_long() {
  return {match::ErrorCode::bad_text,
          "That line is too long: the most is " + std::to_string(max_line_bytes) + " bytes."};
}

}  // namespace app
