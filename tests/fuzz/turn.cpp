// Raw input through the games' own readers, as lines and as keys, into a game.
#include "common/picks.hpp"
#include "common/terminal/text.hpp"
#include "target.hpp"

using namespace match;

namespace {

void play(std::string_view text, Notation notation) {
  Game game = *Game::start(*Board::deal(4, 4, Seed{42}), presets::digits);
  app::Input input;
  input.buffer() = text;
  app::Picks picks;
  while (const auto entry = input.next_line(true)) {
    const auto more = app::add_picks(picks, *entry, game, {}, notation);
    if (!more) check_message(more.error());
    picks = more.value_or(picks);
    if (picks.size() < 2) continue;
    require(static_cast<bool>(game.apply(Action::pick(picks))));
    picks.clear();
  }
}

}  // namespace

void fuzz(std::string_view text) {
  play(text, {});
  play(text, {Notation::Kind::coordinates_from_0});
  app::Input input;
  input.buffer() = text;
  while (const auto key = input.next_key(true)) {
    require(key->text == " " || key->text == app::printable(key->text, 1));
  }
  require(!input.has_part_of_key());
}
