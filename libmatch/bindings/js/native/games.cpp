// The exports for games. src/native.d.ts declares the same for TypeScript.
#include <emscripten/bind.h>

#include <array>
#include <memory>
#include <utility>

#include "from_js.hpp"
#include "guarded.hpp"
#include "to_js.hpp"
#include "watched_game.hpp"

namespace binding {
namespace {

val handle_of(match::Result<match::Record> record) {
  if (!record) return failure(record.error());
  return success(val(std::make_unique<WatchedGame>(std::move(*record))));
}

val start(const val& board, const val& rules) {
  auto cards = board_from(board);
  if (!cards) return failure(cards.error());
  const auto known = rules_from(rules);
  if (!known) return failure(known.error());
  return handle_of(match::Record::start(std::move(*cards), *known));
}

val load(const val& text) { return handle_of(match::Record::load(text_from(text))); }

/// For a client, the action names its seat.
val apply(WatchedGame& game, const val& action, double now, bool from_client) {
  const auto known = action_from(action);
  if (!known) return failure(known.error());
  const std::size_t earlier = game.events().size();
  const auto made =
      game.apply(*known, duration_from(now), from_client ? known->player() : std::nullopt);
  return success(Object()
                     .with("events", game.events().subspan(earlier))
                     .with("error", made ? val::null() : to_js(made.error())));
}

val can_apply(const WatchedGame& game, const val& action) {
  const auto known = action_from(action);
  return known ? success(to_js(game.record().game().can_apply(*known).has_value()))
               : failure(known.error());
}

val advance(WatchedGame& game, double now) {
  const std::size_t earlier = game.events().size();
  game.advance(duration_from(now));
  return to_js(game.events().subspan(earlier));
}

/// `notes` holds pairs of a key and a value.
val save(WatchedGame& game, const val& notes) {
  game.notes().clear();
  for (auto index = notes["length"].as<unsigned>(); index-- > 0;) {
    game.notes()[text_from(notes[index][0])] = text_from(notes[index][1]);
  }
  return result_of(game.record().save());
}

val bot_action(WatchedGame& game, const val& bot, const val& seed) {
  return result_of(game.bot_action(bot_from(bot), seed_from(seed)));
}

val hint(const WatchedGame& game) { return to_js(game.record().game().hint()); }
val events(const WatchedGame& game) { return to_js(game.events()); }
val view(const WatchedGame& game) { return to_js(game.view()); }
val board(const WatchedGame& game) { return to_js(game.record().board()); }
val moves(const WatchedGame& game) { return to_js(game.record().moves()); }
val review(const WatchedGame& game) { return to_js(match::review(game.record())); }
val review_turns(const WatchedGame& game) { return to_js(match::review_turns(game.record())); }
val review_picks(const WatchedGame& game) { return to_js(match::review_picks(game.record())); }
val recall_tests(const WatchedGame& game) { return to_js(match::recall_tests(game.record())); }
val view_text(const WatchedGame& game) { return to_js(game.view().to_text()); }
val par_chances(const WatchedGame& game) { return to_js(match::par_distribution(game.record())); }

val resampled(const WatchedGame& game, const val& seed) {
  return handle_of(game.record().resampled(seed_from(seed)));
}

val pickable(const WatchedGame& game, const val& named) {
  return to_js(game.record().game().pickable(slots_from(named)));
}

val copies(const WatchedGame& game, const val& seed) {
  return to_js(game.record().board().copies(seed_from(seed)));
}

/// As in a URL, since a note can hold any bytes, and `to_js` takes only some.
val percent_encoded(std::string_view text) {
  constexpr std::string_view hex = "0123456789abcdef";
  std::string encoded;
  for (const unsigned byte :
       std::span(reinterpret_cast<const std::uint8_t*>(text.data()), text.size())) {
    if (byte == 0 || byte == '%' || byte >= 0x80) {
      encoded += {'%', hex[byte / 16], hex[byte % 16]};
    } else {
      encoded += static_cast<char>(byte);
    }
  }
  return to_js(encoded);
}

val notes(const WatchedGame& game) {
  std::vector<val> pairs;
  for (const auto& [key, value] : game.record().notes()) {
    pairs.push_back(to_js(std::array{percent_encoded(key), percent_encoded(value)}));
  }
  return to_js(pairs);
}

val standings(const WatchedGame& game, const val& scoring) {
  if (!scoring.isString()) {
    return success(
        to_js(match::standings(game.view().players, match::scoring::points(points_from(scoring)))));
  }
  const std::string wanted = text_from(scoring);
  std::string message = "Expected one of";
  for (const auto& [name, make] : scorings) {
    if (name == wanted) return success(to_js(match::standings(game.view().players, make())));
    message.append(" '").append(name).append("'");
  }
  return failure({match::ErrorCode::bad_text, message + '.'});
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): the macro names what it defines.
EMSCRIPTEN_BINDINGS(games) {
  using emscripten::function;
  function("start", &Guarded<start>::call);
  function("load", &Guarded<load>::call);
  emscripten::class_<WatchedGame>("Handle")
      .function("apply", &Guarded<apply>::call)
      .function("canApply", &Guarded<can_apply>::call)
      .function("recallTests", &Guarded<recall_tests>::call)
      .function("advance", &Guarded<advance>::call)
      .function("save", &Guarded<save>::call)
      .function("botAction", &Guarded<bot_action>::call)
      .function("hint", &Guarded<hint>::call)
      .function("events", &Guarded<events>::call)
      .function("view", &Guarded<view>::call)
      .function("board", &Guarded<board>::call)
      .function("moves", &Guarded<moves>::call)
      .function("review", &Guarded<review>::call)
      .function("reviewTurns", &Guarded<review_turns>::call)
      .function("reviewPicks", &Guarded<review_picks>::call)
      .function("viewText", &Guarded<view_text>::call)
      .function("resampled", &Guarded<resampled>::call)
      .function("parDistribution", &Guarded<par_chances>::call)
      .function("pickable", &Guarded<pickable>::call)
      .function("copies", &Guarded<copies>::call)
      .function("notes", &Guarded<notes>::call)
      .function("standings", &Guarded<standings>::call);
}

}  // namespace binding
