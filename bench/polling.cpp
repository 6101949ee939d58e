// What a game engine pays each frame to ask the C library for new events.
#include <match/match.h>

#include <array>
#include <memory>
#include <stdexcept>

#include "suite.hpp"

namespace bench {
namespace {

void check(std::int32_t error) {
  if (error != MATCH_OK) throw std::logic_error(match_error_message());
}

/// Reads the last two events of a game that has had so many passes.
void poll(benchmark::State& state, std::size_t passes) {
  match_game* game = nullptr;
  check(match_start(4, 4, 1, 2, nullptr, 0, &game));
  const std::unique_ptr<match_game, void (*)(match_game*)> owner(game, match_free);
  for (std::size_t n = 0; n < passes; ++n)
    check(match_apply(game, MATCH_ACTION_PASS, -1, nullptr, 0, 0));
  std::array<match_event, 2> events{};
  std::size_t count = 0;
  for ([[maybe_unused]] auto iteration : state) {
    check(match_get_events(game, passes - 2, events.data(), sizeof(match_event), events.size(),
                           &count));
  }
}

}  // namespace

void add_polling(Suite& suite) {
  suite.add_work({"poll from C after 100,000 events", "poll"});
  suite.add_contender(ours, [](benchmark::State& state) { poll(state, 100'000); });
  suite.add_contender("after 10 events", [](benchmark::State& state) { poll(state, 10); });
}

}  // namespace bench
