#include "support/games.hpp"

namespace test {
namespace {

constexpr auto never = std::nullopt;
using Rows = std::vector<PickReview>;

/// The rows with only what was seen when.
Rows sightings_in(const Record& record) {
  Rows rows = review_picks(record);
  for (PickReview& row : rows) {
    row.outcome.reset();
    row.partner_slot.reset();
  }
  return rows;
}

TEST(ReviewPicks, CountsFromWhenACardWasLastFaceUp) {
  Record record = *Record::start(board_of("ABCABC"), {.miss_reveal = Reveal::timed(2s)});
  for (const auto& [slot, time] :
       {std::pair(0, 1s), {1, 3s}, {2, 6s}, {3, 7s}, {0, 12s}, {3, 14s}}) {
    play(record, {pick(slot)}, time);
  }
  EXPECT_EQ(sightings_in(record),
            (Rows{{0, 0, 0, Slot{0}, Face{0}, 1s, 1s, 0, never, never, never, never},
                  {0, 1, 0, Slot{1}, Face{1}, 3s, 2s, 0, never, never, never, never},
                  {1, 0, 0, Slot{2}, Face{2}, 6s, 1s, 0, never, never, never, never},
                  {1, 1, 0, Slot{3}, Face{0}, 7s, 1s, 0, never, never, 2s, 1},
                  {2, 0, 0, Slot{0}, Face{0}, 12s, 3s, 1, 7s, 2, 3s, 1},
                  {2, 1, 0, Slot{3}, Face{0}, 14s, 2s, 1, 5s, 1, 0s, 0}}));
}

TEST(ReviewPicks, CardsPickedTogetherDoNotSeeEachOtherAndMatchedOnesAreNoPartners) {
  Record record = *Record::start(board_of("AAAA"), {.picking = Picking::together});
  play(record, {pick(0, 1)}, 2s);
  play(record, {pick(2, 3)}, 5s);
  for (const PickReview& row : review_picks(record)) {
    EXPECT_EQ(row.time_taken, row.turn == 0 ? 2s : 3s);
    EXPECT_EQ(row.time_since_partner_seen, never);
  }
}

TEST(ReviewPicks, APreviewIsASightingForAllAndAPeekForOne) {
  Record record = *Record::start(
      board_of("ABAB"), {.players = 2, .peek_allowed = true, .preview = Reveal::timed(3s)});
  play(record, {Action::peek()}, 4s);
  play(record, {pick(0), Action::pass()}, 5s);
  play(record, {pick(1)}, 9s);
  EXPECT_EQ(sightings_in(record), (Rows{{0, 0, 0, Slot{0}, Face{0}, 5s, 2s, 2, 1s, 0, 1s, 0},
                                        {1, 0, 1, Slot{1}, Face{1}, 9s, 4s, 1, 6s, 2, 6s, 2}}));
}

TEST(ReviewPicks, NameTheirTurnsOutcomeAndTheirPartnersSlot) {
  Record record = *Record::start(board_of("ABCABC"));
  play(record, {pick(0), pick(1), pick(0), Action::pass(), pick(3), pick(0), pick(2)});
  using Row = std::pair<std::optional<Kind>, std::optional<Slot>>;
  std::vector<Row> rows;
  for (const PickReview& row : review_picks(record))
    rows.emplace_back(row.outcome, row.partner_slot);
  EXPECT_EQ(rows, (std::vector<Row>{{Kind::missed, Slot{3}},
                                    {Kind::missed, {}},
                                    {Kind::passed, Slot{3}},
                                    {Kind::matched, Slot{0}},
                                    {Kind::matched, Slot{3}},
                                    {}}));
  EXPECT_EQ(review_turns(record).back().turn, 2);
}

}  // namespace
}  // namespace test
