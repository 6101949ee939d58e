// Fitting, tried on players who are not all the model. With MATCH_FULL_TRIAL set, these print the
// tables of docs/analysis.md.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <iomanip>
#include <iostream>
#include <map>
#include <random>

#include "support/games.hpp"

namespace test {
namespace {

const bool full_trial = std::getenv("MATCH_FULL_TRIAL") != nullptr;
const std::uint64_t trial_players = full_trial ? 400 : 160;

// Plays pairs by a law of forgetting of its own: `lasts` turns a draw from (0, 1) into the number
// of cards for which a sighting is held.
class OtherMemory final : public Bot {
 public:
  OtherMemory(double (*lasts)(double), Seed seed) : lasts_(lasts), random_(seed.value()) {}

  void observe(const Event& event) override {
    if (event.kind != Event::Kind::shown) return;
    const double draw = (static_cast<double>(random_() >> 12) + 0.5) * 0x1p-52;
    held_[event.cards[0].slot.index()] = {event.cards[0].face, ++turned_ + lasts_(draw)};
  }

  Action choose(const View& view) override {
    std::vector<Slot> unknown;
    std::map<Face, Slot> known;
    for (std::size_t at = 0; at < view.cards.size(); ++at) {
      if (view.cards[at].state != CardView::State::face_down) continue;
      const auto [face, until] = held_[at];
      if (until <= turned_) {
        unknown.emplace_back(at);
      } else if (view.turned.empty() ? !known.emplace(face, Slot{at}).second
                                     : face == view.turned[0].face) {
        return Action::pick(Slot{at});
      }
    }
    return Action::pick(unknown.at(random_() % unknown.size()));
  }

