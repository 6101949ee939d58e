#include "support/games.hpp"

namespace test {
namespace {

using enum Event::Kind;
using State = CardView::State;
constexpr Rules together{.picking = Picking::together};

TEST(Game, ShowsEachCardAsItIsPickedOneAtATime) {
  Game game = game_of("ABAB");
  const Outcome first = game.apply(pick(1));
  ASSERT_EQ(kinds(first.events), Kinds{shown});
  EXPECT_EQ(first.events[0].cards, (Cards{{Slot{1}, Face{1}}}));
  EXPECT_EQ(game.view().cards[1], (CardView{Slot{1}, State::turned, Face{1}}));
  EXPECT_EQ(code(game.apply(pick(1))), ErrorCode::same_card);
  EXPECT_EQ(code(game.apply(pick(0, 2))), ErrorCode::wrong_card_count);
  EXPECT_EQ(kinds(game.apply(pick(0)).events), (Kinds{shown, missed, hidden}));
  EXPECT_EQ(game.view().cards[1], CardView{Slot{1}});
}

TEST(Game, AcceptsOrRefusesATurnWholeWhenPickingTogether) {
  Game game = game_of("ABAB", together);
  EXPECT_EQ(kinds(game.apply(pick(0, 2)).events), (Kinds{shown, shown, matched, collected}));
  const Game before = game;
  EXPECT_EQ(code(game.apply(pick(1, 4))), ErrorCode::off_board);
  EXPECT_EQ(code(game.apply(pick(1, 1))), ErrorCode::same_card);
  EXPECT_EQ(code(game.apply(pick(1, 2))), ErrorCode::already_matched);
  EXPECT_EQ(code(game.apply(pick(1))), ErrorCode::wrong_card_count);
  EXPECT_EQ(game, before);
  EXPECT_EQ(game.apply(pick(1, 3)).events.back().ending, Ending::won);
  EXPECT_EQ(code(game.apply(Action::resign())), ErrorCode::game_over);
}

TEST(Game, JudgesACardBeforeItsTurnIsComplete) {
  const Game game = game_of("ABAB", together);
  const std::vector named{Slot{0}, Slot{1}};
  EXPECT_TRUE(game.can_pick(Slot{0}));
  EXPECT_EQ(code(game.can_pick(Slot{0}, std::span(named).first(1))), ErrorCode::same_card);
  EXPECT_EQ(code(game.can_pick(Slot{2}, named)), ErrorCode::wrong_card_count);
}

TEST(Game, TurnsAWholeGroupAndRefusesMore) {
  Game game = *Game::start(board_of("AAAABBBB", 4), together);
  const std::vector slots{Slot{0}, Slot{1}, Slot{2}, Slot{3}, Slot{4}, Slot{5}, Slot{6}};
  EXPECT_EQ(code(game.apply(Action::pick(slots))), ErrorCode::wrong_card_count);
  EXPECT_EQ(game.apply(Action::pick(std::span(slots).subspan(1, 4))).events[4].kind, missed);
  EXPECT_EQ(game.apply(Action::pick(std::span(slots).first(4))).events[4].kind, matched);
  EXPECT_EQ(game.view().remaining, (std::vector<std::size_t>{0, 4}));
}

TEST(Game, SaysHowManyCardsAPickNames) {
  EXPECT_EQ(game_of("ABAB").view().cards_per_pick(), 1U);
  EXPECT_EQ(game_of("ABAB", together).view().cards_per_pick(), 2U);
  EXPECT_EQ(Game::start(board_of("AAABBB", 3), together).value().view().cards_per_pick(), 3U);
}

TEST(Game, HoldsCardsUntilTheyArePutAway) {
  Game game = game_of("ABAB", presets::coords);
  EXPECT_EQ(code(game.apply(Action::put_away())), ErrorCode::no_reveal);
  play(game, {pick(0, 1)});
  EXPECT_TRUE(game.advance(100h).empty());
  EXPECT_EQ(code(game.apply(pick(2, 3))), ErrorCode::reveal_showing);
  EXPECT_EQ(code(game.apply(Action::pass())), ErrorCode::reveal_showing);
  EXPECT_EQ(kinds(game.apply(Action::put_away()).events), Kinds{hidden});
}

TEST(Game, PassesTheTurnOnAMissAndOnAMatchOnlyIfTheRulesSay) {
  for (const bool keeps : {true, false}) {
    Game game = game_of("AABBCC", {Picking::together, 3, keeps});
    EXPECT_EQ(code(game.apply(pick(0, 2).by(1))), ErrorCode::out_of_turn);
    EXPECT_EQ(game.apply(pick(0, 2).by(0)).events.back().player, 1U);
    play(game, {pick(0, 1).by(1)});
    EXPECT_EQ(game.view().player, keeps ? 1U : 2U);
  }
}

TEST(Game, CountsAPassAsATurnAndHidesItsCard) {
  Game game = game_of("ABAB", {.players = 2});
  play(game, {pick(0)});
  EXPECT_EQ(kinds(game.apply(Action::pass()).events), (Kinds{passed, hidden, turn_changed}));
  EXPECT_EQ(game.view().players[0], (Stats{.turns = 1, .passes = 1}));
}

TEST(Game, GoesOnWithoutAResignedPlayerWhileTwoRemain) {
  Game game = game_of("AABB", {.picking = Picking::together, .players = 3});
  EXPECT_EQ(kinds(game.apply(Action::resign().by(1)).events), Kinds{resigned});
  EXPECT_EQ(code(game.apply(Action::resign().by(1))), ErrorCode::out_of_turn);
  EXPECT_EQ(code(game.apply(Action::resign().by(3))), ErrorCode::out_of_turn);
  play(game, {pick(0, 2)});
  EXPECT_EQ(game.view().player, 2U);
  EXPECT_EQ(game.apply(Action::resign()).events.back().ending, Ending::resigned);
}

TEST(Game, ShowsItsBoardOnlyAfterAPeekOrTheEnd) {
  EXPECT_EQ(code(game_of("ABAB").apply(Action::peek())), ErrorCode::peek_forbidden);
  Game game = game_of("ABAB", presets::digits);
  EXPECT_EQ(code(game.board()), ErrorCode::board_hidden);
  play(game, {Action::peek()});
  EXPECT_EQ(*game.board(), board_of("ABAB"));
  EXPECT_TRUE(game.view().assisted && game.view().turns == 0 && !game.view().cards[0].face);
  play(game, {pick(0, 1)});
  EXPECT_EQ(code(game.board()), ErrorCode::board_hidden);
  play(game, {Action::resign()});
  EXPECT_TRUE(game.board());
}

TEST(Game, RefusesRulesOutOfRange) {
  for (const Rules& rules :
       {Rules{.players = 0}, Rules{.players = 9}, Rules{.picking = static_cast<Picking>(2)},
        Rules{.time_limit = TimeLimit::fixed(0s)}, Rules{.time_limit = {.duration = 1s}},
        Rules{.match_reveal = Reveal::timed(-1s)}, Rules{.miss_reveal = {.duration = 1s}}}) {
    EXPECT_EQ(code(Game::start(board_of("AA"), rules)), ErrorCode::bad_rules);
  }
}

TEST(Action, IsMadeFromItsKind) {
  const std::array slots{Slot{1}, Slot{2}};
  EXPECT_EQ(*Action::make(Action::Kind::pick, slots), pick(1, 2));
  EXPECT_EQ(*Action::make(Action::Kind::resign), Action::resign());
  EXPECT_EQ(code(Action::make(Action::Kind::pass, slots)), ErrorCode::wrong_card_count);
  EXPECT_EQ(code(Action::make(Action::Kind{99})), ErrorCode::bad_text);
}

}  // namespace
}  // namespace test
