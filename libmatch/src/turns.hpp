// Where one turn ends and the next begins, in a game's events.
#pragma once

#include <match/event.hpp>

namespace match::detail {

/// Whether the event says how a turn came out.
constexpr bool decides_turn(Event::Kind kind) {
  using enum Event::Kind;
  return kind == matched || kind == missed || kind == passed || kind == turn_timed_out;
}

/// Whether a player may be able to pick a turn's first card from this event on.
constexpr bool begins_turn(Event::Kind kind) {
  using enum Event::Kind;
  return kind == hidden || kind == collected || kind == passed || kind == turn_timed_out ||
         kind == turn_changed || kind == preview_ended || kind == glimpse_ended || kind == reopened;
}

}  // namespace match::detail
