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

/// Counts the turns since the last match.
class Progress {
 public:
  explicit Progress(const View& view) : matches_(view.groups_found), counted_from_(view.turns) {}

  /// Moves that are not turns count too, or a bot could make them for ever.
  void count(Action::Kind kind) {
    using enum Action::Kind;
    if (kind == peek || kind == grant || kind == glimpse) --counted_from_;
  }

  std::int64_t fruitless(const View& view) {
    if (view.groups_found != matches_) *this = Progress(view);
    return view.turns - counted_from_;
  }

 private:
  std::size_t matches_;
  std::int64_t counted_from_;
};

void catch_up(const Game& /*game*/, const std::vector<Bot*>& /*bots*/) {}  // It has no history.

void catch_up(const Record& record, const std::vector<Bot*>& bots) {
  const std::vector<Event> history = record.events();
  for (Bot* const bot : bots) {
    for (std::size_t next = bot->events_observed().value_or(history.size()); next < history.size();
         ++next) {
      bot->observe(history[next]);
    }
  }
}

/// `view` is the live view of the game that takes the moves.
template <class GameOrRecord>
Result<void> play_to_the_end(GameOrRecord& game, const View& view, const std::vector<Bot*>& bots,
                             const AutoplayOptions& options) {
  if (view.phase == Phase::over) return {};
  if (auto checked = check(view, bots, options); !checked) return checked;

  const auto tell = [&bots](const Events& events) {
    for (const Event& event : events) {
      for (Bot* const bot : bots) bot->observe(event);
    }
  };
  catch_up(game, bots);
  tell(game.advance(view.now));
  Progress progress(view);
  for (std::uint64_t moves = 0; view.phase != Phase::over; ++moves) {
    if (const std::int64_t fruitless = progress.fruitless(view);
        fruitless >= options.give_up_after) {
      return Error{ErrorCode::no_progress, "Autoplay gave up after " + std::to_string(fruitless) +
                                               " turns in a row without a match."};
    }
    if (moves % 1024 == 0 && options.should_stop && options.should_stop()) {
      return Error{ErrorCode::no_progress, "Autoplay was stopped."};
    }
    // The time passes first, so that no deadline comes between a choice and its move.
    if (options.time_per_move > Duration{}) {
      tell(game.advance(detail::later_by(view.now, options.time_per_move)));
      if (view.phase == Phase::over) break;
    }
    const Action action = bots[view.player]->choose(view);
    const Outcome outcome = game.apply(action);
    progress.count(action.kind());
    if (!outcome) return *outcome.error;
    tell(outcome.events);
  }
  return {};
}

}  // namespace

Result<void> autoplay(Game& game, const std::vector<Bot*>& bots, const AutoplayOptions& options) {
  return play_to_the_end(game, game.live_view(), bots, options);
}

Result<void> autoplay(Record& record, const std::vector<Bot*>& bots,
                      const AutoplayOptions& options) {
  return play_to_the_end(record, record.game().live_view(), bots, options);
}

}  // namespace match