 private:
  double (*lasts_)(double);
  std::mt19937_64 random_;
  double turned_ = 0;
  std::map<std::size_t, std::pair<Face, double>> held_;
};

BotMaker other_memory(double (*lasts)(double)) {
  return [lasts](Seed seed) -> Result<std::unique_ptr<Bot>> {
    return std::unique_ptr<Bot>(std::make_unique<OtherMemory>(lasts, seed));
  };
}

MemoryEstimate measured(const BotMaker& player, std::uint64_t number) {
  std::vector<RecallTest> tests;
  int game = 0;
  for (const Seed seed : simulation_seeds(Seed{number}, 5)) {
    Record record = *Record::start(*Board::deal(4, game++ < 2 ? 4 : 6, seed));
    autoplay(record, {player(seed).value().get()}).value();
    for (const RecallTest& test : recall_tests(record)) tests.push_back(test);
  }
  return *estimate_memory(tests);
}

// Of the duels that were not tied, and of the solo games with fair lives.
struct Wins {
  double duels = 0, decided = 0, solos = 0, played = 0;
};

void play_fitted(const BotMaker& player, std::uint64_t number, Wins& wins) {
  const Memory fitted = measured(player, number).memory;
  const Grid grid = *Grid::make(4, 6);
  for (const std::size_t seat : {0U, 1U}) {
    std::vector<BotMaker> bots(2, bot_maker(fitted));
    bots[seat] = player;
    const auto seeds = simulation_seeds(Seed{1000 * (seat + 1) + number}, 10);
    const auto rows = *simulate(bots, seeds, {.grid = grid, .rules = {.players = 2}});
    for (std::size_t at = seat; at < rows.size(); at += 2) {
      wins.duels += rows[at].matches > 6 ? 1 : 0;
      wins.decided += rows[at].matches != 6 ? 1 : 0;
    }
  }
  if (!full_trial && number % 4 != 0) return;  // fair limits take most of the time
  Rules rules{.life_lost_on = LifeLostOn::slip};
  rules.lives = fair_limits(fitted, grid.size(), rules, 0.75)->lives;
  const auto seeds = simulation_seeds(Seed{3000 + number}, 20);
  const auto rows = *simulate({player}, seeds, {.grid = grid, .rules = rules});
  for (const SimulationRow& row : rows) {
    wins.solos += row.ending == Ending::won ? 1 : 0;
    ++wins.played;
  }
}

void expect_fitted(const char* name, const BotMaker& player, double most_duels, double least_solos,
                   double least_duels = 45) {
  Wins wins;
  for (std::uint64_t number = 0; number < trial_players; ++number)
    play_fitted(player, number, wins);
  const double duels = 100 * wins.duels / wins.decided;
  const double solos = 100 * wins.solos / wins.played;
  std::cout << std::setprecision(3) << name << ": duels " << duels << "%, solo " << solos << "%\n";
  const double margin = full_trial ? 0 : 6;  // about two standard errors of the quick trial
  EXPECT_GE(duels, least_duels - margin) << name;
  EXPECT_LE(duels, most_duels + margin) << name;
  EXPECT_GE(solos, least_solos - margin) << name;
  EXPECT_LE(solos, 82 + margin) << name;
}

TEST(FittingTrial, SuitsMemoriesThatFade) {
  expect_fitted("half-life 2", bot_maker(Memory{.half_life = 2}), 57, 68);
  expect_fitted("half-life 6", bot_maker(Memory{.half_life = 6}), 57, 68);
  expect_fitted("half-life 20", bot_maker(Memory{.half_life = 20}), 57, 68);
  expect_fitted("exponential", other_memory([](double draw) { return -6 * std::log2(draw); }), 57,
                68);
  expect_fitted("five cards back", other_memory([](double) { return 6.0; }), 57, 68);
}

TEST(FittingTrial, IsALittleHardOnAShorterCliff) {
  expect_fitted("four cards back", other_memory([](double) { return 5.0; }), 57, 65, 42);
}

TEST(FittingTrial, SuitsTheLevelsLessClosely) {
  for (const char* level : {"easy", "normal", "hard"})
    expect_fitted(level, bot_maker(level), 72, 55);
}

TEST(FittingTrial, FindsAHalfLifeFromFiveGames) {
  for (const double truth : {2.0, 6.0, 20.0}) {
    std::vector<double> medians;
    double held = 0;
    for (std::uint64_t number = 0; number < trial_players; ++number) {
      const MemoryEstimate estimate = measured(bot_maker(Memory{.half_life = truth}), number);
      medians.push_back(estimate.half_life);
      held += estimate.low <= truth && truth <= estimate.high ? 1 : 0;
    }
    std::sort(medians.begin(), medians.end());
    held /= static_cast<double>(trial_players);
    std::cout << truth << ": median " << medians[trial_players / 2] << ", held " << held << '\n';
    EXPECT_NEAR(medians[trial_players / 2] / truth, 1, 0.15);
    EXPECT_NEAR(held, 0.9, 0.08);
  }
}

// The share of games won with six lives, lost on slips, and with a glimpse after so many turns.
double wins_with_a_glimpse(std::optional<std::int64_t> after, bool of_all) {
  const Rules rules{.lives = 6, .life_lost_on = LifeLostOn::slip, .help_allowed = true};
  const auto seeds = simulation_seeds(Seed{1}, full_trial ? 20'000 : 500);
  double won = 0;
  for (const Seed seed : seeds) {
    Record record = *Record::start(*Board::deal(4, 4, seed), rules);
    const Game& game = record.game();
    MemoryBot bot({.half_life = 6}, seed);
    while (after && game.phase() != Phase::over && game.live_view().players[0].turns < *after) {
      for (const Event& event : record.apply(bot.choose(game.live_view())).events)
        bot.observe(event);
    }
    if (after && game.phase() != Phase::over) {
      const auto down = game.pickable();
      const std::span<const Slot> slots(down.begin(), of_all ? down.size() : 2);
      EXPECT_TRUE(record.apply(Action::glimpse(Reveal::until_put_away(), slots)));
    }
    autoplay(record, {&bot}).value();
    won += game.live_view().ending == Ending::won ? 1 : 0;
  }
  return won / static_cast<double>(seeds.size());
}

TEST(FittingTrial, AGlimpseDoesNotLowerWins) {
  const double without = wins_with_a_glimpse(std::nullopt, false);
  std::cout << "no glimpse: " << without << '\n';
  for (const std::int64_t after : {0, 3, 6, 9}) {
    for (const bool of_all : {true, false}) {
      const double with = wins_with_a_glimpse(after, of_all);
      std::cout << (of_all ? "all" : "two") << " after " << after << " turns: " << with << '\n';
      EXPECT_GE(with, without - (full_trial ? 0 : 0.03)) << after;
    }
  }
}

}  // namespace
}  // namespace test
