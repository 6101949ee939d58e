// One harness for every rule set: random moves, legal and not, with every invariant checked after
// each.
#include <algorithm>
#include <map>
#include <random>
#include <set>

#include "spectator.hpp"
#include "support/games.hpp"

namespace test {
namespace {

class RandomPlay {
 public:
  explicit RandomPlay(std::uint64_t seed)
      : random_(seed),
        board_(some_board(random_)),
        rules_(with_some_face_up(
            seed % 3 == 0 ? some_rules(random_()) : some_rules_with_limits(random_), board_,
            random_)),
        record_(*Record::start(board_, rules_)) {
    check_saving();
  }

  /// Plays to the end, and a little beyond.
  void run(std::set<ErrorCode>& refusals, std::set<Ending>& endings) {
    for (int after_end = 0; (after_end < 3 || record_.game().phase() != Phase::over) &&
                            !testing::Test::HasFailure();) {
      step(refusals);
      if (record_.game().phase() == Phase::over) ++after_end;
      if (below(24) == 0) check_saving();
      if (below(24) == 0) check_secrecy();
    }
    check_saving();
    check_review();
    EXPECT_EQ(spectator_.counted[Kind::ended], spectator_.counted[Kind::reopened] + 1);
    endings.insert(record_.game().view().ending.value_or(Ending::won));
  }

 private:
  struct Attempt {
    Move move;
    Outcome outcome;
    View view;
  };

  std::size_t below(std::size_t bound) { return random_() % bound; }

  static bool is_free(const CardView& card) {
    return card.state == CardView::State::face_down || card.state == CardView::State::open;
  }

  /// Mostly picks, often with a look at the board so that games get won.
  Action some_action(const View& view) {
    const std::size_t dice = below(200);
    if (dice < 1) return Action::resign();
    if (dice < 8) return Action::pass();
    if (dice < 14) return Action::peek();
    if (dice < 18) return Action::restart_clock();
    if (dice < 22 || (view.ending && dice < 100)) return some_help(view);
    if (dice < (view.phase == Phase::revealing ? 120U : 28U)) return Action::put_away();
    std::size_t count = view.rules.picking == Picking::together ? view.group_size : 1;
    if (below(20) == 0) count = below(7);
    const auto& faces = record_.board().faces();
    const Face wanted = view.turned.empty() ? faces[below(faces.size())] : view.turned[0].face;
    std::vector<Slot> slots;
    for (const CardView& card : view.cards) {
      const bool helps = is_free(card) && faces[card.slot.index()] == wanted && dice % 3 != 0;
      if (helps && slots.size() < count) slots.push_back(card.slot);
    }
    while (slots.size() < count) slots.emplace_back(below(faces.size() + 1));
    return Action::pick(slots);
  }

  Action some_help(const View& view) {
    const auto amount = [this] { return static_cast<std::int64_t>(below(2)); };
    if (below(12) == 0) return Action::close();
    if (view.ending || below(2) == 0) return Action::grant({5s * amount(), amount(), amount()});
    const Reveal length = below(2) == 0 ? Reveal::timed(2s) : Reveal::until_put_away();
    if (below(3) == 0) return Action::glimpse(length);
    return Action::glimpse(length,
                           {Slot{below(view.cards.size())}, Slot{below(view.cards.size() + 1)}});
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
    for (const Event& event : outcome.events) spectator_.follow(event);
    if (outcome) {
      Grant& sum = granted_[action.player().value_or(only_time.view().player)];
      sum.lives += action.granted().lives;
      sum.turns += action.granted().turns;
    }
    check_picks(view);
    check_hint(view);
    check_board(view);
    spectator_.check_cards(before, view);
    spectator_.check_counts(view);
    check_limits(view);
    attempts_.push_back({{action, now}, outcome, view});
  }

