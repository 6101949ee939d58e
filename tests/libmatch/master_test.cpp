#include <algorithm>

#include "support/duel_table.hpp"
#include "support/games.hpp"

namespace test {
namespace {

Record duel(const Board& board, const Rules& rules, const std::vector<const char*>& levels,
            Seed seed) {
  std::vector<std::unique_ptr<Bot>> bots;
  std::vector<Bot*> seats;
  seats.reserve(levels.size());
  for (const char* level : levels) {
    seats.push_back(bots.emplace_back(*make_bot(level, Seed{seed.value() + seats.size()})).get());
  }
  Record record = *Record::start(board, rules);
  EXPECT_EQ(code(autoplay(record, seats, {.give_up_after = 2000})), std::nullopt);
  return record;
}

/// The most unseen cards that a master turns in this position, over several seeds.
int move_in(const DuelRow& row) {
  std::string letters;
  for (std::size_t card = 0; card < 2 * row.pairs; ++card) {
    letters += static_cast<char>('A' + card % row.pairs);
  }
  int most = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Game game = game_of(letters, {row.picking, 2});
    const auto master = *make_bot("master", Seed{seed});
    for (std::size_t slot = 0; slot < row.seen; ++slot) {
      master->observe({.cards = {{Slot{slot}, static_cast<Face>(slot)}}});
    }
    master->observe({.kind = Kind::turn_changed});
    int unseen = 0;
    while (game.view().turns == 0) {
      for (const Event& event : game.apply(master->choose(game.view())).events) {
        if (event.kind == Kind::shown && event.cards[0].slot.index() >= row.seen) ++unseen;
        master->observe(event);
      }
    }
    most = std::max(most, unseen);
  }
  return most;
}

TEST(Master, MakesABestMoveOfTheExactTableInEveryPosition) {
  ASSERT_EQ(duel_table().size(), 70U);
  for (const DuelRow& row : duel_table()) {
    EXPECT_NE(row.best_moves.find(std::to_string(move_in(row))), std::string::npos)
        << name_of(row.picking) << ' ' << row.pairs << ' ' << row.seen;
  }
}

TEST(Master, BeatsPerfect) {
  // Of 400 games it wins 399 on average picking together, and 230 against 128 one at a time.
  for (const auto& [picking, columns, least_lead] :
       {std::tuple(Picking::together, 5, 390), {Picking::one_at_a_time, 4, 45}}) {
    int lead = 0;
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
      std::vector levels{"perfect", "perfect"};
      levels[seed % 2] = "master";
      const View view = duel(*Board::deal(4, columns, Seed{seed}), {picking, 2}, levels, Seed{seed})
                            .game()
                            .view();
      const auto places = standings(view.players, scoring::groups_found());
      if (places[1].rank == 2) lead += places[0].player == seed % 2 ? 1 : -1;
    }
    EXPECT_GE(lead, least_lead);
  }
}

/// A master that is told of a match in every turn, and so never holds a stall back.
class StallsBack final : public Bot {
 public:
  explicit StallsBack(Seed seed) : master_(*make_bot("master", seed)) {}
  void observe(const Event& event) override {
    if (event.kind == Kind::turn_changed) master_->observe({.kind = Kind::matched});
    master_->observe(event);
  }
  Action choose(const View& view) override { return master_->choose(view); }

 private:
  std::unique_ptr<Bot> master_;
};

TEST(MasterAtLength, LosesToACopyThatStallsBackAsTheManualSays) {
  constexpr std::uint64_t games = 4000;
  std::array<double, 2> wins{};
  for (std::uint64_t seed = 0; seed < games; ++seed) {
    Game game = *Game::start(*Board::deal(4, 4, Seed{seed}), {.players = 2});
    const auto master = *make_bot("master", Seed{seed});
    StallsBack copy(Seed{seed + 1});
    std::vector<Bot*> seats(2, master.get());
    seats[seed % 2] = &copy;
    autoplay(game, seats).value();
    const auto places = standings(game.view().players, scoring::groups_found());
    if (places[1].rank == 2) ++wins[places[0].player == seed % 2 ? 0 : 1];
  }
  EXPECT_NEAR(wins[0] / games, 0.52, 0.025);
  EXPECT_NEAR(wins[1] / games, 0.37, 0.025);
}

TEST(Master, FinishesAgainstItselfUnderEveryRuleSetAndIsRestoredByEvents) {
  std::mt19937_64 random(1);
  for (int round = 0; round < 100; ++round) {
    Rules rules = some_rules(random());
    rules.players = 2;
    rules.match_keeps_turn = true;
    const Record record =
        duel(*Board::deal(2, 1 + round % 12, Seed{random()}), rules, {"master", "master"}, Seed{7});
    EXPECT_EQ(record.game().view().ending, Ending::won);

    Record replay = *Record::start(record.board(), rules);
    for (const Move& move : record.moves()) {
      const auto restored = *make_bot("master", Seed{7 + replay.game().view().player});
      for (const Event& event : replay.events()) restored->observe(event);
      ASSERT_EQ(restored->choose(replay.game().view()), move.action);
      replay.apply(move.action);
    }
  }
}

TEST(Master, PlaysAsPerfectWhereTheTheoryDoesNotApply) {
  const Board pairs = *Board::deal(4, 6, Seed{1});
  const Board deck = *Board::from_rows(Board::deal(4, 6, Seed{1}, 4).value().to_rows());
  for (const auto& [board, rules] : {std::pair(pairs, Rules{}),
                                     {pairs, {.players = 3}},
                                     {pairs, {.players = 2, .lives = 9}},
                                     {pairs, {.players = 2, .turn_limit = 15}},
                                     {pairs, {.players = 2, .match_keeps_turn = false}},
                                     {*Board::deal(4, 6, Seed{1}, 3), {.players = 2}},
                                     {deck, {.players = 2}}}) {
    EXPECT_EQ(duel(board, rules, std::vector<const char*>(rules.players, "master"), Seed{1}),
              duel(board, rules, std::vector<const char*>(rules.players, "perfect"), Seed{1}));
  }
}

TEST(MakeBot, KnowsEveryLevelAndNoOther) {
  for (const std::string_view level : levels::names) EXPECT_TRUE(make_bot(level, Seed{1}));
  EXPECT_EQ(code(make_bot("Master", Seed{1})), ErrorCode::bad_text);

  Record by_hand = *Record::start(*Board::deal(4, 4, Seed{1}));
  MemoryBot bot(levels::normal, Seed{5});
  autoplay(by_hand, {&bot}).value();
  EXPECT_EQ(duel(by_hand.board(), {}, {"normal"}, Seed{5}), by_hand);
}

}  // namespace
}  // namespace test
