// Lives, the turn limit and the turn's clock.
#include "support/games.hpp"

namespace test {
namespace {

Stats stats_of(const Game& game, std::size_t player = 0) { return game.view().players[player]; }

TEST(Limits, AreCheckedWithoutAGame) {
  for (const Rules& rules : {Rules{.lives = 0},
                             {.lives = -1},
                             {.life_lost_on = LifeLostOn{2}},
                             {.turn_limit = 0},
                             {.turn_time = 0s},
                             {.players = 0}}) {
    EXPECT_EQ(code(rules.check()), ErrorCode::bad_rules);
    EXPECT_EQ(Game::start(board_of("AA"), rules).error(), rules.check().error());
  }
  EXPECT_TRUE((Rules{.lives = 1, .turn_limit = 1, .turn_time = 1us}.check()));
}

TEST(Lives, TheLosingMissIsStillShown) {
  Game game = game_of("ABAB", {.miss_reveal = Reveal::timed(2s), .lives = 1});
  play(game, {pick(0), pick(1)}, 1s);
  EXPECT_TRUE(stats_of(game).out() && game.phase() == Phase::revealing);
  const Events events = game.advance(9s);
  EXPECT_EQ(kinds(events), (Kinds{Kind::hidden, Kind::ended}));
  EXPECT_EQ(events.back(), (Event{Kind::ended, 0, 3s, {}, Ending::out_of_lives}));
}

TEST(Lives, BySlipAreSparedByBadLuckButNotByAPass) {
  Game game = game_of("ABCDABCD", {.lives = 3, .life_lost_on = LifeLostOn::slip});
  play(game, {pick(0), pick(1), pick(2), pick(3)});
  EXPECT_EQ(stats_of(game).lives_left, 3);
  play(game, {pick(4), pick(5)});  // the other A had been seen
  EXPECT_EQ(stats_of(game).lives_left, 2);
  play(game, {pick(6), Action::pass()});
  EXPECT_EQ(stats_of(game).lives_left, 1);
}

TEST(Lives, BySlipHoldAPeekAgainstThatPlayerAlone) {
  Game game =
      game_of("ABCDABCD",
              {.players = 2, .peek_allowed = true, .lives = 3, .life_lost_on = LifeLostOn::slip});
  play(game, {Action::peek(), pick(0), pick(1), pick(2), pick(3)});
  EXPECT_EQ(stats_of(game, 0).lives_left, 2);
  EXPECT_EQ(stats_of(game, 1).lives_left, 3);
}

TEST(Lives, OneWhoIsOutKeepsTheirPlaceWhileTheLastPlaysOnAlone) {
  Game game = game_of("AABBCDCD", {.players = 2, .lives = 1});
  play(game, {pick(0), pick(1), pick(2), pick(3), pick(4), pick(5)});
  EXPECT_EQ(game.view().player, 1U);
  EXPECT_EQ(code(game.apply(Action::resign().by(0))), ErrorCode::out_of_turn);
  EXPECT_EQ(kinds(game.apply(Action::pass()).events), (Kinds{Kind::passed, Kind::ended}));
  EXPECT_EQ(standings(game.view().players, scoring::groups_found()),
            (std::vector<Standing>{{0, 1, 2}, {1, 2, 0}}));
}

TEST(Limits, TheLastOneToLeaveNamesTheEndingAndLivesComeFirst) {
  const auto ending = [](const Rules& rules, const std::vector<Action>& actions) {
    Game game = game_of("AABCBC", rules);
    play(game, actions);
    return game.view().ending;
  };
  const Rules both{.players = 2, .lives = 1, .turn_limit = 1};
  EXPECT_EQ(ending(both, {Action::pass(), pick(0), pick(1)}), Ending::out_of_turns);
  EXPECT_EQ(ending(both, {pick(0), pick(1), Action::pass()}), Ending::out_of_lives);
  const Rules three{.players = 3, .lives = 1};
  EXPECT_EQ(ending(three, {Action::pass(), Action::resign()}), std::nullopt);
  EXPECT_EQ(ending(three, {Action::pass(), Action::pass(), Action::resign()}), Ending::resigned);
}

TEST(TurnLimit, ClearingTheBoardOnTheLastTurnWins) {
  Game game = game_of("AABB", {.turn_limit = 2});
  play(game, {pick(0), pick(1), pick(2), pick(3)});
  EXPECT_EQ(game.view().ending, Ending::won);
}

TEST(TurnClock, RunsOnlyWhileACardCanBePicked) {
  Game game = game_of(
      "ABAB", {.miss_reveal = Reveal::timed(2s), .preview = Reveal::timed(9s), .turn_time = 5s});
  EXPECT_EQ(game.view().turn_time_left, std::nullopt);
  play(game, {pick(0)}, 10s);
  EXPECT_EQ(game.view().turn_time_left, 4s);
  EXPECT_EQ(game.next_deadline(), 14s);
  play(game, {pick(1)}, 13s);
  EXPECT_EQ(game.view().turn_time_left, std::nullopt);
  play(game, {pick(0)}, 15s);
  EXPECT_EQ(game.next_deadline(), 20s);
  play(game, {pick(2)}, 19s);
  EXPECT_EQ(game.next_deadline(), 24s);
}

TEST(TurnClock, ATimeOutIsNoPassAndRefusesAMoveOnItsInstant) {
  Record record = *Record::start(board_of("ABAB"), {.players = 2, .turn_time = 5s});
  play(record, {pick(0)}, 1s);
  const Outcome late = record.apply(pick(2).by(0), 5s);
  EXPECT_EQ(code(late), ErrorCode::out_of_turn);
  EXPECT_EQ(kinds(late.events), (Kinds{Kind::turn_timed_out, Kind::hidden, Kind::turn_changed}));
  EXPECT_EQ(stats_of(record.game()), (Stats{.turns = 1, .time_used = 5s, .timeouts = 1}));
  EXPECT_EQ(record.moves().size(), 1U);
  EXPECT_EQ(review_turns(record),
            (std::vector<TurnReview>{
                {.cards = {{Slot{0}, Face{0}}}, .ended_at = 5s, .timed_out = true}}));
}

TEST(TurnClock, TheGamesLimitComesFirstOnTheSameInstant) {
  Game game = game_of("ABAB", {.time_limit = TimeLimit::fixed(5s), .lives = 1, .turn_time = 5s});
  EXPECT_EQ(kinds(game.advance(5s)), Kinds{Kind::ended});
  EXPECT_EQ(game.view().ending, Ending::timed_out);
}

TEST(TurnClock, SomeoneWhoWalksAwayLosesOneLife) {
  Game game = game_of("ABAB", {.lives = 5, .turn_time = 5s});
  play(game, {pick(0)}, 1s);
  game.advance(1h);
  EXPECT_EQ(stats_of(game).lives_left, 4);
  play(game, {Action::pass()}, 1h);
  EXPECT_EQ(game.next_deadline(), std::nullopt);
  play(game, {pick(0)}, 2h);
  EXPECT_EQ(game.next_deadline(), 2h + 5s);
}

TEST(TurnClock, GoesOnWhileAnyoneIsThereToPass) {
  Game game = game_of("ABAB", {.players = 2, .turn_time = 5s});
  play(game, {Action::pass().by(1)}, 6s);
  EXPECT_EQ(game.next_deadline(), 11s);
}

TEST(TurnClock, TheLongestCallFitsItsEvents) {
  Game game = *Game::start(board_of("AAAABBBB", 4), {.picking = Picking::together,
                                                     .players = max_players,
                                                     .miss_reveal = Reveal::timed(1s),
                                                     .turn_time = 1s});
  play(game, {Action::pick({Slot{0}, Slot{1}, Slot{2}, Slot{4}})});
  EXPECT_EQ(game.apply(Action::pick({Slot{0}, Slot{1}, Slot{2}, Slot{3}}), 1h).events.size(), 24U);
}

TEST(TurnClock, OneThatWouldEndPastTheLastTimeNeverDoes) {
  Record record = *Record::start(board_of("ABAB"), {.turn_time = 1s});
  play(record, {pick(0)}, Duration::max());
  EXPECT_EQ(record.game().next_deadline(), std::nullopt);
  EXPECT_EQ(*Record::load(*record.save()), record);
}

TEST(Limits, BotsFinishUnderThemAndPerfectNeverLosesALifeToASlip) {
  std::mt19937_64 random(1);
  for (std::size_t round = 0; round < 600; ++round) {
    const Rules rules = some_rules_with_limits(random);
    const std::size_t group = 2 + round % 3;
    Record record =
        *Record::start(*Board::deal(static_cast<int>(group), 5, Seed{round}, group), rules);
    std::vector<std::unique_ptr<Bot>> bots;
    std::vector<Bot*> seats(rules.players);
    for (Bot*& seat : seats) {
      const auto level = bots.empty() ? "perfect" : levels::names[random() % levels::names.size()];
      seat = bots.emplace_back(*make_bot(level, Seed{random()})).get();
    }
    ASSERT_EQ(code(autoplay(record, seats, {.time_per_move = 100ms})), std::nullopt) << round;
    if (rules.life_lost_on == LifeLostOn::slip) {
      EXPECT_EQ(stats_of(record.game()).lives_left, rules.lives) << round;
    }
  }
}

TEST(Limits, AutoplayGivesUpOnBotsThatAreAlwaysTooSlow) {
  Game game = game_of("ABAB", {.turn_time = 1s});
  MemoryBot bot(levels::perfect, Seed{0});
  EXPECT_EQ(code(autoplay(game, {&bot}, {.give_up_after = 50, .time_per_move = 2s})),
            ErrorCode::no_progress);
  EXPECT_EQ(stats_of(game).timeouts, 50);
}

TEST(TurnTime, CanBeRestartedOutOfTurnByWhoeverComesBack) {
  Record record = *Record::start(board_of("ABAB"), {.players = 2, .lives = 3, .turn_time = 20s});
  const View& view = record.game().live_view();
  const Action restart = Action::restart_clock().by(1);
  EXPECT_EQ(code(record.apply(restart, 30s)), ErrorCode::clock_not_waiting);
  record.advance(1h);
  EXPECT_EQ(view.next_deadline, std::nullopt);
  EXPECT_TRUE(record.save().value().starts_with("libmatch record 3\n"));

  EXPECT_EQ(record.apply(restart).events,
            (Events{{.kind = Kind::clock_restarted, .player = 1, .time = 1h}}));
  EXPECT_EQ(view.turn_time_left, 20s);
  record.advance(1h + 20s);
  EXPECT_EQ(view.players[0].lives_left, 1);
  EXPECT_EQ(view.player, 1U);
  EXPECT_EQ(view.turn_time_left, 20s);

  std::string text = *record.save();
  EXPECT_TRUE(*Record::load(text) == record);
  EXPECT_EQ(code(Record::load(text.replace(text.find('4'), 1, "3"))), ErrorCode::bad_record);
}

}  // namespace
}  // namespace test
