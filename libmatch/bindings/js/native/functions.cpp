// The exports that need no game. src/native.d.ts declares the same for TypeScript.
#include <emscripten/bind.h>

#include <array>
#include <numeric>
#include <utility>

#include "from_js.hpp"
#include "guarded.hpp"
#include "to_js.hpp"
#include "watched_game.hpp"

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

/// Calls one of the library's two functions of par.
val par_by(const auto& function, int pairs, const val& picking, bool sides) {
  const auto named = match::parse_name<match::Picking>(text_from(picking));
  if (!named) return failure(named.error());
  if (sides && *named == match::Picking::together) {
    return failure(
        {match::ErrorCode::bad_rules, "Par is not known for sides with picking together."});
  }
  return success(to_js(function(pairs, *named, sides)));
}

val expected_turns(int pairs, const val& picking, bool sides) {
  return par_by(match::expected_turns, pairs, picking, sides);
}

val turn_distribution(int pairs, const val& picking, bool sides) {
  return par_by(match::turn_distribution, pairs, picking, sides);
}

val facts() {
  return Object()
      .with("version", match::version)
      .with("levels", match::levels::names)
      .with("max_cards", match::max_cards)
      .with("random_bytes", match::random_bytes_per_board)
      .with("max_deck_rows", match::max_deck_rows)
      .with("usual_half_life", match::usual_half_life)
      .with("max_record_bytes", match::max_record_bytes);
}

val deal_many(unsigned boards, unsigned cards, const val& first_seed, unsigned group_size) {
  std::vector<match::Face> faces(std::size_t{boards} * cards);
  const auto dealt = match::deal_many(faces, cards, seed_from(first_seed), group_size);
  return dealt ? success(bytes_of(std::as_bytes(std::span(faces)))) : failure(dealt.error());
}

val grid_from_text(const val& picture) {
  return result_of(match::Grid::from_text(text_from(picture)));
}
val parse_size(const val& text) { return result_of(match::parse_size(text_from(text))); }

val grid_to_text(const val& shape) {
  const auto grid = grid_from(shape);
  return grid ? success(to_js(grid->to_text())) : failure(grid.error());
}

val coordinates(const val& shape) {
  const auto grid = grid_from(shape);
  if (!grid) return failure(grid.error());
  std::vector<match::Coordinate> all(grid->size());
  for (std::size_t slot = 0; slot < all.size(); ++slot)
    all[slot] = *grid->coordinate_of(match::Slot{slot});
  return success(to_js(all));
}

val slot_at(const val& shape, int row, int column) {
  const auto grid = grid_from(shape);
  if (!grid) return failure(grid.error());
  const auto slot = grid->slot_at({row, column});
  return success(slot ? to_js(*slot) : val::null());
}

val coordinate_of(const val& shape, unsigned slot) {
  const auto grid = grid_from(shape);
  return grid ? result_of(grid->coordinate_of(match::Slot{slot})) : failure(grid.error());
}

/// Calls one of the library's functions that take a value, a grid and a notation.
val with_notation(const auto& convert, const auto& value, const val& shape, const val& kind,
                  bool column_first) {
  const auto grid = grid_from(shape);
  if (!grid) return failure(grid.error());
  const auto named = match::parse_name<match::Notation::Kind>(text_from(kind));
  if (!named) return failure(named.error());
  return result_of(convert(value, *grid, match::Notation{*named, column_first}));
}

val parse_slot(const val& text, const val& grid, const val& kind, bool column_first) {
  return with_notation(match::parse_slot, text_from(text), grid, kind, column_first);
}

val parse_slots(const val& text, const val& grid, const val& kind, bool column_first) {
  return with_notation(match::parse_slots, text_from(text), grid, kind, column_first);
}

val format_slot(unsigned slot, const val& grid, const val& kind, bool column_first) {
  return with_notation(match::format_slot, match::Slot{slot}, grid, kind, column_first);
}

val level_memory(const val& level) { return result_of(match::parse_level(text_from(level))); }
val estimate_memory(const val& tests, double expected) {
  return result_of(match::estimate_memory(recall_tests_from(tests), expected));
}

val recall_chance(double half_life, double age, double choices) {
  return to_js(match::recall_chance(half_life, age, choices));
}

val fair_limits(const val& memory, unsigned cards, const val& rules, double chance,
                unsigned group_size, bool sides) {
  const auto known = rules_from(rules);
  if (!known) return failure(known.error());
  return result_of(
      match::fair_limits(memory_from(memory), cards, *known, chance, group_size, sides));
}

val simulate(const val& bots, const val& given) {
  const auto grid = grid_from(given["grid"]);
  if (!grid) return failure(grid.error());
  const auto rules = rules_from(given["rules"]);
  if (!rules) return failure(rules.error());
  match::SimulationOptions options{*grid, given["groupSize"].as<unsigned>(), *rules};
  options.sides = given["sides"].as<bool>();
  options.autoplay.time_per_move = duration_from(given["timePerMove"].as<double>());
  if (const val turns = given["giveUpAfter"]; !turns.isUndefined())
    options.autoplay.give_up_after = turns.as<int>();
  std::vector<match::BotMaker> makers(bots["length"].as<unsigned>());
  for (unsigned player = 0; player < makers.size(); ++player)
    makers[player] = maker_of(bot_from(bots[player]));
  const val named = given["seeds"];
  const auto seeds = named.isUndefined() ? match::simulation_seeds(seed_from(given["seed"]),
                                                                   given["games"].as<unsigned>())
                                         : seeds_from(named);
  return result_of(match::simulate(makers, seeds, options));
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): the macro names what it defines.
EMSCRIPTEN_BINDINGS(functions) {
  using emscripten::function;
  function("deal", &Guarded<deal>::call);
  function("shuffledIndexes", &Guarded<shuffled_indexes>::call);
  function("fitGrid", &Guarded<fit_grid>::call);
  function("wrapGrid", &Guarded<wrap_grid>::call);
  function("expectedTurns", &Guarded<expected_turns>::call);
  function("turnDistribution", &Guarded<turn_distribution>::call);
  function("facts", &Guarded<facts>::call);
  function("dealMany", &Guarded<deal_many>::call);
  function("gridFromText", &Guarded<grid_from_text>::call);
  function("gridToText", &Guarded<grid_to_text>::call);
  function("parseSize", &Guarded<parse_size>::call);
  function("coordinates", &Guarded<coordinates>::call);
  function("slotAt", &Guarded<slot_at>::call);
  function("coordinateOf", &Guarded<coordinate_of>::call);
  function("parseSlot", &Guarded<parse_slot>::call);
  function("parseSlots", &Guarded<parse_slots>::call);
  function("formatSlot", &Guarded<format_slot>::call);
  function("levelMemory", &Guarded<level_memory>::call);
  function("recallChance", &Guarded<recall_chance>::call);
  function("estimateMemory", &Guarded<estimate_memory>::call);
  function("fairLimits", &Guarded<fair_limits>::call);
  function("simulate", &Guarded<simulate>::call);
}

}  // namespace binding
