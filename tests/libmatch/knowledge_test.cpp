#include "support/games.hpp"

namespace test {
namespace {

/// The slots of the hint after these picks.
std::vector<std::size_t> hint_after(std::string_view letters, const std::vector<int>& picks,
                                    std::size_t group_size = 2, const Rules& rules = {}) {
  Game game = *Game::start(board_of(letters, group_size), rules);
  Knowledge knowledge;
  for (const int slot : picks) {
    for (const Event& event : game.apply(pick(slot)).events) knowledge.observe(event);
  }
  std::vector<std::size_t> hinted;
  for (const Card card : knowledge.sure_match(game.view())) hinted.push_back(card.slot.index());
  return hinted;
}

using Hint = std::vector<std::size_t>;

TEST(Knowledge, OffersASeenGroupOrTheRestOfTheOneThatIsUp) {
  EXPECT_EQ(hint_after("ABCABCDD", {0, 1}), Hint{});
  EXPECT_EQ(hint_after("ABCABCDD", {0, 1, 2, 3}), (Hint{0, 3}));
  EXPECT_EQ(hint_after("ABCABCDD", {0, 1, 4}), Hint{1});
  EXPECT_EQ(hint_after("ABCABCDD", {0, 1, 2, 3, 6}), Hint{});  // A is known, but D is up
  EXPECT_EQ(hint_after("ABCABCDD", {0, 1, 2, 3}, 2, {.miss_reveal = Reveal::until_put_away()}),
            Hint{});
  EXPECT_EQ(hint_after("AAABBBCCC", {0, 1, 3, 2}, 3), (Hint{0, 1}));
  EXPECT_EQ(hint_after("AAABBBCCC", {0, 1, 3, 2, 3}, 3), Hint{});
}

TEST(Knowledge, WorksOutTheLastUnseenCards) {
  EXPECT_EQ(hint_after("AABB", {0, 1}), (Hint{2, 3}));
  EXPECT_EQ(hint_after("ABAB", {0, 1, 2}), Hint{0});
  EXPECT_EQ(hint_after("ABAB", {0}), Hint{});
}

TEST(Knowledge, KnowsOnlyTheFacesThatWereShown) {
  Knowledge knowledge;
  for (const Event& event : game_of("ABAB").apply(pick(1)).events) knowledge.observe(event);
  knowledge.observe({.cards = {{Slot{-1}, Face{}}}});
  EXPECT_EQ(knowledge.face_at(Slot{1}), Face{1});
  EXPECT_EQ(knowledge.face_at(Slot{3}), std::nullopt);
  EXPECT_EQ(knowledge.face_at(Slot{-1}), std::nullopt);
}

TEST(Hint, OffersWhatAPeekWouldMakeASlipAndOnlyToThePlayerWhoPeeked) {
  Game game = game_of("ABCABC", {.players = 2, .peek_allowed = true});
  EXPECT_TRUE(game.hint().empty());
  play(game, {Action::peek(), pick(1)});
  EXPECT_EQ(game.hint(), (Cards{{Slot{4}, Face{1}}}));
  play(game, {pick(2)});
  EXPECT_EQ(game.view().players[0].slips, 1);
  EXPECT_TRUE(game.hint().empty());
}

}  // namespace
}  // namespace test
