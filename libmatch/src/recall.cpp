// Recall tests, and the half-life that they point to.
#include <match/fitting.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>
#include <optional>
#include <string>
#include <tuple>

#include "theory.hpp"
#include "turns.hpp"

namespace match {
namespace {

/// Follows a game of distinct pairs, counting time in cards turned up.
class RecallTester {
 public:
  explicit RecallTester(const Board& board)
      : board_(board), seen_(board.faces().size()), cards_left_(seen_.size()) {
    for (std::size_t index = 0; index < seen_.size(); ++index) ++never_seen_beside(Slot{index});
  }

  void follow(const Event& event) {
    using enum Event::Kind;
    if (event.kind == shown) pick(event);
    if (event.kind == previewed || event.kind == glimpsed) see(event.cards.front());
    if (event.kind == matched) cards_left_ -= 2;
    if (detail::decides_turn(event.kind)) ++turn_;
    if (detail::begins_turn(event.kind)) first_.reset();
  }

  std::vector<RecallTest> tests;

 private:
  void pick(const Event& event) {
    const Card card = event.cards.front();
    if (!first_) {
      first_ = card.face;
      // A new card's face was last seen on its partner.
      partner_seen_at_ = seen_[card.slot.index()] ? 0 : face_seen_at(card.face);
    } else if (partner_seen_at_ > 0 && cards_left_ > 2) {
      tests.push_back({event.player, now_ - partner_seen_at_,
                       std::max<std::int64_t>(2, never_seen_beside(card.slot) + 1),
                       card.face == *first_, turn_});
    }
    see(card);
  }

  void see(Card card) {
    if (!seen_[card.slot.index()]) --never_seen_beside(card.slot);
    seen_[card.slot.index()] = true;
    face_seen_at(card.face) = ++now_;
  }

  std::int64_t& never_seen_beside(Slot slot) { return never_seen_[board_.side_of(slot)]; }
  std::int64_t& face_seen_at(Face face) { return faces_seen_at_[static_cast<std::size_t>(face)]; }

  const Board& board_;
  std::vector<bool> seen_;
  std::array<std::int64_t, max_cards / 2> faces_seen_at_{};  // 0 for never
  std::array<std::int64_t, 2> never_seen_{};                 // by side
  std::size_t cards_left_;
  std::int64_t now_ = 0;
  std::int64_t turn_ = 0;
  std::optional<Face> first_;
  std::int64_t partner_seen_at_ = 0;  // 0 unless this turn is a test
};

// Standard deviations, in doublings of the half-life.
constexpr double between_games = 0.7;  // a person's good and bad games
constexpr double model_error = 0.2;    // what no number of tests takes away
constexpr double deviations_to_95 = 1.645;

// The belief is over log2 of the half-life, at even steps to 5 deviations each side of the prior.
constexpr double prior_deviation = 1.5;
constexpr std::size_t steps_each_side = 300;
constexpr double doublings_a_step = 5 * prior_deviation / steps_each_side;
using Belief = std::array<double, 2 * steps_each_side + 1>;

double doublings_at(double index) { return (index - steps_each_side) * doublings_a_step; }

double chance_of_missing(double half_life, double age, double choices) {
  const double ratio = half_life / age;
  const double forgotten = 1 / (1 + ratio * ratio);
  return forgotten * (1 - 1 / choices);
}

/// The doublings that have this share of the belief below it.
double percentile(const Belief& belief, double share) {
  double rest = share * std::accumulate(belief.begin(), belief.end(), 0.0);
  std::size_t index = 0;
  while (rest > belief[index]) rest -= belief[index++];
  return doublings_at(static_cast<double>(index) + rest / belief[index] - 0.5);
}

MemoryEstimate estimate_from(const Belief& belief, double expected, std::int64_t tests) {
  const double median = percentile(belief, 0.5);
  // The model's error counts as far as the tests have taken the place of the prior.
  const auto deviation_to = [&](double share) {
    const double measured = std::abs(percentile(belief, share) - median) / deviations_to_95;
    return std::hypot(measured,
                      model_error * std::max(0.0, 1 - std::pow(measured / prior_deviation, 2)));
  };
  const double below = deviation_to(0.05);
  const double above = deviation_to(0.95);
  // Rounded, so that the last bits of a platform's logarithm do not reach a bot's moves.
  const auto rounded = [](double number) { return std::round(number * 1000) / 1000; };
  const auto half_life = [&](double deviation) {
    return std::max(0.001, rounded(expected * std::exp2(median + deviation * deviations_to_95)));
  };
  const double spread = rounded(std::hypot(between_games, (below + above) / 2));
  return {half_life(0),
          half_life(-below),
          half_life(above),
          {.half_life = half_life(0), .spread = spread},
          tests};
}

}  // namespace

std::vector<RecallTest> recall_tests(const Record& record) {
  const View& view = record.game().live_view();
  if (!detail::gives_recall_tests(view)) return {};
  RecallTester tester(record.board());
  for (const Event& event : record.events()) {
    if (event.kind == Event::Kind::peeked) break;
    tester.follow(event);
  }
  return std::move(tester.tests);
}

double recall_chance(double half_life, double age, double choices) {
  const bool in_range = half_life > 0 && age >= 0 && choices >= 1;
  if (!in_range) return std::numeric_limits<double>::quiet_NaN();
  return age > 0 ? 1 - chance_of_missing(half_life, age, choices) : 1;
}

Result<MemoryEstimate> estimate_memory(std::span<const RecallTest> tests, double expected) {
  if (!(expected >= 0.1 && expected <= 1000)) {
    return Error{ErrorCode::bad_rules, "The half-life to expect is from 0.1 to 1,000 cards."};
  }
  std::map<std::tuple<std::int64_t, std::int64_t, bool>, double> counts;  // most tests repeat
  for (std::size_t index = 0; index < tests.size(); ++index) {
    const RecallTest& test = tests[index];
    if (test.age < 1 || test.choices < 2 || test.choices > static_cast<std::int64_t>(max_cards)) {
      return Error{ErrorCode::bad_rules, "The recall test at index " + std::to_string(index) +
                                             " needs an age of 1 or more, and 2 to " +
                                             std::to_string(max_cards) + " choices."};
    }
    if (test.player != tests.front().player) {
      return Error{ErrorCode::bad_rules,
                   "The recall tests are of more than one player. Keep one person's, and if that "
                   "person changed seats, set the player of them all to one number."};
    }
    ++counts[{test.age, test.choices, test.recalled}];
  }

  Belief belief;  // as logarithms at first, since the products would be too small
  for (std::size_t index = 0; index < belief.size(); ++index) {
    const double deviations = doublings_at(static_cast<double>(index)) / prior_deviation;
    const double half_life = expected * std::exp2(doublings_at(static_cast<double>(index)));
    belief[index] = -deviations * deviations / 2;
    for (const auto& [test, count] : counts) {
      const auto [age, choices, recalled] = test;
      const double miss =
          chance_of_missing(half_life, static_cast<double>(age), static_cast<double>(choices));
      belief[index] += count * std::log(recalled ? 1 - miss : miss);
    }
  }
  const double peak = *std::max_element(belief.begin(), belief.end());
  for (double& weight : belief) weight = std::exp(weight - peak);

  return estimate_from(belief, expected, std::ssize(tests));
}

}  // namespace match
