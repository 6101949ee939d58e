// One harness for every rule set: random moves, legal and not, with every invariant checked after
// each.
#include <algorithm>
#include <map>
#include <random>
#include <set>

#include "support/games.hpp"

namespace test {
namespace {

using State = CardView::State;

class RandomPlay {
 public:
  explicit RandomPlay(std::uint64_t seed)
      : random_(seed), record_(*Record::start(some_board(), some_rules(random_()))) {}

  /// Plays to the end, and a little beyond.
  void run(std::set<ErrorCode>& refusals, std::set<Ending>& endings) {
    for (int after_end = 0; after_end < 3 && !testing::Test::HasFailure();) {
      step(refusals);
      if (record_.game().phase() == Phase::over) ++after_end;
      if (below(24) == 0) check_saving();
      if (below(24) == 0) check_secrecy();
    }
    check_saving();
    EXPECT_EQ(counted_[Kind::ended], 1);
    endings.insert(record_.game().view().ending.value_or(Ending::won));
  }

 private:
  struct Attempt {
    Move move;
    Outcome outcome;
    View view;
  };

  std::size_t below(std::size_t bound) { return random_() % bound; }

  Board some_board() {
    const std::size_t group = 2 + below(3);
    Board dealt = *Board::deal(static_cast<int>(group), 1 + static_cast<int>(below(6)),
                               Seed{random_()}, group);
    if (below(3) != 0) return dealt;
    auto rows = dealt.to_rows();  // several groups of one face, and gaps between ids
    for (auto& row : rows) {
      for (Face& face : row) face = static_cast<Face>(static_cast<int>(face) / 2 * 3);
    }
    return *Board::from_rows(rows, group);
  }

  /// Mostly picks, often with a look at the board so that games get won.
  Action some_action(const View& view) {
    const std::size_t dice = below(200);
    if (dice < 1) return Action::resign();
    if (dice < 8) return Action::pass();
    if (dice < 14) return Action::peek();
    if (dice < (view.phase == Phase::revealing ? 120U : 20U)) return Action::put_away();
    std::size_t count = view.rules.picking == Picking::together ? view.group_size : 1;
    if (below(20) == 0) count = below(7);
    const auto& faces = record_.board().faces();
    const Face wanted = view.turned.empty() ? faces[below(faces.size())] : view.turned[0].face;
    std::vector<Slot> slots;
    for (const CardView& card : view.cards) {
      const bool helps = !card.face && faces[card.slot.index()] == wanted && dice % 3 != 0;
      if (helps && slots.size() < count) slots.push_back(card.slot);
    }
    while (slots.size() < count) slots.emplace_back(below(faces.size() + 1));
    return Action::pick(slots);
  }

  void step(std::set<ErrorCode>& refusals) {
    const View before = record_.game().view();
    Action action = some_action(before);
    if (below(8) == 0) action = action.by(below(before.players.size() + 1));
    const Duration now = before.now + 500ms * (static_cast<int>(below(6)) - 1);

    Game only_time = record_.game();
    const Events deadlines = only_time.advance(now);
    const Outcome outcome = record_.apply(action, now);
    EXPECT_EQ(code(outcome), code(only_time.can_apply(action)));
    if (!outcome) {
      refusals.insert(outcome.error->code);
      EXPECT_TRUE(record_.game() == only_time && outcome.events == deadlines);
    }
    const View view = record_.game().view();
    follow(outcome.events);
    check_cards(before, view);
    check_counts(view);
    attempts_.push_back({{action, now}, outcome, view});
  }

  /// Keeps the picture that a client would build from events alone.
  void follow(const Events& events) {
    for (const Event& event : events) {
      EXPECT_EQ(counted_[Kind::ended], 0);
      EXPECT_GE(event.time, last_time_);
      last_time_ = event.time;
      ++counted_[event.kind];
      events_.push_back(event);
      if (event.kind == Kind::turn_changed) player_ = event.player;
      for (const Card card : event.cards) {
        EXPECT_EQ(card.face, record_.board().faces()[card.slot.index()]);
        seen_.insert(card.slot);
        if (event.kind == Kind::shown) states_[card.slot] = State::turned;
        if (event.kind == Kind::matched) states_[card.slot] = State::matched;
        if (event.kind == Kind::hidden) states_[card.slot] = State::face_down;
      }
    }
  }