  /// A game depends on the times alone, and not on how often it is told them.
  void check_small_steps(Duration now) {
    Game at_once = record_.game();
    Game by_steps = at_once;
    const Events expected = at_once.advance(now);
    Events events = by_steps.advance({});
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
      const Grant granted = granted_[player];
      EXPECT_EQ(spectator_.lives_lost[player], rules_.lives ? spent : 0);
      EXPECT_EQ(stats.lives_left,
                rules_.lives ? std::optional(*rules_.lives + granted.lives - spent) : std::nullopt);
      EXPECT_EQ(stats.turns_left,
                rules_.turn_limit ? std::optional(*rules_.turn_limit + granted.turns - stats.turns)
                                  : std::nullopt);
      EXPECT_TRUE(stats.lives_left.value_or(0) >= 0 && stats.turns_left.value_or(0) >= 0);
      anyone_in |= !stats.out() && !stats.resigned;
    }
    EXPECT_TRUE(view.phase != Phase::picking || !view.players[view.player].out());
    EXPECT_FALSE(anyone_in &&
                 (view.ending == Ending::out_of_lives || view.ending == Ending::out_of_turns));
    EXPECT_TRUE(!view.turn_time_left || ((view.phase == Phase::picking || view.glimpsing) &&
                                         view.turn_time_left <= rules_.turn_time));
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
        const bool free =
            is_free(card) && std::none_of(turn.begin(), turn.end(), [&](Slot slot) {
              return slot == card.slot || (view.sides && board_.side_of(slot) == card.side);
            });
        if (free && turn.size() < wanted) turn.push_back(card.slot);
      }
      const bool accepted = game.can_apply(Action::pick(turn)).has_value();
      EXPECT_EQ(game.can_pick(Slot{index}, named).has_value(), accepted);
      if (accepted) allowed.emplace_back(index);
    }
    const auto listed = game.pickable(named);
    EXPECT_EQ(std::vector(listed.begin(), listed.end()), allowed);
  }

  /// The board is shut, but for the player who has just peeked and once no grant can be accepted.
  void check_board(const View& view) {
    const auto is_news = [](const Event& event) {
      return event.kind == Kind::peeked || event.kind == Kind::turn_changed ||
             event.kind == Kind::ended;
    };
    const auto last = std::find_if(spectator_.events.rbegin(), spectator_.events.rend(), is_news);
    const bool peeking = last != spectator_.events.rend() && last->kind == Kind::peeked &&
                         record_.moves().back().action.kind() == Action::Kind::peek;
    const Grant all{view.time_left ? 1s : 0s, rules_.lives ? 1 : 0, rules_.turn_limit ? 1 : 0};
    bool reopens = false;
    for (std::size_t player = 0; view.ending && player < view.players.size(); ++player) {
      reopens |= record_.game().can_apply(Action::grant(all).by(player)).has_value();
    }
    EXPECT_EQ(view.can_reopen, reopens);
    EXPECT_EQ(record_.game().board().has_value(), peeking || (view.ending && !reopens));
  }

  void check_hint(const View& view) {
    const Cards hint = record_.game().hint();
    EXPECT_TRUE(spectator_.counted[Kind::peeked] > 0 ||
                hint == spectator_.knowledge.sure_match(view));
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
    EXPECT_EQ(std::ssize(review_picks(record_)), spectator_.counted[Kind::shown]);
    const auto reviews = review(record_);
    for (std::size_t player = 0; player < reviews.size(); ++player) {
      EXPECT_EQ(reviews[player].turns, spectator_.stats[player].turns);
      EXPECT_EQ(reviews[player].slips, spectator_.stats[player].slips);
      EXPECT_EQ(matches[player], spectator_.stats[player].matches);
    }
  }

  void check_saving() {
    const auto loaded = Record::load(*record_.save());
    ASSERT_TRUE(loaded) << loaded.error().message;
    EXPECT_TRUE(*loaded == record_) << *record_.save();
    EXPECT_TRUE(loaded->events() == spectator_.events) << *record_.save();
  }

  /// The same attempts on a board with its unseen cards rearranged must go exactly the same way.
  void check_secrecy() {
    std::vector<Face> faces = board_.faces();
    std::vector<std::size_t> unseen;
    for (std::size_t index = 0; index < faces.size(); ++index) {
      if (!spectator_.knowledge.face_at(Slot{index})) unseen.push_back(index);
    }
    for (const std::size_t index : unseen) {
      const std::size_t other = unseen[below(unseen.size())];
      if (board_.side_of(Slot{index}) == board_.side_of(Slot{other}))
        std::swap(faces[index], faces[other]);
    }
    Game twin = *Game::start(
        *Board::from_faces(record_.board().grid(), faces, board_.group_size(), board_.sides()),
        record_.rules());
    for (const auto& [move, outcome, view] : attempts_) {
      const Outcome same = twin.apply(move.action, move.time);
      ASSERT_TRUE(same.events == outcome.events && same.error == outcome.error);
      ASSERT_TRUE(twin.view() == view);
    }
    const Record resampled = record_.resampled(Seed{random_()});
    EXPECT_TRUE(resampled.events() == spectator_.events &&
                resampled.game().view() == record_.game().view());
    EXPECT_TRUE(record_.game().board() || review_turns(resampled) == review_turns(record_));
  }

  std::mt19937_64 random_;
  Board board_;
  Rules rules_;
  Record record_;
  Spectator spectator_{record_.board()};
  std::vector<Attempt> attempts_;
  std::map<std::size_t, Grant> granted_;
};

void play_seeds(std::uint64_t first, std::uint64_t end) {
  std::set<ErrorCode> refusals;
  std::set<Ending> endings;
  for (std::uint64_t seed = first; seed < end && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    RandomPlay(seed).run(refusals, endings);
  }
  EXPECT_EQ(refusals.size(), 13U);  // every code that a move can get
  EXPECT_EQ(endings.size(), 5U);
}

TEST(RandomPlay, KeepsEveryInvariantUnderEveryRuleSet) { play_seeds(0, 400); }
TEST(RandomPlayAtLength, KeepsEveryInvariantUnderEveryRuleSet) { play_seeds(400, 2500); }

}  // namespace
}  // namespace test
