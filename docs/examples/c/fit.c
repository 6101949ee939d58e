/* Measures a player over five games, and fits an opponent and a number of lives to them. */
#include <match/match.h>

#include <stdio.h>
#include <stdlib.h>

static void check(int32_t error) {
  if (error == MATCH_OK) return;
  (void)fprintf(stderr, "%s\n", match_error_message());
  exit(1);
}

/* Plays until the game is over, with a memory for each player, and gives the last view. */
static match_view play(match_game* game, const match_memory* players, uint64_t seed) {
  match_view view;
  while (check(match_get_view(game, &view, sizeof view)), view.phase != MATCH_PHASE_OVER) {
    match_move move;
    check(match_choose_memory_move(game, &players[view.player], sizeof *players,
                                   seed + (uint64_t)view.player, &move, sizeof move));
    check(match_apply(game, move.action, move.player, move.slots, (size_t)move.slot_count, 0));
  }
  return view;
}

int main(void) {
  match_memory players[2]; /* The first stands in for a person, and the second is fitted to them. */
  check(match_level_memory(MATCH_LEVEL_PERFECT, &players[0], sizeof *players));
  players[0].half_life = 4;

  match_game* game = NULL;
  match_recall_test tests[5 * 12]; /* at most one for each pair */
  size_t test_count = 0;
  for (uint64_t seed = 1; seed <= 5; ++seed) {
    size_t count = 0;
    check(match_start(4, 6, seed, 2, NULL, 0, &game));
    play(game, players, seed);
    check(match_get_recall_tests(game, tests + test_count, sizeof *tests, 12, &count));
    test_count += count;
    match_free(game);
  }
  check(match_estimate_memory(tests, sizeof *tests, test_count, NULL, 0, &players[1],
                              sizeof *players));
  printf("Half-life %.1f, from %d tests\n", players[1].half_life, (int)test_count);

  match_rules rules;
  match_stats stats[2];
  size_t count = 0;
  check(match_default_rules(&rules, sizeof rules));
  rules.players = 2;
  check(match_start(4, 6, 6, 2, &rules, sizeof rules, &game));
  play(game, players, 6);
  check(match_get_stats(game, stats, sizeof *stats, 2, &count));
  printf("Against the fitted opponent: %d to %d\n", (int)stats[0].matches, (int)stats[1].matches);
  match_free(game);

  int64_t lives = 0;
  rules.players = 1;
  rules.life_lost_on = MATCH_LIFE_LOST_ON_SLIP;
  rules.help_allowed = 1;
  check(match_fair_limits(&players[1], sizeof *players, 12, 2, &rules, sizeof rules, 0.5, &lives,
                          NULL));
  printf("Fair for 12 cards: %d lives\n", (int)lives);
  rules.lives = lives;
  for (uint64_t seed = 7; seed <= 10; ++seed) {
    check(match_start(3, 4, seed, 2, &rules, sizeof rules, &game));
    while (play(game, players, seed).ending != MATCH_ENDING_WON) {
      puts("Lost. Going on with 3 more lives");
      check(match_grant(game, 0, 0, 3, 0, 0));
    }
    puts("Won");
    match_free(game);
  }
  return 0;
}
