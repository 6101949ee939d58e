// Whole games through the public API.
#include <match/match.hpp>

#include <cmath>
#include <stdexcept>

#include "peers.hpp"
#include "suite.hpp"

namespace bench {
namespace {

using benchmark::State;

/// Times a game from its start, with moves that a bot worked out beforehand.
void add_replay(Suite& suite, const std::string& name, int columns, match::Picking picking,
                match::Memory memory) {
  const match::Board board = *match::Board::deal(4, columns, match::Seed{1});
  match::Record record = *match::Record::start(board, {.picking = picking});
  match::MemoryBot bot(memory, match::Seed{1});
  match::autoplay(record, {&bot}).value();

  const std::int64_t turns = record.game().view().turns;
  suite.add_work({"game of " + std::to_string(board.grid().size()) + " in " +
                      std::to_string(turns) + " turns, " + name,
                  "turn", static_cast<double>(turns)});
  suite.add_contender(ours, [record](State& state) {
    for ([[maybe_unused]] auto iteration : state) {
      match::Game game = *match::Game::start(record.board(), record.rules());
      match::Duration now{};
      for (const match::Move& move : record.moves()) {
        const match::Outcome outcome = game.apply(move.action, ++now);
        benchmark::DoNotOptimize(&outcome);
      }
      if (game.phase() != match::Phase::over) throw std::logic_error("the game did not end");
    }
  });
}

constexpr int fading = 6;  // the half-life of the memory that is simulated

/// The loop that one would write for just this case: a fading memory, alone, with pairs turned one
/// at a time. It makes cheaper draws and counts no slip, so it is a bound and no peer.
class FadingLoop {
 public:
  FadingLoop(std::uint8_t cards, std::uint64_t seed) : words_(seed), left_(cards) {
    std::array<match::Face, 64> faces{};
    match::deal(std::span(faces.data(), cards), match::Seed{seed}).value();
    std::array<std::uint8_t, 32> last{};
    for (std::uint8_t slot = 0; slot < cards; ++slot)
      last[static_cast<std::size_t>(faces[slot])] ^= slot;
    for (std::uint8_t slot = 0; slot < cards; ++slot) {
      partner_[slot] = last[static_cast<std::size_t>(faces[slot])] ^ slot;
      in_play_[slot] = place_[slot] = slot;
    }
  }

  std::size_t play() {
    std::size_t turns = 0;
    for (std::size_t second = none; left_ > 0; ++turns) {
      // Only the last card turned can have completed a pair in mind.
      const bool knows = second != none && holds(second) && holds(partner_[second]);
      const std::size_t first = see(knows ? partner_[second] : guess(none));
      second = see(holds(partner_[first]) ? partner_[first] : guess(first));
      if (second != partner_[first]) continue;
      for (const std::size_t slot : {first, second}) {
        const std::uint8_t moved = in_play_[place_[slot]] = in_play_[--left_];
        place_[moved] = place_[slot];
      }
      second = none;
    }
    return turns;
  }

 private:
  static constexpr std::size_t none = 64;

  [[nodiscard]] bool holds(std::size_t slot) const { return now_ <= last_held_[slot]; }

  std::size_t guess(std::size_t up) {
    while (true) {
      const std::size_t slot = in_play_[((words_() >> 32) * left_) >> 32];
      if (!holds(slot) && slot != up) return slot;
    }
  }

  std::size_t see(std::size_t slot) {
    const float share = static_cast<float>(words_() >> 41 | 1) * 0x1p-23F;
    last_held_[slot] = ++now_ + static_cast<int>(float{fading} * std::sqrt(share / (1 - share)));
    return slot;
  }

  Wyrand words_;
  std::size_t left_;
  int now_ = 1;
  std::array<int, 64> last_held_{};
  std::array<std::uint8_t, 64> partner_{}, in_play_{}, place_{};
};

/// The turns of so many games, on the boards of the seeds from `first`.
double turns_simulated(const match::BotMaker& bot, int side, std::uint64_t first,
                       std::size_t games) {
  const auto seeds = match::simulation_seeds(match::Seed{first}, games);
  std::int64_t turns = 0;
  for (const auto& row : match::simulate({bot}, seeds, {*match::Grid::make(side, side)}).value()) {
    turns += row.turns;
  }
  return static_cast<double>(turns);
}

double turns_by_hand(int side, std::uint64_t first, std::size_t games) {
  std::size_t turns = 0;
  for (std::size_t game = 0; game < games; ++game) {
    turns += FadingLoop(static_cast<std::uint8_t>(side * side), first * games + game).play();
  }
  return static_cast<double>(turns);
}

void add_simulation(Suite& suite, int side, const std::string& name, const match::Memory& memory) {
  constexpr std::size_t games = 100;
  constexpr std::size_t sample = 5000;
  const auto add = [&suite](const std::string& contender, const auto& play) {
    suite.add_contender(contender, [play](State& state) {
      std::uint64_t run = 0;
      for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(play(++run));
    });
  };
  const auto plain = [memory](match::Seed seed) { return match::make_bot(memory, seed); };
  const double turns = turns_simulated(match::bot_maker(memory), side, 0, sample) / sample;
  const std::string work = "simulated game of " + std::to_string(side * side) + ", " + name;
  suite.add_work({work, "turn", turns * games});
  add(ours, [=](std::uint64_t run) {
    return turns_simulated(match::bot_maker(memory), side, run, games);
  });
  suite.add_work({work + ", through Game", "turn", turns * games});
  add(ours, [=](std::uint64_t run) { return turns_simulated(plain, side, run, games); });
  if (!memory.half_life) return;
  // A time means nothing unless the loop really plays.
  if (std::abs(turns_by_hand(side, 0, sample) / sample / turns - 1) > 0.02)
    throw std::logic_error("the loop plays another game");
  suite.add_work({work + ", by a bare loop", "turn", turns * games});
  add(ours, [=](std::uint64_t run) { return turns_by_hand(side, run, games); });
}

void add_fair_limits(Suite& suite, std::size_t cards, int half_life) {
  suite.add_work({"fair limits for " + std::to_string(cards) + " cards, half-life " +
                      std::to_string(half_life),
                  "answer"});
  suite.add_contender(ours, [=](State& state) {
    for ([[maybe_unused]] auto iteration : state) {
      benchmark::DoNotOptimize(match::fair_limits({.half_life = half_life}, cards).value());
    }
  });
}

}  // namespace

void add_games(Suite& suite) {
  using match::Picking;
  for (const int columns : {4, 16, 128}) {
    add_replay(suite, "one at a time", columns, Picking::one_at_a_time, match::levels::perfect);
  }
  add_replay(suite, "one at a time", 128, Picking::one_at_a_time, {.cards = 0});
  add_replay(suite, "together", 4, Picking::together, match::levels::perfect);
  for (const int side : {4, 8}) {
    add_simulation(suite, side, "perfect", match::levels::perfect);
    add_simulation(suite, side, "normal", match::levels::normal);
    add_simulation(suite, side, "half-life 6", {.half_life = fading});
  }
  add_fair_limits(suite, 24, fading);
  for (const int half_life : {2, 20}) add_fair_limits(suite, 64, half_life);
}

}  // namespace bench
