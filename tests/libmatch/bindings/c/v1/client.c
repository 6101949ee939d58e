/* Calls every function of the first C header, and checks what each gives. */
#include <match/match.h>

#include <stdio.h>
#include <string.h>

static int failures;

static void expect(int holds, int line) {
  if (holds) return;
  printf("Line %d fails. The last message: %s\n", line, match_error_message());
  ++failures;
}

#define EXPECT(condition) expect(condition, __LINE__)
#define OK(call) EXPECT((call) == MATCH_OK)
/* The last arguments of a call that fills an array of numbers, or of structs. */
#define LIST(array) array, sizeof(array) / sizeof *(array), &count
#define STRUCTS(array) array, sizeof *(array), sizeof(array) / sizeof *(array), &count

static const int64_t second = 1000000;
static size_t count;
static char text[1000];

static int text_is(const char* expected) {
  return count == strlen(expected) && memcmp(text, expected, count) == 0;
}

static void without_a_game(void) {
  uint8_t faces[12];
  int32_t slots[2];
  int32_t rows = 0;
  int32_t columns = 0;
  EXPECT(strncmp(match_version(), "1.", 2) == 0);
  EXPECT(strcmp(match_error_name(MATCH_ERROR_OFF_BOARD), "off-board") == 0);
  EXPECT(strcmp(match_error_name(MATCH_ERROR_NO_NOTE), "no-note") == 0 && !*match_error_name(-1));
  OK(match_deal(faces, 6, 1, 2));
  EXPECT(memcmp(faces, "\0\2\1\1\2\0", 6) == 0);
  OK(match_deal_many(faces, 2, 6, 0));
  EXPECT(memcmp(faces + 6, "\0\2\1\1\2\0", 6) == 0);
  EXPECT(match_deal(faces, 5, 1, 2) == MATCH_ERROR_BAD_SIZE);
  OK(match_fit_grid(26, 700, 400, 1, &rows, &columns));
  EXPECT(rows == 4 && columns == 7);
  OK(match_parse_slots("(1,2) (2,3)", 11, 2, 3, MATCH_NOTATION_COORDINATES_FROM_1, 0, LIST(slots)));
  EXPECT(count == 2 && slots[0] == 1 && slots[1] == 5);
  OK(match_format_slot(5, 2, 3, MATCH_NOTATION_COORDINATES_FROM_0, 1, LIST(text)));
  EXPECT(text_is("2,1"));
}

static void other_boards(void) {
  uint8_t bytes[MATCH_RANDOM_BYTES];
  match_game* game = NULL;
  for (size_t i = 0; i < sizeof bytes; ++i) bytes[i] = (uint8_t)(i * 37 + 11);
  OK(match_start_from_random_bytes(2, 2, bytes, sizeof bytes, 2, NULL, 0, &game));
  OK(match_get_faces(game, LIST(bytes)));
  EXPECT(count == 4 && bytes[0] + bytes[1] + bytes[2] + bytes[3] == 2);
  match_free(game);
  OK(match_start_from_faces(1, 3, (const uint8_t*)"\7\7\7", 3, 3, NULL, 0, &game));
  OK(match_get_faces(game, LIST(bytes)));
  EXPECT(count == 3 && bytes[2] == 7);
  match_free(game);
}

/* On the faces 0 2 1 / 1 2 0: player 0 misses, 1 slips, 0 times out, and 1 matches and turns one.
 */
static match_game* play(void) {
  const int32_t picks[] = {0, 1, 5, 2, 0, 5, 3};
  const int64_t times[] = {1, 2, 4, 5, 17, 18, 19};
  match_rules rules;
  match_game* game = NULL;
  OK(match_default_rules(&rules, sizeof rules));
  EXPECT(rules.match_keeps_turn == 1 && rules.lives == MATCH_ABSENT);
  rules.players = 2;
  rules.time_per_group = 30 * second;
  rules.miss_reveal = second;
  rules.lives = 3;
  rules.life_lost_on = MATCH_LIFE_LOST_ON_SLIP;
  rules.turn_limit = 9;
  rules.turn_time = 10 * second;
  OK(match_start(2, 3, 1, 2, &rules, sizeof rules, &game));
  for (int i = 0; i < 7; ++i)
    OK(match_apply(game, MATCH_ACTION_PICK, -1, &picks[i], 1, times[i] * second));
  EXPECT(match_apply(game, MATCH_ACTION_PASS, 0, NULL, 0, 0) == MATCH_ERROR_OUT_OF_TURN);
  OK(match_advance(game, 20 * second));
  match_rules kept;
  OK(match_get_rules(game, &kept, sizeof kept));
  EXPECT(memcmp(&kept, &rules, sizeof rules) == 0);
  return game;
}

