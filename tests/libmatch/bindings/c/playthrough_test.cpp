// Plays the shared games through C beside C++, whose results are recorded. Each of C's structs is
// read back here by the names of its fields.
#include "lists.hpp"
#include "support/games.hpp"
#include "support/playthroughs.hpp"

namespace test {
namespace {

template <class T, class Number>
std::optional<T> maybe(Number number) {
  return number == -1 ? std::nullopt : std::optional(static_cast<T>(number));
}

std::size_t index(std::int32_t number) { return static_cast<std::size_t>(number); }

Cards read(const match_turn_cards& cards) {
  Cards all;
  for (int nth = 0; nth < cards.count; ++nth) {
    all.push_back({Slot{cards.slots[nth]}, static_cast<Face>(cards.faces[nth])});
  }
  return all;
}

Event read(const match_event& event) {
  return {
      static_cast<Kind>(event.kind), index(event.player),  Duration{event.time}, read(event.cards),
      maybe<Ending>(event.ending),   event.life_lost == 1, event.streak};
}

CardView read(const match_card& card) {
  return {Slot{card.slot}, static_cast<CardView::State>(card.state), maybe<Face>(card.face),
          maybe<std::uint16_t>(card.matched_by), static_cast<std::uint8_t>(card.side)};
}

Stats read(const match_stats& stats) {
  const Stats all{stats.turns,
                  stats.matches,
                  stats.misses,
                  stats.passes,
                  stats.streak,
                  stats.best_streak,
                  stats.streak_matches,
                  Duration{stats.time_used},
                  {},
                  stats.resigned == 1,
                  stats.timeouts,
                  maybe<std::int64_t>(stats.lives_left),
                  maybe<std::int64_t>(stats.turns_left),
                  stats.slips,
                  stats.cleared == 1};
  EXPECT_EQ(stats.out == 1, all.out());
  return all;
}

Standing read(const match_standing& place) {
  return {index(place.player), index(place.rank), maybe<double>(place.score)};
}

Review read(const match_review& review) {
  return {review.turns, maybe<double>(review.par), review.lucky_matches, review.slips};
}

TurnReview read(const match_turn_review& turn) {
  return {index(turn.player),  read(turn.cards), Duration{turn.began_at}, Duration{turn.ended_at},
          turn.matched == 1,   turn.lucky == 1,  turn.slip == 1,          read(turn.overlooked),
          turn.timed_out == 1, turn.turn};
}

PickReview read(const match_pick_review& pick) {
  return {pick.turn,
          index(pick.nth),
          index(pick.player),
          Slot{pick.slot},
          static_cast<Face>(pick.face),
          Duration{pick.time},
          Duration{pick.time_taken},
          pick.times_seen,
          maybe<Duration>(pick.time_since_seen),
          maybe<std::int64_t>(pick.turns_since_seen),
          maybe<Duration>(pick.time_since_partner_seen),
          maybe<std::int64_t>(pick.turns_since_partner_seen),
          maybe<Kind>(pick.outcome),
          maybe<Slot>(pick.partner_slot)};
}

RecallTest read(const match_recall_test& test) {
  return {index(test.player), test.age, test.choices, test.recalled == 1, test.turn};
}

SimulationRow read(const match_simulation_row& row) {
  return {Seed{row.seed},
          index(row.player),
          row.turns,
          row.matches,
          row.misses,
          row.slips,
          Duration{row.time_used},
          static_cast<Ending>(row.ending)};
}

match_grid grid_of(const match_game* game) {
  match_grid grid{};
  EXPECT_EQ(match_get_grid(game, &grid), MATCH_OK);
  return grid;
}

template <class Item>
auto read_all(auto get, auto... arguments) {
  std::vector<decltype(read(Item{}))> all;
  for (const Item& item : list_from<Item>(get, arguments...)) all.push_back(read(item));
  return all;
}

/// The rules are the caller's to compare, by way of the save.
View read_view(const match_game* game, const Rules& rules) {
  match_view given{};
  EXPECT_EQ(match_get_view(game, &given, sizeof given), MATCH_OK);
  const auto remaining = list_from<std::int32_t>(match_get_remaining, game);
  const match_grid grid = grid_of(game);
  EXPECT_EQ(std::pair(given.rows, given.columns), std::pair(grid.rows, grid.columns));
  match_rules own{};
  EXPECT_EQ(match_get_rules(game, &own, sizeof own), MATCH_OK);
  View view{rules,
            *Grid::from_text(text_from(match_grid_to_text, &grid)),
            index(given.group_size),
            read_all<match_card>(match_get_cards, game),
            read(given.turned),
            {remaining.begin(), remaining.end()},
            index(given.groups_found),
            index(given.groups_left),
            static_cast<Phase>(given.phase),
            maybe<Ending>(given.ending),
            index(given.player),
            read_all<match_stats>(match_get_stats, game),
            given.turns,
            given.assisted == 1,
            Duration{given.now},
            Duration{given.time_used},
            maybe<Duration>(given.time_left),
            maybe<Duration>(given.next_deadline),
            given.previewing == 1,
            maybe<Duration>(given.turn_time_left),
            given.glimpsing == 1,
            given.can_reopen == 1,
            own.sides == 1};
  for (Stats& player : view.players) player.time_left = view.time_left;
  EXPECT_EQ(
      std::tuple(index(given.card_count), index(given.player_count), index(given.cards_per_pick)),
      std::tuple(view.cards.size(), view.players.size(), view.cards_per_pick()));
  return view;
}

Handle start_like(const match_game* saved, const Board& board) {
  match_rules rules{};
  EXPECT_EQ(match_get_rules(saved, &rules, sizeof rules), MATCH_OK);
  const match_grid grid = grid_of(saved);
  if (const auto seed = list_from<std::uint64_t>(match_get_seed, saved); !seed.empty()) {
    return made_by(match_start, grid.rows, grid.columns, seed[0], board.group_size(), &rules,
                   sizeof rules);
  }
  const auto faces = list_from<std::uint8_t>(match_get_faces, saved);
  return made_by(match_start_from_faces_on, &grid, faces.data(), faces.size(), board.group_size(),
                 &rules, sizeof rules);
}

std::int32_t replay(match_game* game, const match_move& move,
                    const std::vector<std::int32_t>& slots) {
  if (move.action == MATCH_ACTION_GRANT) {
    EXPECT_EQ(match_advance(game, move.time), MATCH_OK);
    return match_grant(game, move.player, move.grant_time, move.grant_lives, move.grant_turns,
                       move.clocks_wait == 1 ? 0 : move.time);
  }
  if (move.action == MATCH_ACTION_GLIMPSE) {
    return match_glimpse(game, move.player, move.glimpse_length, slots.data(),
                         slots.empty() ? std::size_t{MATCH_ALL_CARDS} : slots.size(), move.time);
  }
  return match_apply(game, move.action, move.player, move.slots, index(move.slot_count), move.time);
}

void expect_same_fitting(const match_game* game, const Record& record) {
  EXPECT_EQ(read_all<match_recall_test>(match_get_recall_tests, game), recall_tests(record));
  auto tests = list_from<match_recall_test>(match_get_recall_tests, game);
  for (match_recall_test& test : tests) test.player = 0;
  match_estimate estimate{};
  match_memory memory{};
  ASSERT_EQ(match_estimate_memory(tests.data(), sizeof(match_recall_test), tests.size(), &estimate,
                                  sizeof estimate, &memory, sizeof memory),
            MATCH_OK);
  const Memory same{index(memory.cards), memory.reliability, memory.half_life, memory.spread};
  EXPECT_EQ((MemoryEstimate{estimate.half_life, estimate.low, estimate.high, same, estimate.tests}),
            *estimate_memory(pooled_tests(record)));

  const View& view = record.game().live_view();
  match_rules rules{};
  FairLimits limits;
  ASSERT_EQ(match_get_rules(game, &rules, sizeof rules), MATCH_OK);
  ASSERT_EQ(match_fair_limits(&memory, sizeof memory, view.cards.size(), view.group_size, &rules,
                              sizeof rules, 0.9, &limits.lives, &limits.turns),
            MATCH_OK);
  EXPECT_EQ(limits,
            *fair_limits(same, view.cards.size(), view.rules, 0.9, view.group_size, view.sides));

  const match_grid grid = grid_of(game);
  std::vector<std::int32_t> levels(view.rules.players, MATCH_ABSENT);
  std::vector bots(view.rules.players, bot_maker(same));
  levels.back() = MATCH_LEVEL_MASTER;
  bots.back() = bot_maker("master");
  const std::vector memories(view.rules.players, memory);
  std::vector<std::uint64_t> seeds(5);
  std::vector<match_simulation_row> rows(seeds.size() * view.rules.players);
  ASSERT_EQ(match_simulation_seeds(7, seeds.data(), seeds.size()), MATCH_OK);
  ASSERT_EQ(match_simulate(&grid, view.group_size, &rules, sizeof rules, levels.data(),
                           memories.data(), sizeof memory, 100'000, seeds.data(), seeds.size(),
                           rows.data(), sizeof rows[0]),
            MATCH_OK);
  const auto expected =
      *simulate(bots, simulation_seeds(Seed{7}, 5),
                {view.grid, view.group_size, view.rules, {.time_per_move = 100ms}, view.sides});
  for (std::size_t row = 0; row < rows.size(); ++row) EXPECT_EQ(read(rows[row]), expected[row]);
  EXPECT_EQ(list_from<double>(match_get_par_distribution, game), par_distribution(record));
}

TEST(C, PlaysTheSharedGamesAsTheLibraryDoes) {
  for (const auto& [name, save] : playthroughs()) {
    SCOPED_TRACE(name);
    const Record whole = *Record::load(save);
    Record record = *Record::start(whole.board(), whole.rules());
    const Handle saved = made_by(match_load, save.data(), save.size());
    const Handle handle = start_like(saved.get(), whole.board());
    match_game* const game = handle.get();
    const auto compare = [&] {
      EXPECT_EQ(read_view(game, record.rules()), record.game().view());
      EXPECT_EQ(read_all<match_event>(match_get_events, game, 0U), record.events());
    };
    record.advance({});
    compare();
    for (const match_move& move : list_from<match_move>(match_get_moves, saved.get())) {
      ASSERT_EQ(
          replay(game, move,
                 list_from<std::int32_t>(match_get_move_slots, saved.get(), record.moves().size())),
          MATCH_OK);
      const Move& same = whole.moves()[record.moves().size()];
      record.apply(same.action, same.time);
      compare();
    }
    EXPECT_EQ(match_advance(game, whole.game().now().count()), MATCH_OK);
    record.advance(whole.game().now());
    compare();
    EXPECT_EQ(read_all<match_review>(match_get_reviews, game), review(record));
    EXPECT_EQ(read_all<match_turn_review>(match_get_turn_reviews, game), review_turns(record));
    EXPECT_EQ(read_all<match_pick_review>(match_get_pick_reviews, game), review_picks(record));
    EXPECT_EQ(read_all<match_standing>(match_get_standings, game, MATCH_SCORING_POINTS),
              standings(record.game().view().players, scoring::points()));
    EXPECT_EQ(text_from(match_save, game), save);
    expect_same_fitting(game, record);
  }
}

}  // namespace
}  // namespace test
