// Whole games through the public API.
#include <match/match.hpp>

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

void add_simulation(Suite& suite) {
  suite.add_work({"deal and bot play at 4 x 4", "game"});
  suite.add_contender(ours, [](State& state) {
    std::uint64_t seed = 0;
    for ([[maybe_unused]] auto iteration : state) {
      match::Game game = *match::Game::start(*match::Board::deal(4, 4, match::Seed{++seed}));
      match::MemoryBot bot(match::levels::perfect, match::Seed{seed});
      match::autoplay(game, {&bot}).value();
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
  add_simulation(suite);
}

}  // namespace bench