static void look(match_game* game) {
  match_view view;
  match_card cards[6];
  match_stats stats[2];
  match_event events[4];
  match_turn_cards hint;
  match_move moves[7];
  int32_t numbers[6];
  OK(match_get_view(game, &view, sizeof view));
  EXPECT(view.turns == 4 && view.time_left == 70 * second && view.turn_time_left == 8 * second);
  EXPECT(view.next_deadline == 28 * second && view.columns == 3 && view.ending == MATCH_ABSENT);
  EXPECT(view.player == 1 && view.turned.count == 1 && view.turned.faces[0] == 1);
  OK(match_get_view_text(game, LIST(text)));
  OK(match_get_cards(game, STRUCTS(cards)));
  EXPECT(cards[5].state == MATCH_CARD_MATCHED && cards[5].matched_by == 1 && cards[4].face == -1);
  OK(match_get_remaining(game, LIST(numbers)));
  EXPECT(count == 3 && numbers[0] == 0 && numbers[1] == 2);
  OK(match_get_stats(game, STRUCTS(stats)));
  EXPECT(stats[0].timeouts == 1 && stats[1].lives_left == 2 && stats[1].turns_left == 7);
  OK(match_get_events(game, 15, STRUCTS(events)));
  EXPECT(count == 2 && events[0].kind == MATCH_EVENT_COLLECTED && events[1].cards.slots[0] == 3);
  EXPECT(match_get_events(game, 0, STRUCTS(events)) == MATCH_ERROR_SHORT_BUFFER && count == 17);
  OK(match_get_pickable(game, NULL, 0, LIST(numbers)));
  EXPECT(count == 3 && numbers[2] == 4);
  OK(match_get_hint(game, &hint));
  EXPECT(hint.count == 1 && hint.slots[0] == 2);
  OK(match_get_moves(game, STRUCTS(moves)));
  EXPECT(moves[6].time == 19 * second && moves[6].slots[0] == 3 && moves[6].slot_count == 1);
  OK(match_choose_bot_move(game, MATCH_LEVEL_PERFECT, 1, moves, sizeof *moves));
  EXPECT(moves[0].action == MATCH_ACTION_PICK && moves[0].slots[0] == 2 && moves[0].player == 1);
  OK(match_get_copies(game, 1, LIST(numbers)));
  EXPECT(numbers[0] + numbers[5] == 1);
}

static void review(const match_game* game) {
  match_standing places[2];
  match_review reviews[2];
  match_turn_review turns[4];
  match_pick_review picks[7];
  OK(match_get_standings(game, MATCH_SCORING_ACCURACY, STRUCTS(places)));
  EXPECT(places[0].player == 1 && places[0].score == 0.5 && places[1].rank == 2);
  OK(match_get_reviews(game, STRUCTS(reviews)));
  EXPECT(reviews[1].slips == 1 && reviews[1].par == -1);
  OK(match_get_turn_reviews(game, STRUCTS(turns)));
  EXPECT(turns[1].overlooked.faces[0] == 0 && turns[2].timed_out && turns[3].matched);
  OK(match_get_pick_reviews(game, STRUCTS(picks)));
  EXPECT(picks[6].time_since_partner_seen == 13 * second && picks[6].face == 1);
}

static void keep(match_game* game) {
  match_game* games[3] = {NULL, NULL, NULL};
  OK(match_set_note(game, "name", 4, "Ada", 3));
  OK(match_save(game, LIST(text)));
  OK(match_load(text, count, &games[0]));
  OK(match_clone(game, &games[1]));
  OK(match_resample(game, 1, &games[2]));
  for (int i = 0; i < 3; ++i) {
    review(games[i]);
    OK(match_get_note_key(games[i], 0, LIST(text)));
    EXPECT(text_is("name"));
    OK(match_get_note(games[i], "name", 4, LIST(text)));
    EXPECT(text_is("Ada"));
    OK(match_remove_note(games[i], "name", 4));
    EXPECT(match_get_note(games[i], "name", 4, LIST(text)) == MATCH_ERROR_NO_NOTE);
    match_free(games[i]);
  }
}

int main(void) {
  match_game* const game = play();
  without_a_game();
  other_boards();
  look(game);
  keep(game);
  match_free(game);
  return failures == 0 ? 0 : 1;
}
