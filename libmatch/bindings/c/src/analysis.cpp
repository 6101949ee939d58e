// The review, par, and fitting a game to its player.
#include <cmath>

#include "arguments.hpp"

using namespace binding;

namespace {

std::int32_t pair_count(std::int32_t pairs) {
  if (pairs < 0 || pairs > MATCH_MAX_CARDS / 2)
    throw Failure{MATCH_ERROR_BAD_SIZE, "A board has 0 to 256 pairs."};
  return pairs;
}

}  // namespace

int32_t match_get_reviews(const match_game* game, match_review* reviews, size_t review_size,
                          size_t capacity, size_t* count) {
  return guarded(
      [&] { give_all(match::review(record_of(game)), reviews, review_size, capacity, count); });
}

int32_t match_get_turn_reviews(const match_game* game, match_turn_review* turns, size_t turn_size,
                               size_t capacity, size_t* count) {
  return guarded(
      [&] { give_all(match::review_turns(record_of(game)), turns, turn_size, capacity, count); });
}

int32_t match_get_pick_reviews(const match_game* game, match_pick_review* picks, size_t pick_size,
                               size_t capacity, size_t* count) {
  return guarded(
      [&] { give_all(match::review_picks(record_of(game)), picks, pick_size, capacity, count); });
}

int32_t match_expected_turns(int32_t pairs, int32_t picking, double* turns) {
  return guarded([&] {
    at(turns, "pointer for the turns") =
        match::expected_turns(pair_count(pairs), constant<match::Picking>(picking, "picking"));
  });
}

int32_t match_turn_distribution(int32_t pairs, int32_t picking, double* chances, size_t capacity,
                                size_t* count) {
  return guarded([&] {
    give_numbers(
        match::turn_distribution(pair_count(pairs), constant<match::Picking>(picking, "picking")),
        chances, capacity, count);
  });
}

int32_t match_expected_turns_with_sides(int32_t pairs, double* turns) {
  return guarded([&] {
    at(turns, "pointer for the turns") =
        match::expected_turns(pair_count(pairs), {}, match::with_sides);
  });
}

int32_t match_turn_distribution_with_sides(int32_t pairs, double* chances, size_t capacity,
                                           size_t* count) {
  return guarded([&] {
    give_numbers(match::turn_distribution(pair_count(pairs), {}, match::with_sides), chances,
                 capacity, count);
  });
}

int32_t match_get_par_distribution(const match_game* game, double* chances, size_t capacity,
                                   size_t* count) {
  return guarded(
      [&] { give_numbers(match::par_distribution(record_of(game)), chances, capacity, count); });
}

int32_t match_level_memory(int32_t level, match_memory* memory, size_t memory_size) {
  return guarded([&] {
    if (level == MATCH_LEVEL_MASTER) refuse("master", "is a strategy, and has no memory to give");
    give(to_c(checked(match::parse_level(level_name(level)))), memory, memory_size);
  });
}

int32_t match_get_recall_tests(const match_game* game, match_recall_test* tests, size_t test_size,
                               size_t capacity, size_t* count) {
  return guarded(
      [&] { give_all(match::recall_tests(record_of(game)), tests, test_size, capacity, count); });
}

int32_t match_recall_chance(double half_life, double age, double choices, double* chance) {
  return guarded([&] {
    const double found = match::recall_chance(half_life, age, choices);
    if (std::isnan(found))
      refuse("half-life", "must be over 0, the age 0 or more, and the choices 1 or more");
    at(chance, "pointer for the chance") = found;
  });
}

int32_t match_estimate_memory(const match_recall_test* tests, size_t test_size, size_t test_count,
                              match_estimate* estimate, size_t estimate_size, match_memory* memory,
                              size_t memory_size) {
  return match_estimate_memory_around(match::usual_half_life, tests, test_size, test_count,
                                      estimate, estimate_size, memory, memory_size);
}

int32_t match_estimate_memory_around(double expected, const match_recall_test* tests,
                                     size_t test_size, size_t test_count, match_estimate* estimate,
                                     size_t estimate_size, match_memory* memory,
                                     size_t memory_size) {
  return guarded([&] {
    std::vector<match::RecallTest> all(list_at(tests, test_count, "list of tests").size());
    for (std::size_t index = 0; index < test_count; ++index)
      all[index] = from_c(take_at(tests, test_size, index, "list of tests"));
    const match::MemoryEstimate found = checked(match::estimate_memory(all, expected));
    if (memory != nullptr) check_size<match_memory>(memory_size);  // before anything is written
    if (estimate != nullptr)
      give({found.half_life, found.low, found.high, found.tests}, estimate, estimate_size);
    if (memory != nullptr) give(to_c(found.memory), memory, memory_size);
  });
}

int32_t match_fair_limits(const match_memory* memory, size_t memory_size, size_t card_count,
                          size_t group_size, const match_rules* rules, size_t rules_size,
                          double chance, int64_t* lives, int64_t* turns) {
  return guarded([&] {
    const match::FairLimits limits = checked(match::fair_limits(
        from_c(take(memory, memory_size)), card_count, rules_at(rules, rules_size), chance,
        group_size, sides_at(rules, rules_size)));
    if (lives != nullptr) *lives = limits.lives;
    if (turns != nullptr) *turns = limits.turns;
  });
}

int32_t match_simulation_seeds(uint64_t run, uint64_t* seeds, size_t game_count) {
  return guarded([&] {
    const auto list = list_at(seeds, game_count, "list of seeds");
    const auto made = match::simulation_seeds(match::Seed{run}, game_count);
    std::transform(made.begin(), made.end(), list.begin(),
                   [](match::Seed seed) { return seed.value(); });
  });
}

int32_t match_simulate(const match_grid* grid, size_t group_size, const match_rules* rules,
                       size_t rules_size, const int32_t* levels, const match_memory* memories,
                       size_t memory_size, int64_t time_per_move, const uint64_t* seeds,
                       size_t seed_count, match_simulation_row* rows, size_t row_size) {
  return guarded([&] {
    match::SimulationOptions options{grid_at(grid), group_size, rules_at(rules, rules_size)};
    options.autoplay.time_per_move = match::Duration{time_per_move};
    options.sides = sides_at(rules, rules_size);
    checked(options.rules.check());
    std::vector<match::BotMaker> bots;
    for (std::size_t player = 0; player < options.rules.players; ++player) {
      const bool has_level = levels != nullptr && levels[player] != MATCH_ABSENT;
      bots.push_back(has_level ? match::bot_maker(level_name(levels[player]))
                               : match::bot_maker(from_c(
                                     take_at(memories, memory_size, player, "list of memories"))));
    }
    const auto numbers = list_at(seeds, seed_count, "list of seeds");
    const std::vector<match::Seed> boards(numbers.begin(), numbers.end());
    const auto played = checked(match::simulate(bots, boards, options));
    std::size_t count = 0;
    give_all(played, rows, row_size, played.size(), &count);
  });
}
