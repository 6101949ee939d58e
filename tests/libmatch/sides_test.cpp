// Boards with sides, and cards that lie face up.
#include <algorithm>
#include <numeric>

#include "support/games.hpp"

namespace test {
namespace {

Board sided(std::string_view letters) {
  return *Board::from_rows({board_of(letters).faces()}, 2, with_sides);
}

TEST(Sides, ASeedKeepsItsBoard) {
  EXPECT_EQ(Board::deal(4, 4, Seed{42}, 2, with_sides).value().faces(),
            board_of("BADCGEHFBDHGEAFC").faces());
  EXPECT_EQ(Board::deal(3, 4, Seed{1}, 3, with_sides).value().faces(),
            board_of("BADCBCADADCB", 3).faces());
}

TEST(Sides, MustEachHoldEachFaceEquallyOften) {
  EXPECT_EQ(code(Board::from_rows({board_of("AABB").faces()}, 2, with_sides)),
            ErrorCode::bad_board);
  std::vector<std::byte> bytes(random_bytes_per_board);
  std::mt19937_64 random(1);
  for (std::byte& byte : bytes) byte = static_cast<std::byte>(random());
  for (const std::size_t group : {2U, 4U}) {
    const Board board = *Board::from_random_bytes(16, 32, bytes, group, with_sides);
    EXPECT_EQ(*Board::from_faces(16, 32, board.faces(), group, with_sides), board);
  }
}

TEST(Sides, ASecondCardFromOneIsRefusedAndCostsNothing) {
  Game game = *Game::start(sided("AABABA"), {.lives = 1});
  play(game, {pick(0)});
  const Game before = game;
  EXPECT_EQ(code(game.apply(pick(1))), ErrorCode::same_side);
  EXPECT_EQ(game, before);
  EXPECT_EQ(game.pickable().front(), Slot{3});
  play(game, {pick(5), pick(3), pick(1)});
  EXPECT_EQ(game.view().groups_found, 2U);
  EXPECT_EQ(code(Game::start(sided("ABAB"), presets::digits).value().apply(pick(2, 3))),
            ErrorCode::same_side);
}

TEST(Sides, TwoQuestionsWithOneAnswerAreNoMatchAndMakeNoSlip) {
  Record record = *Record::start(sided("AABCDBCDAA"));
  play(record, {pick(0), pick(5), pick(1), pick(6)});
  EXPECT_TRUE(record.game().hint().empty());
  play(record, {pick(3), pick(6), pick(4), pick(8)});
  EXPECT_EQ(record.game().view().players[0].slips, 0);
  EXPECT_EQ(record.game().hint(), (Cards{{Slot{0}, Face{0}}, {Slot{8}, Face{0}}}));
  EXPECT_EQ(review_picks(record)[2].partner_slot, Slot{8});
}

TEST(Sides, TheLastUnseenCardOfOneIsKnown) {
  Game game = *Game::start(sided("ABCBCA"));
  play(game, {pick(0), Action::pass(), pick(1), Action::pass(), pick(4)});
  EXPECT_EQ(game.hint(), (Cards{{Slot{2}, Face{2}}}));
}

TEST(Sides, NumberTheirOwnCopies) {
  std::vector<std::size_t> copies = sided("AABABA").copies(Seed{1});
  std::sort(copies.begin(), copies.begin() + 3);
  std::sort(copies.begin() + 3, copies.end());
  EXPECT_EQ(copies, (std::vector<std::size_t>{0, 0, 1, 0, 0, 1}));
}

TEST(Sides, HaveAnExactParThatThePerfectBotAverages) {
  const auto par = [](std::int64_t pairs) {
    return expected_turns(pairs, Picking::one_at_a_time, with_sides);
  };
  EXPECT_NEAR(par(8), 11.8914, 5e-5);
  EXPECT_NEAR(par(32), 50.5332, 5e-5);
  for (std::string first = "A"; first.size() <= 6; first += static_cast<char>('A' + first.size())) {
    std::vector<double> counts(2 * first.size());
    std::string second = first;
    do {
      Game game = *Game::start(sided(first + second));
      autoplay(game, {make_bot("master", Seed{7}).value().get()}).value();
      ++counts.at(static_cast<std::size_t>(game.view().turns));
    } while (std::next_permutation(second.begin(), second.end()));
    const std::vector<double> chances = par_distribution(*Record::start(sided(first + first)));
    for (std::size_t turns = 0; turns < chances.size(); ++turns) {
      EXPECT_NEAR(counts[turns] / std::accumulate(counts.begin(), counts.end(), 0.0),
                  chances[turns], 1e-12);
    }
  }
  EXPECT_TRUE(turn_distribution(8, Picking::together, with_sides).empty());
  EXPECT_EQ(review(*Record::start(sided("ABAB"), presets::digits))[0].par, std::nullopt);
}

TEST(Sides, ARecallTestChoosesOnThePartnersSide) {
  Record record = *Record::start(sided("ABCDBCDA"));
  play(record, {pick(0), pick(4), pick(1), pick(5)});
  EXPECT_EQ(recall_tests(record), (std::vector<RecallTest>{{0, 1, 4, false, 1}}));
}

TEST(Sides, FairLimitsHoldOnThem) {
  const Memory memory{.half_life = 4};
  SimulationOptions options{.sides = true};
  options.rules.turn_limit = fair_limits(memory, 16, {}, 0.75, 2, with_sides)->turns;
  const auto rows = *simulate({bot_maker(memory)}, simulation_seeds(Seed{1}, 2000), options);
  const auto won = std::count_if(
      rows.begin(), rows.end(), [](const SimulationRow& row) { return row.ending == Ending::won; });
  EXPECT_NEAR(static_cast<double>(won) / 2000, 0.8, 0.07);
}

TEST(FaceUp, ACardIsInEveryViewAndLiesOpenAgainAfterAMiss) {
  Game game = *Game::start(sided("ABCBCA"), {.face_up = FaceUp::first_side});
  EXPECT_EQ(game.view().to_text().substr(0, 52),
            " 0   1   2   .   .   .\nside 1 begins after 3 cards\np");
  EXPECT_EQ(kinds(game.apply(pick(0)).events),
            (Kinds{Kind::opened, Kind::opened, Kind::opened, Kind::shown}));
  EXPECT_TRUE(game.view().to_text().starts_with("[0]  1"));
  play(game, {pick(3)});
  EXPECT_EQ(game.view().cards[0], (CardView{Slot{0}, CardView::State::open, Face{0}}));
  EXPECT_EQ(game.view().cards[3].face, std::nullopt);
  EXPECT_EQ(game.view().players[0].slips, 0);
}

TEST(FaceUp, WithAllEveryMissIsASlipAndNoCardHasAnAge) {
  Record record = *Record::start(board_of("ABCABC"), {.face_up = FaceUp::all});
  EXPECT_EQ(Knowledge().sure_match(record.game().view()).size(), 2U);
  play(record, {pick(0), pick(1), pick(3), pick(0)}, 5s);
  EXPECT_EQ(review(record)[0], (Review{.turns = 2, .par = 3, .slips = 1}));
  EXPECT_EQ(review_picks(record)[2].turns_since_partner_seen, 0);
  EXPECT_TRUE(recall_tests(record).empty());
  EXPECT_EQ(record.resampled(Seed{1}).board().faces(), record.board().faces());
}

TEST(FaceUp, NoBotForgetsAnOpenCard) {
  for (const FaceUp face_up : {FaceUp::first_side, FaceUp::all}) {
    Record record =
        *Record::start(*Board::deal(6, 6, Seed{1}, 2, with_sides), {.face_up = face_up});
    MemoryBot bot({.cards = 0}, Seed{1});
    autoplay(record, {&bot}).value();
    EXPECT_EQ(review(record)[0], (Review{.turns = 18, .par = 18}));
  }
}

TEST(FaceUp, RefusesWhatMakesNoSenseByName) {
  const Rules first_side{.help_allowed = true, .face_up = FaceUp::first_side};
  EXPECT_NE(Game::start(board_of("ABAB"), first_side).error().message.find("sides"),
            std::string::npos);
  EXPECT_EQ(code(fair_limits({}, 16, first_side)), ErrorCode::bad_rules);
  Record record = *Record::start(sided("ABAB"), first_side);
  EXPECT_EQ(code(record.apply(Action::glimpse(Reveal::timed(1s), {Slot{0}}))), ErrorCode::bad_help);
  std::string text = *record.save();
  text.replace(text.find("sides yes"), 9, "sides no");
  EXPECT_EQ(code(Record::load(text)), ErrorCode::bad_record);
}

}  // namespace
}  // namespace test
