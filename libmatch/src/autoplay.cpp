#include <match/autoplay.hpp>

#include <algorithm>
#include <string>

#include "saturate.hpp"

namespace match {
namespace {

Result<void> check(const View& view, const std::vector<Bot*>& bots,
                   const AutoplayOptions& options) {
  if (bots.size() != view.rules.players || std::count(bots.begin(), bots.end(), nullptr) > 0) {
    return Error{ErrorCode::bad_rules, "Autoplay needs one bot for each player."};
  }
  if (options.give_up_after < 1) {
    return Error{ErrorCode::bad_rules, "Autoplay can give up after 1 turn at the soonest."};
  }
  if (options.time_per_move < Duration{}) {
    return Error{ErrorCode::bad_rules, "The time for a move cannot be negative."};
  }
  return {};
}

/// `target` takes the moves, and `game` is the game that they change.
template <class GameOrRecord>
Result<void> play_to_the_end(GameOrRecord& target, const Game& game, const std::vector<Bot*>& bots,
                             const AutoplayOptions& options) {
  const View& view = game.live_view();
  if (view.phase == Phase::over) return {};
  if (auto checked = check(view, bots, options); !checked) return checked;

  std::int64_t fruitless = 0;
  const auto tell = [&](const auto& events) {
    for (const Event& event : events) {
      using enum Event::Kind;
      if (event.kind == matched) fruitless = 0;
      if (event.kind == missed || event.kind == passed || event.kind == turn_timed_out ||
          event.kind == peeked)
        ++fruitless;
      for (Bot* const bot : bots) bot->observe(event);
    }
  };
  tell(game.preview_events());
  while (view.phase != Phase::over) {
    if (fruitless >= options.give_up_after) {
      return Error{ErrorCode::no_progress, "Autoplay gave up after " + std::to_string(fruitless) +
                                               " turns in a row without a match."};
    }
    // The time passes first, so that no deadline comes between a choice and its move.
    if (options.time_per_move > Duration{}) {
      tell(target.advance(detail::later_by(view.now, options.time_per_move)));
      if (view.phase == Phase::over) break;
    }
    const Outcome outcome = target.apply(bots[view.player]->choose(view));
    if (!outcome) return *outcome.error;
    tell(outcome.events);
  }
  return {};
}

}  // namespace

Result<void> autoplay(Game& game, const std::vector<Bot*>& bots, const AutoplayOptions& options) {
  return play_to_the_end(game, game, bots, options);
}

Result<void> autoplay(Record& record, const std::vector<Bot*>& bots,
                      const AutoplayOptions& options) {
  return play_to_the_end(record, record.game(), bots, options);
}

}  // namespace match
