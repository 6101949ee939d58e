#include <match/autoplay.hpp>
#include <match/detail/telling.hpp>

#include <algorithm>
#include <span>
#include <string>
#include <utility>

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

  /// It has no branch, since a CPU cannot predict a match.
  std::int64_t fruitless(const View& view) {
    counted_from_ = std::exchange(matches_, view.groups_found) == view.groups_found ? counted_from_
                                                                                    : view.turns;
    return view.turns - counted_from_;
  }

 private:
  std::size_t matches_;
  std::int64_t counted_from_;
};

/// `target` takes the moves, and `game` is the game that they change.
template <class GameOrRecord>
Result<void> play_to_the_end(GameOrRecord& target, const Game& game, const std::vector<Bot*>& bots,
                             const AutoplayOptions& options) {
  const View& view = game.live_view();
  if (view.phase == Phase::over) return {};
  if (auto checked = check(view, bots, options); !checked) return checked;

  const auto tell = [all = std::span(bots)](const Event& event) {
    for (Bot* const bot : all) bot->observe(event);
  };
  Progress progress(view);
  for (const Event& event : game.preview_events()) tell(event);
  while (view.phase != Phase::over) {
    if (const std::int64_t fruitless = progress.fruitless(view);
        fruitless >= options.give_up_after) {
      return Error{ErrorCode::no_progress, "Autoplay gave up after " + std::to_string(fruitless) +
                                               " turns in a row without a match."};
    }
    // The time passes first, so that no deadline comes between a choice and its move.
    if (options.time_per_move > Duration{}) {
      detail::tell_all(game, target.advance(detail::later_by(view.now, options.time_per_move)),
                       tell);
      if (view.phase == Phase::over) break;
    }
    const Action action = bots[view.player]->choose(view);
    const Outcome outcome = target.apply(action);
    progress.count(action.kind());
    if (!outcome) return *outcome.error;
    detail::tell_all(game, outcome.events, tell);
  }
  return {};
}

}  // namespace

MATCH_FLATTEN Result<void> autoplay(Game& game, const std::vector<Bot*>& bots,
                                    const AutoplayOptions& options) {
  return play_to_the_end(game, game, bots, options);
}

Result<void> autoplay(Record& record, const std::vector<Bot*>& bots,
                      const AutoplayOptions& options) {
  return play_to_the_end(record, record.game(), bots, options);
}

}  // namespace match
