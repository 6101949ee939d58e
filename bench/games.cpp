// Whole games through the public API.
#include <match/match.hpp>

#include <cmath>
#include <stdexcept>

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

/// The loop that one would write for just this case: a perfect memory, alone, one card at a time.
/// It has no rules to check and no events to tell. It turns unseen cards in order, which on a
/// shuffled board is as good as at random.
std::size_t turns_by_hand(std::span<match::Face> faces, match::Seed seed) {
  match::deal(faces, seed).value();
  const auto bit_of = [](match::Face face) { return std::uint64_t{1} << static_cast<int>(face); };
  std::uint64_t seen = 0;
  std::uint64_t first = 0;  // the face that is up, if one is
  std::size_t misses = 0;
  for (const match::Face face : faces) {  // without a branch, since none could be foreseen
    const std::uint64_t card = bit_of(face);
    misses += static_cast<std::size_t>(first != 0) & static_cast<std::size_t>(first != card);
    first = card & ~seen & (0 - static_cast<std::uint64_t>(first == 0));
    seen |= card;
  }
  return faces.size() / 2 + misses;
}

/// A time means nothing unless the peer really plays.
void check_by_hand(std::size_t cards) {
  constexpr std::uint64_t games = 20'000;
  std::vector<match::Face> faces(cards);
  std::size_t turns = 0;
  for (std::uint64_t seed = 0; seed < games; ++seed)
    turns += turns_by_hand(faces, match::Seed{seed});
  const double par = match::expected_turns(static_cast<std::int64_t>(cards / 2), {});
  if (std::abs(static_cast<double>(turns) / games - par) > 0.05) {
    throw std::logic_error("the loop by hand does not average par");
  }
}

void add_simulation(Suite& suite, int side) {
  const std::size_t cards = match::Grid::make(side, side)->size();
  check_by_hand(cards);
  suite.add_work({"bot's game of " + std::to_string(cards), "game"});
  suite.add_contender(ours, [side](State& state) {
    std::uint64_t seed = 0;
    for ([[maybe_unused]] auto iteration : state) {
      match::Game game = *match::Game::start(*match::Board::deal(side, side, match::Seed{++seed}));
      match::MemoryBot bot(match::levels::perfect, match::Seed{seed});
      match::autoplay(game, {&bot}).value();
    }
  });
  suite.add_contender("a loop by hand", [cards](State& state) {
    std::vector<match::Face> faces(cards);
    std::uint64_t seed = 0;
    for ([[maybe_unused]] auto iteration : state) {
      benchmark::DoNotOptimize(turns_by_hand(faces, match::Seed{++seed}));
    }
  });
}

void add_fair_limits(Suite& suite, int half_life) {
  suite.add_work({"fair limits for 64 cards, half-life " + std::to_string(half_life), "answer"});
  suite.add_contender(ours, [half_life](State& state) {
    for ([[maybe_unused]] auto iteration : state) {
      benchmark::DoNotOptimize(match::fair_limits({.half_life = half_life}, 64).value());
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
  for (const int side : {4, 8}) add_simulation(suite, side);
  for (const int half_life : {2, 20}) add_fair_limits(suite, half_life);
}

}  // namespace bench
