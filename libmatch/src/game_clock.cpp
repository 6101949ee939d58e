// How time passes in a game: its deadlines and the turn's clock.
#include <algorithm>

#include "saturate.hpp"
#include "step.hpp"

namespace match::detail {

void Step::advance(Duration now) {
  if (state_.opening == Opening::untold) tell_opening();
  meet_deadlines_until(now);
  if (now > seen_.now && seen_.phase != Phase::over) run_clock(now);
}

void Step::meet_deadlines_until(Duration time) {
  while (seen_.next_deadline && *seen_.next_deadline <= time) {
    run_clock(*seen_.next_deadline);
    if (state_.showing_ends == seen_.now) {
      end_showing();
    } else if (seen_.turn_time_left == Duration{} && seen_.time_left != Duration{}) {
      time_out();
    } else {
      end(Ending::timed_out);
    }
    set_next_deadline();
  }
}

bool Step::clock_runs() const {
  return state_.stage == Stage::picking ||
         (state_.stage == Stage::reveal && !seen_.rules.reveal_pauses_clock);
}

void Step::run_clock(Duration until) {
  const Duration passed = until - seen_.now;
  seen_.now = until;
  if (!clock_runs()) return;
  seen_.time_used += passed;
  stats().time_used += passed;
  if (seen_.time_left) set_time_left(*seen_.time_left - passed);
  if (seen_.turn_time_left) *seen_.turn_time_left -= passed;
}

void Step::set_time_left(Duration left) {
  seen_.time_left = left;
  for (Stats& player : seen_.players) player.time_left = left;
}

/// The length may be negative. It does nothing without a time limit.
void Step::add_time(Duration length) {
  if (!seen_.time_left) return;
  set_time_left(length < Duration{} ? std::max(*seen_.time_left + length, Duration{})
                                    : later_by(*seen_.time_left, length));
}

/// The turn comes back to a player who timed out only once all players have. Its clock then waits,
/// which bounds the events of one call, and spares the lives of someone who has walked away.
void Step::set_turn_clock() {
  if (state_.stage == Stage::glimpse) return;  // The turn keeps the time that it had left.
  if (state_.stage != Stage::picking || state_.timed_out[seen_.player]) {
    seen_.turn_time_left.reset();
  } else if (!seen_.turn_time_left) {
    seen_.turn_time_left = seen_.rules.turn_time;
  }
}

void Step::set_next_deadline() {
  if (seen_.rules.turn_time) set_turn_clock();
  seen_.next_deadline = state_.showing_ends;
  if (!clock_runs()) return;
  const auto no_later_than = [this](Duration time) {
    seen_.next_deadline = std::min(time, seen_.next_deadline.value_or(time));
  };
  if (seen_.time_left) no_later_than(later_by(seen_.now, *seen_.time_left));
  if (seen_.turn_time_left && *seen_.turn_time_left <= Duration::max() - seen_.now) {
    no_later_than(seen_.now + *seen_.turn_time_left);
  }
}

void Step::restart_clock(std::size_t player) {
  state_.timed_out.reset();
  tell(Event::Kind::clock_restarted).player = player;
}

}  // namespace match::detail
