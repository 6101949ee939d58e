// What the module exports. src/native.d.ts declares the same for TypeScript.
#include <emscripten/bind.h>

#include <array>
#include <functional>
#include <memory>
#include <new>
#include <numeric>
#include <utility>

#include "from_js.hpp"
#include "table.hpp"
#include "to_js.hpp"

namespace binding {
namespace {

val deal(unsigned cards, const val& seed, unsigned group_size) {
  std::vector<match::Face> faces(cards);
  const auto dealt = match::deal(faces, seed_from(seed), group_size);
  return dealt ? success(bytes_of(std::as_bytes(std::span(faces)))) : failure(dealt.error());
}

val shuffled_indexes(unsigned count, const val& seed) {
  std::vector<unsigned> indexes(count);
  std::iota(indexes.begin(), indexes.end(), 0U);
  match::shuffle(indexes, seed_from(seed));
  return to_js(indexes);
}

val fit_grid(unsigned cards, double width, double height) {
  return result_of(match::Grid::fit(cards, width, height));
}

val wrap_grid(unsigned cards, double width, double height) {
  return result_of(match::Grid::wrap(cards, width, height));
}

val expected_turns(int pairs, const val& picking) {
  const auto named = match::parse_name<match::Picking>(text_from(picking));
  return named ? success(to_js(match::expected_turns(pairs, *named))) : failure(named.error());
}

val turn_distribution(int pairs, const val& picking) {
  const auto named = match::parse_name<match::Picking>(text_from(picking));
  return named ? success(to_js(match::turn_distribution(pairs, *named))) : failure(named.error());
}

val facts() {
  return Object()
      .with("version", match::version)
      .with("levels", match::levels::names)
      .with("max_cards", match::max_cards)
      .with("random_bytes", match::random_bytes_per_board)
      .with("max_record_bytes", match::max_record_bytes);
}

val table_of(match::Result<match::Record> record) {
  if (!record) return failure(record.error());
  return success(val(std::make_unique<Table>(std::move(*record))));
}

val start(const val& board, const val& rules) {
  auto cards = board_from(board);
  if (!cards) return failure(cards.error());
  const auto known = rules_from(rules);
  if (!known) return failure(known.error());
  return table_of(match::Record::start(std::move(*cards), *known));
}

val load(const val& text) { return table_of(match::Record::load(text_from(text))); }

val view(const Table& table) { return to_js(table.record().game().live_view()); }
val board(const Table& table) { return to_js(table.record().board()); }
val moves(const Table& table) { return to_js(table.record().moves()); }
val review(const Table& table) { return to_js(match::review(table.record())); }
val review_turns(const Table& table) { return to_js(match::review_turns(table.record())); }
val review_picks(const Table& table) { return to_js(match::review_picks(table.record())); }
val view_text(const Table& table) { return to_js(table.record().game().live_view().to_text()); }
val par_chances(const Table& table) { return to_js(match::par_distribution(table.record())); }

val resampled(const Table& table, const val& seed) {
  return table_of(table.record().resampled(seed_from(seed)));
}

val pickable(const Table& table, const val& named) {
  return to_js(table.record().game().pickable(slots_from(named)));
}

val copies(const Table& table, const val& seed) {
  return to_js(table.record().board().copies(seed_from(seed)));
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

val notes(const Table& table) {
  std::vector<val> pairs;
  for (const auto& [key, value] : table.record().notes()) {
    pairs.push_back(to_js(std::array{percent_encoded(key), percent_encoded(value)}));
  }
  return to_js(pairs);
}

match::Result<match::Scoring> scoring_named(std::string_view name) {
  if (name == "groups-found") return match::scoring::groups_found();
  if (name == "fewest-turns") return match::scoring::fewest_turns();
  if (name == "accuracy") return match::scoring::accuracy();
  if (name == "points") return match::scoring::points();
  return match::Error{match::ErrorCode::bad_text,
                      "Expected one of 'groups-found' 'fewest-turns' 'accuracy' 'points'."};
}

val standings(const Table& table, const val& name) {
  const auto scoring = scoring_named(text_from(name));
  if (!scoring) return failure(scoring.error());
  return success(to_js(match::standings(table.record().game().live_view().players, *scoring)));
}

/// Gives `undefined`, which no call does otherwise, if memory runs out. src/error.ts throws then.
template <auto Function, class... Arguments>
struct Guard {
  static val call(Arguments... arguments) {
    try {
      return std::invoke(Function, arguments...);
    } catch (const std::bad_alloc&) {
      return val::undefined();
    }
  }
};

template <auto Function, class = decltype(Function)>
struct Guarded;
template <auto Function, class... Arguments>
struct Guarded<Function, val (*)(Arguments...)> : Guard<Function, Arguments...> {};
template <auto Function, class... Arguments>
struct Guarded<Function, val (Table::*)(Arguments...)> : Guard<Function, Table&, Arguments...> {};
template <auto Function>
struct Guarded<Function, val (Table::*)() const> : Guard<Function, const Table&> {};

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): the macro names what it defines.
EMSCRIPTEN_BINDINGS(libmatch) {
  using emscripten::function;
  function("deal", &Guarded<deal>::call);
  function("shuffledIndexes", &Guarded<shuffled_indexes>::call);
  function("fitGrid", &Guarded<fit_grid>::call);
  function("wrapGrid", &Guarded<wrap_grid>::call);
  function("expectedTurns", &Guarded<expected_turns>::call);
  function("turnDistribution", &Guarded<turn_distribution>::call);
  function("facts", &Guarded<facts>::call);
  function("start", &Guarded<start>::call);
  function("load", &Guarded<load>::call);
  emscripten::class_<Table>("Table")
      .function("apply", &Guarded<&Table::apply>::call)
      .function("advance", &Guarded<&Table::advance>::call)
      .function("save", &Guarded<&Table::save>::call)
      .function("botAction", &Guarded<&Table::bot_action>::call)
      .function("hint", &Guarded<&Table::hint>::call)
      .function("events", &Guarded<&Table::events>::call)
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
