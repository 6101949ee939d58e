// A study of fitting, on players who are not all the model. It prints the tables of
// docs/analysis.md.
#include <match/match.hpp>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <map>
#include <random>

namespace {

using namespace match;

constexpr std::uint64_t players = 400;

std::string percent(double part, double whole) {
  return std::to_string(std::lround(100 * part / whole)) + '%';
}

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

/// From games of 24 cards, after the first `small` of 16.
MemoryEstimate measured(const BotMaker& player, std::uint64_t number, std::size_t games,
                        int small) {
  std::vector<RecallTest> tests;
  int game = 0;
  for (const Seed seed : simulation_seeds(Seed{number}, games)) {
    Record record = *Record::start(*Board::deal(4, game++ < small ? 4 : 6, seed));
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
  const Memory fitted = measured(player, number, 5, 2).memory;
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
  Rules rules{.life_lost_on = LifeLostOn::slip};
  rules.lives = fair_limits(fitted, grid.size(), rules, 0.75)->lives;
  const auto seeds = simulation_seeds(Seed{3000 + number}, 20);
  const auto rows = *simulate({player}, seeds, {.grid = grid, .rules = rules});
  for (const SimulationRow& row : rows) {
    wins.solos += row.ending == Ending::won ? 1 : 0;
    ++wins.played;
  }
}

void print_wins(const char* name, const BotMaker& player) {
  Wins wins;
  for (std::uint64_t number = 0; number < players; ++number) play_fitted(player, number, wins);
  std::cout << "| " << name << " | " << percent(wins.duels, wins.decided) << " | "
            << percent(wins.solos, wins.played) << " |\n";
}

void print_intervals(double truth) {
  std::cout << "| " << truth << " |";
  for (const std::size_t games : {5U, 50U, 200U}) {
    std::vector<double> medians;
    double held = 0;
    for (std::uint64_t number = 0; number < players; ++number) {
      const MemoryEstimate estimate =
          measured(bot_maker(Memory{.half_life = truth}), number, games, 0);
      medians.push_back(estimate.half_life);
      held += estimate.low <= truth && truth <= estimate.high ? 1 : 0;
    }
    std::sort(medians.begin(), medians.end());
    std::cout << ' ' << std::round(medians[players / 2] * 10) / 10 << ", " << percent(held, players)
              << " |";
  }
  std::cout << '\n';
}

// The share of games won with six lives, lost on slips, and with a glimpse after so many turns.
std::string wins_with_a_glimpse(std::optional<std::int64_t> after, bool of_all) {
  const Rules rules{.lives = 6, .life_lost_on = LifeLostOn::slip, .help_allowed = true};
  const auto seeds = simulation_seeds(Seed{1}, 20'000);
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
      record.apply(Action::glimpse(Reveal::until_put_away(), slots));
    }
    autoplay(record, {&bot}).value();
    won += game.live_view().ending == Ending::won ? 1 : 0;
  }
  return percent(won, static_cast<double>(seeds.size()));
}

}  // namespace

int main() {
  std::cout << "| Player | Wins, of the duels not tied | Wins alone |\n|---|--:|--:|\n";
  print_wins("Half-life 2", bot_maker(Memory{.half_life = 2}));
  print_wins("Half-life 6", bot_maker(Memory{.half_life = 6}));
  print_wins("Half-life 6, with a spread of 0.7", bot_maker(Memory{.half_life = 6, .spread = 0.7}));
  print_wins("Half-life 20", bot_maker(Memory{.half_life = 20}));
  print_wins("Exponential decay, halving in 6 cards",
             other_memory([](double draw) { return -6 * std::log2(draw); }));
  print_wins("Holds every card up to age 5, and none older",
             other_memory([](double) { return 6.0; }));
  print_wins("The same up to age 4", other_memory([](double) { return 5.0; }));
  for (const char* level : {"easy", "normal", "hard"}) print_wins(level, bot_maker(level));

  std::cout << "\n| Half-life | After 5 games | After 50 | After 200 |\n|--:|--:|--:|--:|\n";
  for (const double truth : {2.0, 6.0, 12.0, 20.0}) print_intervals(truth);

  std::cout << "\nWins with no glimpse: " << wins_with_a_glimpse(std::nullopt, false) << '\n';
  for (const std::int64_t after : {0, 3, 6, 9}) {
    std::cout << "With one after " << after
              << " turns, of two cards and of all: " << wins_with_a_glimpse(after, false) << ", "
              << wins_with_a_glimpse(after, true) << '\n';
  }
}