  void check_cards(const View& before, const View& view) {
    std::vector<std::size_t> remaining(view.remaining.size());
    for (const CardView& card : view.cards) {
      const Face face = record_.board().faces()[card.slot.index()];
      EXPECT_EQ(card.state, states_[card.slot]);
      EXPECT_EQ(card.face, card.state == State::face_down ? std::nullopt : std::optional(face));
      if (card.state == State::matched) continue;
      EXPECT_NE(before.cards[card.slot.index()].state, State::matched);
      ++remaining[static_cast<std::size_t>(face)];
    }
    EXPECT_EQ(view.remaining, remaining);
  }

  void check_counts(const View& view) {
    Stats total;
    for (const Stats& stats : view.players) {
      EXPECT_EQ(stats.turns, stats.matches + stats.misses + stats.passes);
      total.turns += stats.turns;
      total.matches += stats.matches;
      total.time_used += stats.time_used;
    }
    EXPECT_EQ(view.turns, total.turns);
    EXPECT_EQ(view.turns,
              counted_[Kind::matched] + counted_[Kind::missed] + counted_[Kind::passed]);
    EXPECT_EQ(view.groups_found, static_cast<std::size_t>(total.matches));
    EXPECT_EQ(view.groups_found + view.groups_left, record_.board().groups());
    EXPECT_EQ(view.groups_left == 0, view.ending == Ending::won);
    EXPECT_EQ(view.time_left == 0s, view.ending == Ending::timed_out);
    EXPECT_EQ(view.time_used, total.time_used);
    EXPECT_EQ(view.player, player_);
    EXPECT_TRUE(view.ending || !view.players[view.player].resigned);
    EXPECT_GT(view.next_deadline.value_or(Duration::max()), view.now);
  }

  void check_saving() {
    const auto loaded = Record::load(*record_.save());
    ASSERT_TRUE(loaded) << loaded.error().message;
    EXPECT_TRUE(*loaded == record_) << *record_.save();
    EXPECT_TRUE(loaded->events() == events_) << *record_.save();
  }

  /// The same attempts on a board with its unseen cards rearranged must go exactly the same way.
  void check_secrecy() {
    std::vector<Face> faces = record_.board().faces();
    std::vector<std::size_t> unseen;
    for (std::size_t index = 0; index < faces.size(); ++index) {
      if (!seen_.contains(Slot{index})) unseen.push_back(index);
    }
    for (const std::size_t index : unseen)
      std::swap(faces[index], faces[unseen[below(unseen.size())]]);
    const Grid grid = record_.board().grid();
    Game twin = *Game::start(
        *Board::from_faces(grid.rows(), grid.columns(), faces, record_.board().group_size()),
        record_.rules());
    for (const auto& [move, outcome, view] : attempts_) {
      const Outcome same = twin.apply(move.action, move.time);
      ASSERT_TRUE(same.events == outcome.events && same.error == outcome.error);
      ASSERT_TRUE(twin.view() == view);
    }
  }

  std::mt19937_64 random_;
  Record record_;
  std::vector<Attempt> attempts_;
  std::vector<Event> events_;
  std::map<Kind, std::int64_t> counted_;
  std::map<Slot, State> states_;
  std::set<Slot> seen_;
  std::size_t player_ = 0;
  Duration last_time_{};
};

TEST(RandomPlay, KeepsEveryInvariantUnderEveryRuleSet) {
  std::set<ErrorCode> refusals;
  std::set<Ending> endings;
  for (std::uint64_t seed = 0; seed < 1000 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    RandomPlay(seed).run(refusals, endings);
  }
  EXPECT_EQ(refusals.size(), 9U);  // every code that a move can get
  EXPECT_EQ(endings.size(), 3U);
}

}  // namespace
}  // namespace test
