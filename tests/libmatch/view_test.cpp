#include "support/games.hpp"

namespace test {
namespace {

TEST(View, PrintsItsCardsAndPlayers) {
  Game game =
      *Game::start(*Board::deal(2, 3, Seed{1}), {.players = 2, .lives = 3, .turn_time = 5s});
  play(game, {pick(0), pick(5)});
  play(game, {pick(1)}, 1500ms);
  EXPECT_EQ(game.view().to_text(),
            "(0)  2   .\n"
            " .   .  (0)\n"
            "player 0: matches 1, turns 1, lives left 3\n"
            "player 1: matches 0, turns 0, lives left 3\n"
            "picking, player 0 to move, 3.5 s left in the turn\n");
}

/// As a network client might build from a message that is wrong.
View some_nonsense(std::mt19937_64& random) {
  const auto below = [&random](std::size_t bound) { return random() % bound; };
  const auto count = [&] { return below(8) == 0 ? below(700) : below(12); };
  const auto some_face = [&] { return static_cast<Face>(below(8) == 0 ? below(256) : below(3)); };
  View view{.rules = {.picking = static_cast<Picking>(below(3)), .players = 1 + below(2)},
            .group_size = below(2) == 0 ? 2 : below(7),
            .cards = std::vector<CardView>(count()),
            .remaining = std::vector<std::size_t>(count(), below(4)),
            .groups_found = count(),
            .groups_left = count(),
            .player = below(9),
            .sides = below(2) == 0};
  view.rules.face_up = static_cast<FaceUp>(below(2) * below(4));
  for (std::size_t index = 0; index < view.cards.size(); ++index) {
    view.cards[index].slot = Slot{below(9) == 0 ? count() : index};
    if (below(3) == 0) view.cards[index].state = static_cast<CardView::State>(below(5));
    view.cards[index].side = static_cast<std::uint8_t>(below(9) == 0 ? below(256) : below(2));
    if (below(5) == 0) view.cards[index].face = some_face();
  }
  while (view.turned.size() < 4 && below(3) == 0)
    view.turned.push_back({Slot{count()}, some_face()});
  return view;
}

TEST(View, OneMadeByHandAbortsNothing) {
  std::mt19937_64 random(1);
  for (std::size_t round = 0; round < 3000; ++round) {
    const auto bot = *make_bot(levels::names[round % levels::names.size()], Seed{round});
    Knowledge knowledge;
    for (std::size_t slot = 0, known = random() % 14; slot < known; ++slot) {
      const Event shown{.cards = {{Slot{slot}, static_cast<Face>(random() % 2)}}};
      bot->observe(shown);
      knowledge.observe(shown);
    }
    for (int asked = 0; asked < 2; ++asked) {
      const View view = some_nonsense(random);
      EXPECT_EQ(bot->choose(view).kind(), Action::Kind::pick);
      EXPECT_LE(knowledge.sure_match(view).size(), view.group_size);
      EXPECT_TRUE(view.to_text().ends_with(" to move\n"));
    }
  }
}

}  // namespace
}  // namespace test
