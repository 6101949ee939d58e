/* The C library throws and catches inside, so a refusal shows whether exceptions were linked. */
#include <match/match.h>

int main(void) {
  match_game* game = NULL;
  const int32_t slot = 99;
  if (match_start(3, 3, 1, 2, NULL, 0, &game) != MATCH_ERROR_BAD_SIZE) return 1;
  if (match_start(4, 4, 1, 2, NULL, 0, &game) != MATCH_OK) return 1;
  const int32_t error = match_apply(game, MATCH_ACTION_PICK, MATCH_ABSENT, &slot, 1, 0);
  match_free(game);
  return error == MATCH_ERROR_OFF_BOARD ? 0 : 1;
}
