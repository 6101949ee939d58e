/* A whole game against a bot. Build it with: cc play.c $(pkg-config --cflags --libs match-c) */
#include <match/match.h>

#include <stdio.h>
#include <stdlib.h>

static void check(int32_t error) {
  if (error == MATCH_OK) return;
  (void)fprintf(stderr, "%s\n", match_error_message());
  exit(1);
}

/* In place of a person: take a hint if there is one, and otherwise try each card in turn. */
static int32_t my_pick(const match_game* game, size_t picks_made) {
  match_turn_cards hint;
  int32_t slots[MATCH_MAX_CARDS];
  size_t count = 0;
  check(match_get_hint(game, &hint));
  check(match_get_pickable(game, NULL, 0, slots, MATCH_MAX_CARDS, &count));
  return hint.count > 0 ? hint.slots[0] : slots[picks_made % count];
}

/* Returns how many events have now been told. */
static size_t tell_news(const match_game* game, size_t told) {
  match_event events[32];
  size_t count = 0;
  check(match_get_events(game, told, events, sizeof *events, 32, &count));
  for (size_t i = 0; i < count; ++i) {
    if (events[i].kind != MATCH_EVENT_MATCHED) continue;
    printf("Player %d found face %d\n", (int)events[i].player, (int)events[i].cards.faces[0]);
  }
  return told + count;
}

int main(void) {
  match_rules rules;
  match_game* game = NULL;
  check(match_default_rules(&rules, sizeof rules));
  rules.players = 2;
  check(match_start(4, 4, 42, 2, &rules, sizeof rules, &game));

  match_view view;
  size_t told = 0;
  size_t picks_made = 0;
  while (check(match_get_view(game, &view, sizeof view)), view.phase != MATCH_PHASE_OVER) {
    if (view.player == 0) {
      const int32_t slot = my_pick(game, picks_made++);
      check(match_apply(game, MATCH_ACTION_PICK, 0, &slot, 1, 0));
    } else {
      match_move move;
      check(match_choose_bot_move(game, MATCH_LEVEL_NORMAL, 7, &move, sizeof move));
      check(match_apply(game, move.action, move.player, move.slots, (size_t)move.slot_count, 0));
    }
    told = tell_news(game, told);
  }

  match_standing places[2];
  size_t count = 0;
  check(match_get_standings(game, MATCH_SCORING_GROUPS_FOUND, places, sizeof *places, 2, &count));
  printf("Player %d wins with %g pairs\n", (int)places[0].player, places[0].score);
  match_free(game);
  return 0;
}
