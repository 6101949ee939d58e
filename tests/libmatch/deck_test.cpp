#include <algorithm>
#include <set>

#include "support/games.hpp"

namespace test {
namespace {

using DeckRows = std::vector<DeckRow>;

Dealt deal_pairs(const Deck& deck, std::size_t pairs, std::uint64_t seed,
                 const std::vector<std::size_t>& first = {}) {
  return *deck.deal(*Grid::make(2, static_cast<int>(pairs)), Seed{seed}, first);
}

/// A question matches an answer exactly when the deck has that row, and no row is dealt twice.
void expect_promise_kept(const DeckRows& rows, const Dealt& dealt) {
  const std::size_t pairs = dealt.board.groups();
  std::set<std::pair<std::uint32_t, std::uint32_t>> all;
  std::set<std::pair<std::uint32_t, std::uint32_t>> shown;
  for (const auto [question, answer] : rows) all.emplace(question, answer);
  for (std::size_t left = 0; left < pairs; ++left) {
    const DeckRow row = rows.at(dealt.rows[left]);
    shown.emplace(row.question, row.answer);
    for (std::size_t right = pairs; right < 2 * pairs; ++right) {
      ASSERT_EQ(dealt.board.faces()[left] == dealt.board.faces()[right],
                all.contains({row.question, rows.at(dealt.rows[right]).answer}));
    }
  }
  EXPECT_EQ(shown.size(), pairs);
  EXPECT_TRUE(std::is_permutation(dealt.rows.begin(), dealt.rows.begin() + std::ssize(shown),
                                  dealt.rows.begin() + std::ssize(shown)));
}

TEST(Deck, KeepsItsPromiseOnRandomListsAtEverySizeThatItOffers) {
  std::mt19937 random(1);
  const auto below = [&random](std::size_t bound) {
    return static_cast<std::uint32_t>(random() % bound);
  };
  for (std::uint64_t round = 0; round < 300; ++round) {
    const std::uint32_t questions = 1 + below(12);
    const std::uint32_t answers = 1 + below(12);
    DeckRows rows(1 + below(30));
    for (DeckRow& row : rows) row = {below(questions) * 7, below(answers) * 7};
    const Deck deck = *Deck::make(rows);
    for (std::size_t pairs = 1; pairs <= deck.most_pairs(); ++pairs) {
      std::vector<std::size_t> first(below(4));
      for (std::size_t& row : first) row = below(rows.size());
      expect_promise_kept(rows, deal_pairs(deck, pairs, round, first));
    }
  }
}

TEST(Deck, PlaysAWholeTimesTableAndAListOfArticles) {
  DeckRows table;
  DeckRows articles;
  for (std::uint32_t row = 0; row < 144; ++row) {
    table.push_back({row, (row / 12 + 1) * (row % 12 + 1)});
    articles.push_back({row, row % 3});
  }
  for (const DeckRows& rows : {table, articles}) {
    const Deck deck = *Deck::make(rows);
    ASSERT_EQ(deck.most_pairs(), 144U);
    const Dealt dealt = deal_pairs(deck, 144, 1);
    expect_promise_kept(rows, dealt);
    Game game = *Game::start(dealt.board);
    autoplay(game, {make_bot("perfect", Seed{1}).value().get()}).value();
    EXPECT_EQ(game.view().players[0].slips, 0);
  }
}

TEST(Deck, DealsTheRowsAskedForAndCanDealEveryOther) {
  const Deck deck = *Deck::from_text({{"big", "grand"},
                                      {"tall", "grand"},
                                      {"big", "gros"},
                                      {"tall", "haut"},
                                      {"bread", "pain"},
                                      {"pain", "douleur"},
                                      {"big", "grand"}});
  std::set<std::size_t> seen;
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    for (const std::size_t row : deal_pairs(deck, 3, seed).rows) seen.insert(row);
    const std::vector<std::size_t> rows = deal_pairs(deck, 3, seed, {6, 5}).rows;
    EXPECT_EQ(std::count(rows.begin(), rows.end(), 6) + std::count(rows.begin(), rows.end(), 5), 4);
  }
  EXPECT_EQ(seen, (std::set<std::size_t>{0, 1, 2, 3, 4, 5}));
  EXPECT_EQ(deal_pairs(deck, 4, 42).rows, (std::vector<std::size_t>{5, 0, 2, 4, 5, 0, 4, 2}))
      << "A seed keeps its board.";
}

TEST(Deck, FindsABlockOfRowsThatAllFit) {
  DeckRows rows;
  for (std::uint32_t row = 0; row < 110; ++row)
    rows.push_back({row / 11, row % 11 < 10 ? row % 11 : 100 + row});
  EXPECT_EQ(Deck::make(rows).value().most_pairs(), 100U);
}

TEST(Deck, SaysHowManyPairsFit) {
  EXPECT_NE(Deck::make({}).error().message.find("0 pairs"), std::string::npos);
  const Deck deck = *Deck::make(DeckRows{{0, 0}, {1, 1}, {0, 0}});
  EXPECT_NE(deck.deal(*Grid::make(2, 3), Seed{1}).error().message.find("at most 2"),
            std::string::npos);
  EXPECT_EQ(code(deck.deal(*Grid::make(1, 3), Seed{1})), ErrorCode::bad_size);
  EXPECT_EQ(code(deck.deal(*Grid::make(2, 2), Seed{1}, std::vector<std::size_t>{3})),
            ErrorCode::bad_board);
  EXPECT_EQ(code(Deck::make(DeckRows(max_deck_rows + 1))), ErrorCode::bad_size);
}

}  // namespace
}  // namespace test
