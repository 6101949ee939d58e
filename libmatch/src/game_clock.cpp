// How time passes in a game: its deadlines and the turn's clock. What every move runs is in
// step.hpp.
#include <algorithm>

#include "saturate.hpp"
#include "step.hpp"

namespace match::detail {

void Step::set_time_left(Duration left) {
  seen_.time_left = left;
  for (Stats& player : seen_.players) player.time_left = left;
}

void Step::meet_deadline() {
  run_clock(*seen_.next_deadline);
  if (game_.reveal_ends_ == seen_.now) {
    end_reveal();
  } else if (seen_.turn_time_left == Duration{} && seen_.time_left != Duration{}) {
    time_out();
  } else {
    end(Ending::timed_out);
  }
  look_ahead();
}

void Step::wake_by(Duration time) {
  seen_.next_deadline = std::min(time, seen_.next_deadline.value_or(time));
}

/// The turn comes back to a player who timed out only once all players have. Its clock then waits,
/// which bounds the events of one call, and spares the lives of someone who has walked away.
void Step::mind_turn_clock() {
  if (seen_.glimpsing) return;  // The turn keeps the time that it had left.
  if (seen_.phase != Phase::picking || game_.idle_[seen_.player]) {
    seen_.turn_time_left.reset();
    return;
  }
  const Duration left = seen_.turn_time_left.value_or(*seen_.rules.turn_time);
  seen_.turn_time_left = left;
  if (left <= Duration::max() - seen_.now) wake_by(seen_.now + left);
}

void Step::restart_clock(std::size_t player) {
  game_.idle_ = {};
  tell(Event::Kind::clock_restarted).player = player;
}

}  // namespace match::detail
