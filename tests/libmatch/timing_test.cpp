#include <cmath>

#include "support/games.hpp"

namespace test {
namespace {

using enum Event::Kind;

// Four pairs under presets::match_slots have 120 seconds, and reveals of 3.
Game timed_game(Rules rules = presets::match_slots) { return game_of("AABBCCDD", rules); }

TEST(Timing, AWinAt100SecondsIsStillAWinAt300) {
  Game game = timed_game();
  for (const int slot : {0, 2, 4, 6}) play(game, {pick(slot, slot + 1)}, 40s + slot * 10s);
  EXPECT_TRUE(game.advance(300s).empty());
  EXPECT_EQ(game.view().ending, Ending::won);
  EXPECT_EQ(game.view().time_used, 100s);
  EXPECT_EQ(game.view().time_left, 20s);
  EXPECT_EQ(game.next_deadline(), std::nullopt);
}

TEST(Timing, AMoveAtTheLimitIsRefusedAndStillDeliversTheEnding) {
  EXPECT_TRUE(timed_game().apply(pick(0, 1), 120s - 1us));
  const Outcome late = timed_game().apply(pick(0, 1), 120s);
  EXPECT_EQ(code(late), ErrorCode::game_over);
  ASSERT_EQ(kinds(late.events), Kinds{ended});
  EXPECT_EQ(late.events[0].ending, Ending::timed_out);
}

TEST(Timing, DeadlinesFireOnceAndAtTheirOwnTimes) {
  Game game = timed_game();
  play(game, {pick(0, 2)}, 10s);
  EXPECT_EQ(game.next_deadline(), 13s);
  const Events events = game.advance(500s);
  ASSERT_EQ(kinds(events), (Kinds{hidden, ended}));
  EXPECT_EQ(events[0].time, 13s);
  EXPECT_EQ(events[1].time, 120s);
  EXPECT_TRUE(game.advance(600s).empty());
  EXPECT_EQ(game.view().time_left, 0s);
}

TEST(Timing, TheClockRunsDuringARevealUnlessTheRulesPauseIt) {
  Rules pausing = presets::match_slots;
  pausing.reveal_pauses_clock = true;
  Game running = timed_game();
  Game paused = timed_game(pausing);
  play(running, {pick(0, 2)}, 119s);
  play(paused, {pick(0, 2)}, 119s);
  EXPECT_EQ(running.advance(200s).back().time, 120s);
  EXPECT_EQ(paused.advance(200s).back().time, 123s);
}

TEST(Timing, AnEarlierTimeCountsAsTheLatestSeen) {
  Game game = timed_game();
  game.advance(50s);
  EXPECT_EQ(game.apply(pick(0, 2), Duration::min()).events[0].time, 50s);
  EXPECT_EQ(kinds(game.apply(Action::put_away(), 51s).events), Kinds{hidden});
}

TEST(Timing, EachPlayerIsChargedForTheirOwnTurns) {
  Game game = timed_game({.picking = Picking::together, .players = 2});
  play(game, {pick(0, 2)}, 7s);
  game.advance(10s);
  EXPECT_EQ(game.view().players[0].time_used, 7s);
  EXPECT_EQ(game.view().players[1].time_used, 3s);
}

TEST(Timing, ArithmeticSaturates) {
  Game game = timed_game({.picking = Picking::together,
                          .time_limit = TimeLimit::per_group(Duration::max() / 2),
                          .miss_reveal = Reveal::timed(Duration::max()),
                          .reveal_pauses_clock = true});
  EXPECT_EQ(game.view().time_left, Duration::max());
  play(game, {pick(0, 2)}, 1s);
  EXPECT_EQ(kinds(game.advance(Duration::max())), (Kinds{hidden, ended}));

  Stopwatch watch(1s);
  watch.start(Duration::min());
  EXPECT_EQ(watch.elapsed(Duration::max()), Duration::max());
}

TEST(Stopwatch, TakesAnyTickCount) {
  const auto reading = [](Stopwatch::Instant now) {
    Stopwatch watch;
    watch.start(0s);
    return watch.elapsed(now);
  };
  using Seconds = std::chrono::duration<double>;
  using Thirds = std::chrono::duration<std::uint64_t, std::ratio<1, 3'000'001>>;
  EXPECT_EQ(reading(std::chrono::seconds::max()), Duration::max());
  EXPECT_EQ(reading(std::chrono::hours::min()), 0s);
  EXPECT_EQ(reading(Seconds{HUGE_VAL}), Duration::max());
  EXPECT_EQ(reading(Seconds{-HUGE_VAL}), 0s);
  EXPECT_EQ(reading(Seconds{std::nan("")}), 0s);
  EXPECT_EQ(reading(Seconds{1.5}), 1500ms);
  EXPECT_EQ(std::chrono::round<std::chrono::seconds>(reading(Thirds{3'000'001'000'000'000})),
            1'000'000'000s);
}

TEST(Stopwatch, LeavesOutPausesAndIgnoresRepeats) {
  const std::chrono::steady_clock::time_point t0(1000h);
  Stopwatch watch(5s);
  EXPECT_EQ(watch.elapsed(t0), 5s);
  watch.start(t0);
  watch.start(t0 + 1s);
  EXPECT_EQ(watch.elapsed(t0 - 1s), 5s);
  watch.pause(t0 + 2s);
  watch.pause(t0 + 9s);
  EXPECT_FALSE(watch.running());
  watch.start(t0 + 60s);
  EXPECT_EQ(watch.elapsed(t0 + 61s), 8s);
}

TEST(Seconds, AreReadAndWrittenExactly) {
  for (const char* text : {"0", "30", "100", "0.25", "0.000001", "9223372036854.775807"}) {
    EXPECT_EQ(format_seconds(*parse_seconds(text)), text);
  }
  EXPECT_EQ(*parse_seconds(".5000009"), 500ms);
  EXPECT_EQ(format_seconds(-50ms), "-0.05");
  for (const char* text : {"", ".", "-1", "1e3", "nan", "1.2.3", "1 ", "9223372036854.775808"}) {
    EXPECT_EQ(code(parse_seconds(text)), ErrorCode::bad_text) << text;
  }
}

constexpr Rules arcade{
    .time_limit = TimeLimit::fixed(10s), .time_per_match = 5s, .time_per_miss = -2s};

TEST(TimingPolicy, AMatchWinsTimeAndAMissAPassOrATimeOutCostsIt) {
  Rules rules = arcade;
  rules.turn_time = 2s;
  Game game = game_of("AABCBC", rules);
  play(game, {pick(0), pick(1)}, 1s);
  EXPECT_EQ(game.view().time_left, 14s);
  play(game, {pick(2), pick(3), Action::pass()});
  game.advance(3s);
  EXPECT_EQ(game.view().time_left, 6s);
  EXPECT_EQ(game.view().time_used, 3s);
  EXPECT_FALSE(game.view().assisted);
  EXPECT_EQ(scoring::points({0, 0, 0, 1}).score(game.view().players[0]), 6);
}

TEST(TimingPolicy, APenaltyThatUsesUpTheTimeEndsTheGameAfterTheMiss) {
  Rules rules = arcade;
  rules.players = 2;
  rules.help_allowed = true;
  Game missed = game_of("ABAB", rules);
  play(missed, {pick(0)}, 9s);
  Game passed = missed;
  EXPECT_EQ(kinds(missed.apply(pick(1)).events),
            (Kinds{Kind::shown, Kind::missed, Kind::hidden, Kind::ended}));
  play(passed, {Action::pass()});
  for (Game game : {missed, passed}) {
    EXPECT_EQ(game.view().ending, Ending::timed_out);
    play(game, {Action::grant({.time = 1s})});
    EXPECT_EQ(game.view().player, 1U);
  }
}

TEST(TimingPolicy, TheMatchThatClearsTheBoardWinsAndSumsSaturate) {
  for (const Duration change : {Duration::min(), Duration::max()}) {
    Record record =
        *Record::start(board_of("AA"), {.time_limit = arcade.time_limit, .time_per_match = change});
    play(record, {pick(0), pick(1)});
    EXPECT_EQ(record.game().view().ending, Ending::won);
    EXPECT_EQ(record.game().view().time_left, std::max(change, Duration{}));
    EXPECT_EQ(*Record::load(*record.save()), record);
  }
}

TEST(TimingPolicy, NeedsALimitAndIsFollowedBySimulations) {
  EXPECT_EQ(code(Rules{.time_per_miss = -1s}.check()), ErrorCode::bad_rules);
  Rules rules = arcade;
  rules.time_per_miss = {};
  const auto ending = [&rules] {
    return simulate({bot_maker("perfect")}, std::array{Seed{1}},
                    {.rules = rules, .autoplay = {.time_per_move = 500ms}})
        .value()
        .front()
        .ending;
  };
  EXPECT_EQ(ending(), Ending::won);
  rules.time_per_match = {};
  EXPECT_EQ(ending(), Ending::timed_out);
  EXPECT_EQ(*fair_limits(levels::easy, 16, arcade), *fair_limits(levels::easy, 16));
}

}  // namespace
}  // namespace test
