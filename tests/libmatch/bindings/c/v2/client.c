/* Passes each struct that the second C header added. v1/client.c passes those that it grew. */
#include <match/match.h>

#include <stdio.h>

static int failures;

static void expect(int holds, int line) {
  if (holds) return;
  printf("Line %d fails. The last message: %s\n", line, match_error_message());
  ++failures;
}

#define EXPECT(condition) expect(condition, __LINE__)
#define OK(call) EXPECT((call) == MATCH_OK)

static void play_and_measure(const match_memory* memory) {
  match_game* game = NULL;
  match_move move;
  OK(match_start(4, 6, 1, 2, NULL, 0, &game));
  while (match_choose_memory_move(game, memory, sizeof *memory, 1, &move, sizeof move) ==
         MATCH_OK) {
    OK(match_apply(game, move.action, move.player, move.slots, (size_t)move.slot_count, 0));
  }

  match_recall_test tests[12];
  match_estimate estimate;
  match_memory fitted;
  size_t count = 0;
  OK(match_get_recall_tests(game, tests, sizeof *tests, 12, &count));
  OK(match_estimate_memory(tests, sizeof *tests, count, &estimate, sizeof estimate, &fitted,
                           sizeof fitted));
  EXPECT(count > 0 && estimate.low < estimate.high && fitted.half_life == estimate.half_life);

  match_points points;
  match_standing standing;
  OK(match_default_points(&points, sizeof points));
  points.streak_bonus = points.miss_penalty = 0;
  OK(match_get_standings_by_points(game, &points, sizeof points, &standing, sizeof standing, 1,
                                   &count));
  EXPECT(standing.score == 1200);
  match_free(game);
}

int main(void) {
  match_memory memories[2];
  OK(match_level_memory(MATCH_LEVEL_PERFECT, &memories[0], sizeof *memories));
  OK(match_level_memory(MATCH_LEVEL_EASY, &memories[1], sizeof *memories));
  memories[0].half_life = 4;
  play_and_measure(memories);

  match_rules rules;
  int64_t lives = 0;
  OK(match_default_rules(&rules, sizeof rules));
  OK(match_fair_limits(memories, sizeof *memories, 16, 2, &rules, sizeof rules, 0.75, &lives,
                       NULL));
  EXPECT(lives > 4);

  const match_grid grid = {4, 4, {0}};
  const uint64_t seed = 1;
  match_simulation_row rows[2];
  rules.players = 2;
  OK(match_simulate(&grid, 2, &rules, sizeof rules, NULL, memories, sizeof *memories, 0, &seed, 1,
                    rows, sizeof *rows));
  EXPECT(rows[0].matches + rows[1].matches == 8 && rows[1].player == 1);
  return failures == 0 ? 0 : 1;
}
