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
      : random_(seed),
        rules_(seed % 3 == 0 ? some_rules(random_()) : some_rules_with_limits(random_)),
        record_(*Record::start(some_board(), rules_)) {
    follow(record_.game().preview_events());
  }

  /// Plays to the end, and a little beyond.
  void run(std::set<ErrorCode>& refusals, std::set<Ending>& endings) {
    for (int after_end = 0; after_end < 3 && !testing::Test::HasFailure();) {
      step(refusals);
      if (record_.game().phase() == Phase::over) ++after_end;
      if (below(24) == 0) check_saving();
      if (below(24) == 0) check_secrecy();
    }
    check_saving();
    check_review();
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
    if (dice < 18) return Action::restart_clock();
    if (dice < (view.phase == Phase::revealing ? 120U : 24U)) return Action::put_away();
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
    const Duration now =
        before.now + (below(40) == 0 ? 40s : 500ms * (static_cast<int>(below(6)) - 1));
    check_small_steps(now);

    Game only_time = record_.game();
    const Events deadlines = only_time.advance(now);
    const Outcome outcome = record_.apply(action, now);
    EXPECT_EQ(code(outcome), code(only_time.can_apply(action)));
    if (!outcome) {
      refusals.insert(outcome.error->code);
      EXPECT_TRUE(record_.game() == only_time && outcome.events == deadlines);
    }
    const View view = record_.game().view();
    if (outcome && action.kind() == Action::Kind::resign) {
      const auto* const told =
          std::find_if(outcome.events.begin(), outcome.events.end(),
                       [](const Event& event) { return event.kind == Kind::resigned; });
      ASSERT_NE(told, outcome.events.end());
      EXPECT_EQ(told->player, action.player().value_or(only_time.view().player));
    }
    follow(outcome.events);
    check_picks(view);
    check_hint(view);
    check_cards(before, view);
    check_counts(view);
    check_limits(view);
    attempts_.push_back({{action, now}, outcome, view});
  }

  /// A game depends on the times alone, and not on how often it is told them.
  void check_small_steps(Duration now) {
    Game at_once = record_.game();
    Game by_steps = at_once;
    const Events expected = at_once.advance(now);
    Events events;
    for (Duration time = by_steps.now(); time < now;) {
      time = std::min(now, time + 700ms);
      for (const Event& event : by_steps.advance(time)) events.push_back(event);
    }
    EXPECT_TRUE(by_steps == at_once && events == expected);
  }

  /// The lives that are gone are those that the review says were lost.
  void check_limits(const View& view) {
    std::map<std::size_t, std::int64_t> lost;
    const bool by_slip = rules_.lives && rules_.life_lost_on == LifeLostOn::slip;
    for (const Review& sums : by_slip ? review(record_) : std::vector<Review>{}) {
      lost.emplace(lost.size(), sums.slips);
    }
    bool anyone_in = false;
    for (std::size_t player = 0; player < view.players.size(); ++player) {
      const Stats& stats = view.players[player];
      const std::int64_t spent =
          (by_slip ? lost[player] : stats.misses) + stats.passes + stats.timeouts;
      EXPECT_EQ(stats.lives_left,
                rules_.lives ? std::optional(*rules_.lives - spent) : std::nullopt);
      EXPECT_EQ(stats.turns_left,
                rules_.turn_limit ? std::optional(*rules_.turn_limit - stats.turns) : std::nullopt);
      EXPECT_TRUE(stats.lives_left.value_or(0) >= 0 && stats.turns_left.value_or(0) >= 0);
      anyone_in |= !stats.out() && !stats.resigned;
    }
    EXPECT_TRUE(view.phase != Phase::picking || !view.players[view.player].out());
    EXPECT_FALSE(anyone_in &&
                 (view.ending == Ending::out_of_lives || view.ending == Ending::out_of_turns));
    EXPECT_TRUE(!view.turn_time_left ||
                (view.phase == Phase::picking && view.turn_time_left <= rules_.turn_time));
  }

  /// Keeps the picture that a client would build from events alone.
  void follow(std::span<const Event> events) {
    for (const Event& event : events) {
      EXPECT_EQ(counted_[Kind::ended], 0);
      EXPECT_GE(event.time, last_time_);
      last_time_ = event.time;
      ++counted_[event.kind];
      events_.push_back(event);
      knowledge_.observe(event);
      count_for_player(event, stats_[event.player]);
      if (event.kind == Kind::turn_changed) player_ = event.player;
      if (event.kind == Kind::preview_ended) states_.clear();
      for (const Card card : event.cards) {
        EXPECT_EQ(card.face, record_.board().faces()[card.slot.index()]);
        seen_.insert(card.slot);
        if (event.kind == Kind::shown || event.kind == Kind::previewed)
          states_[card.slot] = State::turned;
        if (event.kind == Kind::matched) states_[card.slot] = State::matched;
        if (event.kind == Kind::matched) matched_by_[card.slot] = event.player;
        if (event.kind == Kind::hidden) states_[card.slot] = State::face_down;
      }
    }
  }

  static void count_for_player(const Event& event, Stats& stats) {
    if (event.kind == Kind::resigned) stats.resigned = true;
    if (event.kind == Kind::matched) {
      ++stats.matches;
      if (stats.streak++ > 0) ++stats.streak_matches;
      stats.best_streak = std::max(stats.best_streak, stats.streak);
    } else if (event.kind == Kind::missed || event.kind == Kind::passed) {
      ++(event.kind == Kind::missed ? stats.misses : stats.passes);
      stats.streak = 0;
    } else if (event.kind == Kind::turn_timed_out) {
      ++stats.timeouts;
      stats.streak = 0;
    }
    stats.turns = stats.matches + stats.misses + stats.passes + stats.timeouts;
  }

  /// A card may be picked exactly when some accepted action begins with it and those named before.
  void check_picks(const View& view) {
    const Game& game = record_.game();
    const std::size_t wanted = view.rules.picking == Picking::together ? view.group_size : 1;
    std::vector<Slot> named;
    for (std::size_t left = below(wanted + 1); left > 0; --left) {
      named.emplace_back(below(view.cards.size() + 1));
    }
    std::vector<Slot> allowed;
    for (std::size_t index = 0; index <= view.cards.size(); ++index) {
      std::vector<Slot> turn = named;
      turn.emplace_back(index);
      for (const CardView& card : view.cards) {
        const bool free = !card.face && std::count(turn.begin(), turn.end(), card.slot) == 0;
        if (free && turn.size() < wanted) turn.push_back(card.slot);
      }
      const bool accepted = game.can_apply(Action::pick(turn)).has_value();
      EXPECT_EQ(game.can_pick(Slot{index}, named).has_value(), accepted);
      if (accepted) allowed.emplace_back(index);
    }
    const auto listed = game.pickable(named);
    EXPECT_EQ(std::vector(listed.begin(), listed.end()), allowed);
  }

  void check_hint(const View& view) {
    const Cards hint = record_.game().hint();
    EXPECT_TRUE(counted_[Kind::peeked] > 0 || hint == knowledge_.sure_match(view));
    std::vector<Slot> hinted;
    for (const Card card : hint) hinted.push_back(card.slot);
    if (hinted.empty()) return;
    Game game = record_.game();
    const std::size_t each = view.rules.picking == Picking::together ? hinted.size() : 1;
    for (std::size_t first = 0; first < hinted.size(); first += each) {
      play(game, {Action::pick(std::span(hinted).subspan(first, each))});
    }
    EXPECT_EQ(game.view().groups_found, view.groups_found + 1);
  }

  void check_review() {
    std::map<std::size_t, std::int64_t> matches;
    for (const TurnReview& turn : review_turns(record_)) {
      matches[turn.player] += turn.matched ? 1 : 0;
      EXPECT_LE(turn.began_at, turn.ended_at);
    }
    EXPECT_EQ(std::ssize(review_picks(record_)), counted_[Kind::shown]);
    const auto reviews = review(record_);
    for (std::size_t player = 0; player < reviews.size(); ++player) {
      EXPECT_EQ(reviews[player].turns, stats_[player].turns);
      EXPECT_EQ(reviews[player].slips, stats_[player].slips);
      EXPECT_EQ(matches[player], stats_[player].matches);
    }
  }

  void check_cards(const View& before, const View& view) {
    std::vector<std::size_t> remaining(view.remaining.size());
    for (const CardView& card : view.cards) {
      const Face face = record_.board().faces()[card.slot.index()];
      EXPECT_EQ(card.state, states_[card.slot]);
      EXPECT_EQ(card.face, card.state == State::face_down ? std::nullopt : std::optional(face));
      EXPECT_EQ(card.matched_by, matched_by_[card.slot]);
      if (card.state == State::matched) continue;
      EXPECT_NE(before.cards[card.slot.index()].state, State::matched);
      ++remaining[static_cast<std::size_t>(face)];
    }
    EXPECT_EQ(view.remaining, remaining);
  }

  void check_counts(const View& view) {
    Stats total;
    for (std::size_t player = 0; player < view.players.size(); ++player) {
      const Stats& stats = view.players[player];
      stats_[player].time_used = stats.time_used;  // which no event tells
      stats_[player].time_left = view.time_left;
      stats_[player].lives_left = stats.lives_left;
      stats_[player].turns_left = stats.turns_left;
      stats_[player].slips = stats.slips;  // which check_review holds to the review
      stats_[player].cleared = view.ending == Ending::won && player == view.player;
      EXPECT_EQ(stats, stats_[player]);
      total.turns += stats.turns;
      total.matches += stats.matches;
      total.time_used += stats.time_used;
    }
    EXPECT_EQ(view.turns, total.turns);
    EXPECT_EQ(view.turns, counted_[Kind::matched] + counted_[Kind::missed] +
                              counted_[Kind::passed] + counted_[Kind::turn_timed_out]);
    EXPECT_EQ(view.groups_found, static_cast<std::size_t>(total.matches));
    EXPECT_EQ(view.groups_found + view.groups_left, record_.board().groups());
    EXPECT_EQ(view.groups_left == 0, view.ending == Ending::won);
    // The last losing reveal may end on the very instant of the limit.
    EXPECT_TRUE(view.ending == Ending::timed_out
                    ? view.time_left == 0s
                    : view.time_left != 0s || view.players[view.player].out());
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
    const Record resampled = record_.resampled(Seed{random_()});
    EXPECT_TRUE(resampled.events() == events_ && resampled.game().view() == record_.game().view());
  }

  std::mt19937_64 random_;
  Rules rules_;
  Record record_;
  std::vector<Attempt> attempts_;
  std::vector<Event> events_;
  std::map<Kind, std::int64_t> counted_;
  std::map<Slot, State> states_;
  std::map<Slot, std::optional<std::size_t>> matched_by_;
  std::map<std::size_t, Stats> stats_;
  Knowledge knowledge_;
  std::set<Slot> seen_;
  std::size_t player_ = 0;
  Duration last_time_{};
};

TEST(RandomPlay, KeepsEveryInvariantUnderEveryRuleSet) {
  std::set<ErrorCode> refusals;
  std::set<Ending> endings;
  for (std::uint64_t seed = 0; seed < 2000 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    RandomPlay(seed).run(refusals, endings);
  }
  EXPECT_EQ(refusals.size(), 10U);  // every code that a move can get
  EXPECT_EQ(endings.size(), 5U);
}

}  // namespace
}  // namespace test
