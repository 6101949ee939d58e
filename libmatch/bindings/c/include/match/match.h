/** \file
 * The rules of Memory (Concentration), for C99 and for any language that can call C.
 *
 * Numbers. Slots, faces and players count from 0. A time is microseconds since the game began. A
 * flag is 0 or 1, and a reserved field 0. An absent number is -1. Later releases add constants:
 * ignore those you do not know.
 *
 * Errors. Each int32_t that is returned is MATCH_OK or a MATCH_ERROR. A call that fails writes
 * nothing, apart from the count for a buffer that is too short.
 *
 * Lists. You give a buffer and its `capacity` in items, and get the `count` of items that there
 * are. A capacity of 0 asks only for the count, and the buffer may then be null. Text is a list of
 * bytes in the same way, both in and out, and so has NO closing NUL.
 *
 * Structs. A `..._size` is the sizeof one struct. It lets a later release add fields, and still
 * serve a program that was built with this header.
 *
 * Threads. Use a game from one thread at a time. Separate games need no lock. */
#ifndef MATCH_MATCH_H
#define MATCH_MATCH_H

#include <stddef.h>
#include <stdint.h>

/* Qt defines `slots` as a macro, so in C++ the two fields of that name are also called `picks`. */
#ifdef __cplusplus
#pragma push_macro("slots")
#undef slots
extern "C" {
#endif

/** One enumeration holds every constant. Its negative ones make tools such as Rust's bindgen type
 * them all as signed, like the fields that take them. */
enum {
  MATCH_ABSENT = -1,            /**< in place of a number that there is none of */
  MATCH_UNTIL_PUT_AWAY = -2,    /**< in place of a reveal's time */
  MATCH_MAX_CARDS = 512,        /**< on a board */
  MATCH_MAX_GROUP_SIZE = 4,     /**< cards in a match */
  MATCH_MAX_PLAYERS = 8,        /**< in a game */
  MATCH_RANDOM_BYTES = 1024,    /**< that an unpredictable board takes */
  MATCH_ALL_CARDS = 2147483647, /**< in place of a glimpse's count of slots */

  MATCH_OK = 0,              /**< no error */
  MATCH_ERROR_BAD_SIZE = 1,  /**< rows, columns, a card count or a group size */
  MATCH_ERROR_BAD_BOARD = 2, /**< faces or random bytes that make no board */
  MATCH_ERROR_BAD_RULES = 3, /**< rules, a memory, a chance or a recall test */
  MATCH_ERROR_BAD_TEXT = 4,  /**< text that is not in the expected form */
  /* 5 to 13, and 19 to 22, are a move that the game refuses. */
  MATCH_ERROR_OFF_BOARD = 5,         /**< a slot outside the grid, or a hole */
  MATCH_ERROR_SAME_CARD = 6,         /**< a card picked twice in one turn */
  MATCH_ERROR_ALREADY_MATCHED = 7,   /**< a card that is out of play */
  MATCH_ERROR_WRONG_CARD_COUNT = 8,  /**< more or fewer than one pick takes */
  MATCH_ERROR_REVEAL_SHOWING = 9,    /**< The last turn's cards are still up. */
  MATCH_ERROR_NO_REVEAL = 10,        /**< a put-away with nothing showing */
  MATCH_ERROR_OUT_OF_TURN = 11,      /**< a player who may not make the move */
  MATCH_ERROR_PEEK_FORBIDDEN = 12,   /**< by the rules */
  MATCH_ERROR_GAME_OVER = 13,        /**< a move after the end */
  MATCH_ERROR_BAD_RECORD = 15,       /**< malformed, cut short or impossible */
  MATCH_ERROR_NEWER_RECORD = 16,     /**< from a later release */
  MATCH_ERROR_RECORD_TOO_LARGE = 17, /**< over 32 MiB */
  MATCH_ERROR_NO_PROGRESS = 18,      /**< A simulation gave up on bots that make too few matches. */
  MATCH_ERROR_CLOCK_NOT_WAITING = 19, /**< a restart of a clock that runs */
  MATCH_ERROR_HELP_FORBIDDEN = 20,    /**< by the rules, or from a client */
  MATCH_ERROR_BAD_HELP = 21,          /**< help that the game cannot take now */
  MATCH_ERROR_SAME_SIDE = 22,         /**< a second card from one side */
  MATCH_ERROR_BAD_ARGUMENT = 100,  /**< a null pointer, or a number that is none of the constants */
  MATCH_ERROR_SHORT_BUFFER = 101,  /**< The count says how many items it must hold. */
  MATCH_ERROR_STRUCT_SIZE = 102,   /**< a wrong size, or that of a later release than the library */
  MATCH_ERROR_OUT_OF_MEMORY = 103, /**< An allocation failed. */
  MATCH_ERROR_NO_NOTE = 104,       /**< under that key or index */

  MATCH_ACTION_PICK = 0,     /**< Turns match_view's cards_per_pick cards. */
  MATCH_ACTION_PUT_AWAY = 1, /**< Ends a reveal, the preview or a glimpse now, for everybody. */
  MATCH_ACTION_PASS = 2,     /**< Gives up the turn. */
  MATCH_ACTION_PEEK = 3,     /**< Records that the player saw every face. Costs no turn. */
  MATCH_ACTION_RESIGN = 4,   /**< Allowed out of turn. */
  MATCH_ACTION_RESTART_CLOCK = 5, /**< Starts a clock that is waiting. Allowed out of turn. */
  MATCH_ACTION_GRANT = 6,         /**< made by match_grant */
  MATCH_ACTION_GLIMPSE = 7,       /**< made by match_glimpse */
  MATCH_ACTION_CLOSE = 8,         /**< After the end, rules out any grant that would reopen it. */

  MATCH_EVENT_SHOWN = 0,           /**< One card was turned up. */
  MATCH_EVENT_MATCHED = 1,         /**< The turn's cards match. Their reveal begins. */
  MATCH_EVENT_MISSED = 2,          /**< The turn's cards differ. Their reveal begins. */
  MATCH_EVENT_COLLECTED = 3,       /**< A match's reveal is over. Its cards stay up, out of play. */
  MATCH_EVENT_HIDDEN = 4,          /**< The cards lie as they did before the turn. */
  MATCH_EVENT_PASSED = 5,          /**< The player gave up the turn. */
  MATCH_EVENT_TURN_CHANGED = 6,    /**< The turn went to the event's player. */
  MATCH_EVENT_PEEKED = 7,          /**< The player saw every face. */
  MATCH_EVENT_RESIGNED = 8,        /**< The player left the game. */
  MATCH_EVENT_ENDED = 9,           /**< Only a grant or a close can follow. */
  MATCH_EVENT_PREVIEWED = 10,      /**< One card of the preview. */
  MATCH_EVENT_PREVIEW_ENDED = 11,  /**< Its cards are face down again. */
  MATCH_EVENT_TURN_TIMED_OUT = 12, /**< It ends as if it were passed. */
  MATCH_EVENT_CLOCK_RESTARTED = 13, /**< A clock that waited runs again. */
  MATCH_EVENT_GRANTED = 14,         /**< to the event's player */
  MATCH_EVENT_REOPENED = 15,        /**< The game had ended, and the grant lets it go on. */
  MATCH_EVENT_GLIMPSE_BEGAN = 16,   /**< Its cards follow. */
  MATCH_EVENT_GLIMPSED = 17,        /**< One card of a glimpse. */
  MATCH_EVENT_GLIMPSE_ENDED = 18,   /**< Its cards are face down again. */
  MATCH_EVENT_CLOSED = 19,          /**< No grant can reopen the game now. */
  MATCH_EVENT_OPENED = 20,          /**< One card that lies face up from the start. */

  MATCH_ENDING_WON = 0,       /**< The board was cleared. match_get_standings names the winner. */
  MATCH_ENDING_TIMED_OUT = 1, /**< The game's time ran out. */
  MATCH_ENDING_RESIGNED = 2,  /**< Too few players are left. */
  MATCH_ENDING_OUT_OF_LIVES = 3, /**< The last player lost their last life. */
  MATCH_ENDING_OUT_OF_TURNS = 4, /**< The last player took their last turn. */

  MATCH_PHASE_PICKING = 0,   /**< It waits for a pick. */
  MATCH_PHASE_REVEALING = 1, /**< A finished turn's cards, the preview or a glimpse are showing. */
  MATCH_PHASE_OVER = 2,      /**< It has ended. */

  MATCH_CARD_FACE_DOWN = 0, /**< Its face is secret. */
  MATCH_CARD_TURNED = 1,    /**< Up for a turn, the preview or a glimpse. */
  MATCH_CARD_MATCHED = 2,   /**< Up for good. */
  MATCH_CARD_OPEN = 3,      /**< Face up by the rules, and free to be picked. */

  MATCH_FACE_UP_NONE = 0,       /**< as in Memory */
  MATCH_FACE_UP_FIRST_SIDE = 1, /**< It needs sides. */
  MATCH_FACE_UP_ALL = 2,        /**< Every miss is then a slip. */

  MATCH_PICKING_ONE_AT_A_TIME = 0, /**< Each card shows as it is picked. */
  MATCH_PICKING_TOGETHER = 1,      /**< One action names the whole turn. */

  MATCH_LIFE_LOST_ON_MISS = 0, /**< every miss */
  MATCH_LIFE_LOST_ON_SLIP = 1, /**< a miss that the cards seen so far could have avoided */

  /** The second slot of the top row is "2", "0,1" and "1,2". */
  MATCH_NOTATION_SLOT_NUMBERS = 0,
  MATCH_NOTATION_COORDINATES_FROM_0 = 1, /**< row and column, from 0 */
  MATCH_NOTATION_COORDINATES_FROM_1 = 2, /**< row and column, from 1 */

  MATCH_LEVEL_EASY = 0,    /**< forgets most cards */
  MATCH_LEVEL_NORMAL = 1,  /**< holds a few turns */
  MATCH_LEVEL_HARD = 2,    /**< seldom forgets */
  MATCH_LEVEL_PERFECT = 3, /**< never forgets */
  MATCH_LEVEL_MASTER = 4,  /**< also holds back cards that would help its opponent */

  MATCH_SCORING_GROUPS_FOUND = 0, /**< by matches */
  MATCH_SCORING_FEWEST_TURNS = 1, /**< by matches, and then by turns */
  MATCH_SCORING_ACCURACY = 2,     /**< by matches, and then by matches for each turn */
  MATCH_SCORING_POINTS = 3        /**< by match_default_points */
};

/** A game and its history. It holds the whole board, so give players only its views and events. */
typedef struct match_game match_game;

/** Questions and their answers, to deal boards from. Threads may share one. */
typedef struct match_deck match_deck;

/** Fill it with match_default_rules, and then change what you want. Zeros are not the defaults. */
typedef struct match_rules {
  int64_t time_limit;     /**< for the whole game, on one clock for all players */
  int64_t time_per_group; /**< in place of time_limit: so much for each group on the board */
  /** How long a finished turn's cards stay up: a time, or MATCH_UNTIL_PUT_AWAY. Where it is absent,
   * a miss's last card shows only in the events. */
  int64_t match_reveal;
  int64_t miss_reveal; /**< the same for a miss */
  int64_t preview;     /**< a reveal of every card before the first turn */
  int64_t lives;       /**< for each player. One with no life or no turn left is out. */
  int64_t turn_limit;  /**< turns for each player */
  int64_t turn_time; /**< Once everyone has timed out in a row, it waits for a pick or a restart. */
  int32_t picking;   /**< MATCH_PICKING_... */
  int32_t players;   /**< 1 to MATCH_MAX_PLAYERS */
  int32_t match_keeps_turn;    /**< whether whoever matches goes again */
  int32_t peek_allowed;        /**< whether MATCH_ACTION_PEEK is accepted */
  int32_t reveal_pauses_clock; /**< whether the clock stops while a reveal shows */
  int32_t life_lost_on;        /**< MATCH_LIFE_LOST_ON_...; a pass or a time-out always costs one */
  int32_t help_allowed;        /**< whether match_grant and match_glimpse are accepted */
  int32_t reserved;            /**< always 0 */
  int32_t face_up;             /**< MATCH_FACE_UP_... */
  /** Whether the board has a side for each card of a group, such as questions and answers. Each is
   * a run of slots that holds each face equally often, and a turn takes one card from each. */
  int32_t sides;
  /** Added to the time left as a turn is decided: 0 for nothing, and negative for a penalty. They
   * need a limit. A pass or a time-out counts as a miss. */
  int64_t time_per_match;
  int64_t time_per_miss; /**< the same for a miss */
} match_rules;

/** The shape of a board. Slots are counted row by row, and the count skips the holes. This struct
 * will never grow. */
typedef struct match_grid {
  int32_t rows;                   /**< the grid's height */
  int32_t columns;                /**< the grid's width */
  uint8_t holes[MATCH_MAX_CARDS]; /**< a flag for each cell, at row * columns + column */
} match_grid;

/** Some cards of one turn, in the order picked. This struct will never grow. */
typedef struct match_turn_cards {
  int32_t count; /**< how many of the slots and faces are filled */
#ifdef __cplusplus
  union {
    int32_t picks[MATCH_MAX_GROUP_SIZE]; /**< the name of slots in C++ */
#endif
    int32_t slots[MATCH_MAX_GROUP_SIZE]; /**< where the cards lie */
#ifdef __cplusplus
  };
#endif
  int32_t faces[MATCH_MAX_GROUP_SIZE]; /**< what they show */
} match_turn_cards;

/** One thing that happened, which every player may see. */
typedef struct match_event {
  int64_t time;           /**< when it happened */
  int32_t kind;           /**< MATCH_EVENT_... */
  int32_t player;         /**< who had the turn, unless the kind says otherwise */
  int32_t ending;         /**< MATCH_ENDING_..., for MATCH_EVENT_ENDED */
  match_turn_cards cards; /**< those that it is about */
  int32_t life_lost;      /**< whether this miss, pass or time-out cost a life */
  int32_t streak;         /**< for a match, how many its player has made in a row */
} match_event;

/** The arguments of match_apply, match_grant or match_glimpse. */
typedef struct match_move {
  int64_t time;   /**< when it happened */
  int32_t action; /**< MATCH_ACTION_... */
  int32_t player; /**< who made it, if it names anyone */
#ifdef __cplusplus
  union {
    int32_t picks[MATCH_MAX_GROUP_SIZE]; /**< the name of slots in C++ */
#endif
    int32_t slots[MATCH_MAX_GROUP_SIZE]; /**< where the cards lie */
#ifdef __cplusplus
  };
#endif
  int32_t slot_count;  /**< how many slots a pick has */
  int32_t clocks_wait; /**< after this grant. To replay it, advance to its time and grant at 0. */
  int64_t grant_time;  /**< what a grant adds to the clock */
  int64_t grant_lives; /**< and to its player's lives */
  int64_t grant_turns; /**< and to their turns */
  int64_t glimpse_length; /**< Its slots come from match_get_move_slots. */
} match_move;

/** All that is public about a game as a whole. */
typedef struct match_view {
  int64_t turns;           /**< by all players */
  int64_t now;             /**< the latest time that the game was told, up to its end */
  int64_t time_used;       /**< now, less the time that the clock was stopped */
  int64_t time_left;       /**< absent without a limit */
  int64_t turn_time_left;  /**< absent unless a turn's clock has started */
  int64_t next_deadline;   /**< when match_advance will next have an event */
  int32_t rows;            /**< the grid's height */
  int32_t columns;         /**< the grid's width */
  int32_t card_count;      /**< slots on the board */
  int32_t group_size;      /**< cards in a match */
  int32_t cards_per_pick;  /**< how many slots one pick names */
  int32_t groups_found;    /**< by all players */
  int32_t groups_left;     /**< matches still to make */
  int32_t phase;           /**< MATCH_PHASE_... */
  int32_t ending;          /**< MATCH_ENDING_... */
  int32_t player;          /**< who has the turn */
  int32_t player_count;    /**< with those who are out */
  int32_t assisted;        /**< whether anyone has peeked or had help */
  int32_t previewing;      /**< whether the reveal is the preview */
  match_turn_cards turned; /**< this turn's cards, until they are put away */
  int32_t glimpsing;       /**< whether the reveal is a glimpse */
  int32_t can_reopen;      /**< whether it has ended, but a grant may reopen it */
} match_view;

/** One slot as it looks from above. */
typedef struct match_card {
  int32_t slot;       /**< where it lies */
  int32_t state;      /**< MATCH_CARD_... */
  int32_t face;       /**< absent while it is face down */
  int32_t matched_by; /**< absent until it is matched */
  int32_t side;       /**< 0 on a board without sides */
} match_card;

/** One player's statistics. */
typedef struct match_stats {
  int64_t turns;          /**< matches, misses, passes and time-outs together */
  int64_t matches;        /**< turns that matched */
  int64_t misses;         /**< turns that missed */
  int64_t passes;         /**< turns given up */
  int64_t timeouts;       /**< turns that ran out of time */
  int64_t streak;         /**< matches since the last turn without one */
  int64_t best_streak;    /**< the longest run of matches */
  int64_t streak_matches; /**< matches that directly followed another of their own */
  int64_t time_used;      /**< on this player's turns */
  int64_t lives_left;     /**< absent without lives */
  int64_t turns_left;     /**< absent without a turn limit */
  int32_t resigned;       /**< whether they have left the game */
  int32_t out;            /**< whether they have no life or no turn left */
  int64_t slips;          /**< misses that memory could have prevented */
  int32_t cleared;        /**< whether they made the match that cleared the board */
  int32_t reserved;       /**< always 0 */
} match_stats;

/** One player's place. */
typedef struct match_standing {
  double score;   /**< By turns or by accuracy, it is absent before the player's first turn. */
  int32_t player; /**< whose it is */
  int32_t rank;   /**< from 1. Tied players share one: 1, 1, 3. */
} match_standing;

/** One player's game, with memory told apart from luck. */
typedef struct match_review {
  double par;    /**< the best player's mean turns: for one player, on pairs or after a preview */
  int64_t turns; /**< that this player took */
  int64_t lucky_matches; /**< matches that needed a guess */
  int64_t slips;         /**< misses that memory could have prevented */
} match_review;

/** One turn, judged against someone who forgets nothing. */
typedef struct match_turn_review {
  int64_t began_at;            /**< when the player could first pick */
  int64_t ended_at;            /**< when the turn was decided */
  int32_t player;              /**< whose it is */
  int32_t matched;             /**< whether its cards matched */
  int32_t lucky;               /**< a match that needed a guess at an unseen card */
  int32_t slip;                /**< a miss that memory could have prevented */
  int32_t timed_out;           /**< whether its time ran out */
  int32_t reserved;            /**< always 0 */
  match_turn_cards cards;      /**< those picked */
  match_turn_cards overlooked; /**< for a slip, the seen cards that would have avoided it */
  int64_t turn;                /**< its index among the turns */
} match_turn_review;

/** One card that was turned, and what its player had seen before. */
typedef struct match_pick_review {
  int64_t turn;                     /**< the index of its turn */
  int64_t time;                     /**< when it happened */
  int64_t time_taken;               /**< since the last pick, or since the turn began */
  int64_t times_seen;               /**< before this pick */
  int64_t time_since_seen;          /**< absent if it never was */
  int64_t turns_since_seen;         /**< the same in turns */
  int64_t time_since_partner_seen;  /**< absent if no partner has been */
  int64_t turns_since_partner_seen; /**< the same in turns */
  int32_t nth;                      /**< which card of its turn it was */
  int32_t player;                   /**< whose it is */
  int32_t slot;                     /**< where it lies */
  int32_t face;                     /**< what it showed */
  int32_t outcome;                  /**< the MATCH_EVENT_... that decided its turn */
  int32_t partner_slot;             /**< the partner seen last, if any */
} match_pick_review;

/** What MATCH_SCORING_POINTS awards and takes away. Fill it with match_default_points. */
typedef struct match_points {
  double per_match;       /**< for each match */
  double streak_bonus;    /**< for each of match_stats' streak_matches */
  double miss_penalty;    /**< taken for each miss */
  double per_second_left; /**< for each whole second */
} match_points;

/** How well a bot remembers. Zeros remember nothing, so fill it with match_level_memory or
 * match_estimate_memory first. */
typedef struct match_memory {
  double half_life; /**< A card is remembered half the time once so many others have been turned. */
  double reliability; /**< the chance of taking in a card that is shown */
  int32_t cards;      /**< how many it can hold at once */
  int32_t reserved;   /**< always 0 */
  double spread; /**< of a bot's half-life from game to game: a standard deviation, in doublings */
} match_memory;

/** A turn that tested a memory: its first card was new, and that card's partner had been seen. */
typedef struct match_recall_test {
  int64_t age;      /**< cards turned up since the partner last was */
  int64_t turn;     /**< the index of its turn */
  int32_t player;   /**< whose it is */
  int32_t choices;  /**< how many cards a guess chooses from */
  int32_t recalled; /**< whether the player found the partner */
  int32_t reserved; /**< always 0 */
} match_recall_test;

/** A half-life, as far as the tests tell it. */
typedef struct match_estimate {
  double half_life; /**< the median */
  double low;       /**< the 5th percentile */
  double high;      /**< the 95th */
  int64_t tests;    /**< how many it rests on */
} match_estimate;

/** One player's part in one simulated game. */
typedef struct match_simulation_row {
  uint64_t seed;     /**< of the board */
  int64_t turns;     /**< that this player took */
  int64_t matches;   /**< turns that matched */
  int64_t misses;    /**< turns that missed */
  int64_t slips;     /**< misses that memory could have prevented */
  int64_t time_used; /**< on this player's turns */
  int32_t player;    /**< whose it is */
  int32_t ending;    /**< MATCH_ENDING_... */
} match_simulation_row;

/* These three give ASCII that ends in NUL. Do not free it. */

/** The library's release, such as "1.4.0". */
const char* match_version(void);
/** An error's name, such as "off-board", which never changes. Empty for an unknown number. */
const char* match_error_name(int32_t error);
/** Describes the calling thread's last failure, and is valid until its next. Its wording may
 * change. A goroutine or a task must stay on one thread from the call to this. */
const char* match_error_message(void);

/* Boards and positions, without a game */

/** Writes the seed's board: faces 0, 1, 2..., each group_size times, shuffled. */
int32_t match_deal(uint8_t* faces, size_t card_count, uint64_t seed, size_t group_size);
/** Writes board_count * card_count faces: the boards of pairs for first_seed, first_seed + 1... */
int32_t match_deal_many(uint8_t* faces, size_t board_count, size_t card_count, uint64_t first_seed);
/** The same for any group size. */
int32_t match_deal_many_groups(uint8_t* faces, size_t board_count, size_t card_count,
                               uint64_t first_seed, size_t group_size);
/** Shuffles your own items in place. The order depends only on the seed and their count. */
int32_t match_shuffle(void* items, size_t item_size, size_t item_count, uint64_t seed);
/** Reads lines of equal length, with # for a card and . for a hole. */
int32_t match_grid_from_text(const char* text, size_t length, match_grid* grid);
/** Writes the picture that match_grid_from_text reads. */
int32_t match_grid_to_text(const match_grid* grid, char* text, size_t capacity, size_t* count);
/** Reads rows and columns as a person typed them, such as "5 x 4". */
int32_t match_parse_size(const char* text, size_t length, match_grid* grid);
/** The cells that are not holes. */
int32_t match_count_slots(const match_grid* grid, size_t* count);
/** A hole is MATCH_ERROR_OFF_BOARD. */
int32_t match_slot_at(const match_grid* grid, int32_t row, int32_t column, int32_t* slot);
/** The reverse of match_slot_at. */
int32_t match_coordinate_of(const match_grid* grid, int32_t slot, int32_t* row, int32_t* column);
/** The rows and columns on which so many square cards are largest in a window of this shape. */
int32_t match_fit_grid(size_t card_count, double width, double height,
                       int32_t last_row_may_be_short, int32_t* rows, int32_t* columns);
/** The same as a grid to play on, whose last row may end in holes. */
int32_t match_wrap_grid(size_t card_count, double width, double height, match_grid* grid);
/** Reads one or more positions as a person typed them, such as "7" or "(1, 2) (4, 4)". A coordinate
 * is a row and then a column, unless column_first. */
int32_t match_parse_slots(const char* text, size_t length, int32_t rows, int32_t columns,
                          int32_t notation, int32_t column_first, int32_t* slots, size_t capacity,
                          size_t* count);
/** Writes a position as match_parse_slots reads it. */
int32_t match_format_slot(int32_t slot, int32_t rows, int32_t columns, int32_t notation,
                          int32_t column_first, char* text, size_t capacity, size_t* count);

/** Each function that ends in _on takes a grid, which may have holes, for the rows and columns. */
int32_t match_parse_slots_on(const char* text, size_t length, const match_grid* grid,
                             int32_t notation, int32_t column_first, int32_t* slots,
                             size_t capacity, size_t* count);
/** match_format_slot on a grid. */
int32_t match_format_slot_on(int32_t slot, const match_grid* grid, int32_t notation,
                             int32_t column_first, char* text, size_t capacity, size_t* count);

/* Making a game. Each gives one for you to match_free. Null rules mean the defaults. */

/** The table game for one player, with no clock and no reveal. */
int32_t match_default_rules(match_rules* rules, size_t rules_size);
/** A seed gives the same board everywhere, but a player can work it out. */
int32_t match_start(int32_t rows, int32_t columns, uint64_t seed, size_t group_size,
                    const match_rules* rules, size_t rules_size, match_game** game);
/** On your own faces, row by row. Each must come in whole groups. */
int32_t match_start_from_faces(int32_t rows, int32_t columns, const uint8_t* faces,
                               size_t face_count, size_t group_size, const match_rules* rules,
                               size_t rules_size, match_game** game);
/** On a board that nobody can predict, from at least MATCH_RANDOM_BYTES of a secure generator. */
int32_t match_start_from_random_bytes(int32_t rows, int32_t columns, const uint8_t* bytes,
                                      size_t byte_count, size_t group_size,
                                      const match_rules* rules, size_t rules_size,
                                      match_game** game);
/** match_start on a grid. */
int32_t match_start_on(const match_grid* grid, uint64_t seed, size_t group_size,
                       const match_rules* rules, size_t rules_size, match_game** game);
/** match_start_from_faces on a grid. */
int32_t match_start_from_faces_on(const match_grid* grid, const uint8_t* faces, size_t face_count,
                                  size_t group_size, const match_rules* rules, size_t rules_size,
                                  match_game** game);
/** match_start_from_random_bytes on a grid. */
int32_t match_start_from_random_bytes_on(const match_grid* grid, const uint8_t* bytes,
                                         size_t byte_count, size_t group_size,
                                         const match_rules* rules, size_t rules_size,
                                         match_game** game);
/** Reads what any release saved, in any language. Run your clock on from its view's now. */
int32_t match_load(const char* text, size_t length, match_game** game);
/** A copy that is played apart from the game. */
int32_t match_clone(const match_game* game, match_game** clone);
/** A clone whose unseen cards are shuffled afresh, for a bot that searches. */
int32_t match_resample(const match_game* game, uint64_t seed, match_game** clone);
/** Null is allowed. */
void match_free(match_game* game);

/* Decks. On each board that one deals, a question matches an answer exactly when it has that row.
 */

/** Makes a deck for you to match_free_deck, from up to a million rows. Any numbers will do that are
 * equal where the questions, or the answers, are. A row that is given twice counts once. */
int32_t match_make_deck(const uint32_t* questions, const uint32_t* answers, size_t row_count,
                        match_deck** deck);
/** How many pairs it can deal, whatever the seed. */
int32_t match_get_most_pairs(const match_deck* deck, size_t* pairs);
/** Starts a game on a board with sides, whatever the rules say. It deals the rows in `first`, as
 * far as they fit, and then rows that the seed chooses. It lists the row that each slot shows,
 * which is as secret as the faces: side 0 has the questions. */
int32_t match_start_from_deck(const match_deck* deck, const match_grid* grid, uint64_t seed,
                              const int32_t* first, size_t first_count, const match_rules* rules,
                              size_t rules_size, int32_t* rows, size_t capacity, size_t* count,
                              match_game** game);
/** Null is allowed. */
void match_free_deck(match_deck* deck);

/* Playing. A game reads no clock, and its time never goes back: an earlier time, such as 0, counts
 * as the latest that it has seen. */

/** Advances to `now`, and then makes the move. If the game refuses it, the time has still passed.
 * Only a pick has slots. A player who is named must have the turn, unless the action is allowed out
 * of turn. With MATCH_ABSENT, whoever has the turn moves. That usually suits a put-away. */
int32_t match_apply(match_game* game, int32_t action, int32_t player, const int32_t* slots,
                    size_t slot_count, int64_t now);
/** match_apply for a host, with an action that the client in this seat sent. It refuses a grant, a
 * glimpse, a close, and putting away what is timed. */
int32_t match_apply_from(match_game* game, int32_t seat, int32_t action, const int32_t* slots,
                         size_t slot_count, int64_t now);
/** What match_apply would return if no time passed. */
int32_t match_can_apply(const match_game* game, int32_t action, int32_t player,
                        const int32_t* slots, size_t slot_count);
/** Adds time to the game's clock, and lives or turns to a player, in turn or out of it. Only a
 * limit that the rules have can be added to: give 0 for the rest. It brings back a player who is
 * out, and reopens a game that ended when that limit ran out. If `now` is before that end, the
 * clocks then wait for the next move. With several players, lives and turns need a player. */
int32_t match_grant(match_game* game, int32_t player, int64_t time, int64_t lives, int64_t turns,
                    int64_t now);
/** Shows these cards to everyone between turns, or all that are face down if slot_count is
 * MATCH_ALL_CARDS. The length is a time, or MATCH_UNTIL_PUT_AWAY. The clocks stop meanwhile. */
int32_t match_glimpse(match_game* game, int32_t player, int64_t length, const int32_t* slots,
                      size_t slot_count, int64_t now);
/** Ends each timed reveal or turn that is due, and the game at its limit. */
int32_t match_advance(match_game* game, int64_t now);
/** What a bot that has watched the whole game would do now, in the name of whoever has the turn.
 * Give it to match_apply with your own time. During a reveal it is a put-away, which
 * match_apply_from refuses while a timed one lasts. A new seed is a new bot, which must first be
 * told every event, so one seed is faster. */
int32_t match_choose_bot_move(match_game* game, int32_t level, uint64_t seed, match_move* move,
                              size_t move_size);

/** The same for a bot with this memory. */
int32_t match_choose_memory_move(match_game* game, const match_memory* memory, size_t memory_size,
                                 uint64_t seed, match_move* move, size_t move_size);

/* What players may see */

/** The game's events from its start, leaving out the first `skip`, which cannot be more than there
 * are. Add each count to your `skip` to get only new events. The cost does not grow with the game.
 * A loaded game has all its old events. */
int32_t match_get_events(const match_game* game, size_t skip, match_event* events,
                         size_t event_size, size_t capacity, size_t* count);
/** The game as it stands, but for its cards and its players. */
int32_t match_get_view(const match_game* game, match_view* view, size_t view_size);
/** The view as lines for people to read. Its layout may change. */
int32_t match_get_view_text(const match_game* game, char* text, size_t capacity, size_t* count);
/** The rules that it is played by. */
int32_t match_get_rules(const match_game* game, match_rules* rules, size_t rules_size);
/** The board's shape. */
int32_t match_get_grid(const match_game* game, match_grid* grid);
/** Indexed by slot. */
int32_t match_get_cards(const match_game* game, match_card* cards, size_t card_size,
                        size_t capacity, size_t* count);
/** How many unmatched cards have each face, indexed by face. */
int32_t match_get_remaining(const match_game* game, int32_t* counts, size_t capacity,
                            size_t* count);
/** Indexed by player. */
int32_t match_get_stats(const match_game* game, match_stats* stats, size_t stats_size,
                        size_t capacity, size_t* count);
/** The slots that may be picked next. When picking together, `named` holds those chosen so far. */
int32_t match_get_pickable(const match_game* game, const int32_t* named, size_t named_count,
                           int32_t* slots, size_t capacity, size_t* count);
/** Best first, but a player who resigned is below all who did not. */
int32_t match_get_standings(const match_game* game, int32_t scoring, match_standing* standings,
                            size_t standing_size, size_t capacity, size_t* count);
/** 100 a match, 50 more in a streak, 10 off for a miss, and 1 for a second left. */
int32_t match_default_points(match_points* points, size_t points_size);
/** match_get_standings, by your own weights. */
int32_t match_get_standings_by_points(const match_game* game, const match_points* points,
                                      size_t points_size, match_standing* standings,
                                      size_t standing_size, size_t capacity, size_t* count);
/** Every accepted move, in order. */
int32_t match_get_moves(const match_game* game, match_move* moves, size_t move_size,
                        size_t capacity, size_t* count);

/** The slots that the move at this index named. None for a glimpse of MATCH_ALL_CARDS. */
int32_t match_get_move_slots(const match_game* game, size_t index, int32_t* slots, size_t capacity,
                             size_t* count);

/* The hint and the review */

/** The cards, if any, that are sure to make this turn a match, going by those that its
 * player has seen. That includes their peek, so it is for that player alone. */
int32_t match_get_hint(const match_game* game, match_turn_cards* cards);
/** For each player. */
int32_t match_get_reviews(const match_game* game, match_review* reviews, size_t review_size,
                          size_t capacity, size_t* count);
/** For each turn. */
int32_t match_get_turn_reviews(const match_game* game, match_turn_review* turns, size_t turn_size,
                               size_t capacity, size_t* count);
/** For each card turned. */
int32_t match_get_pick_reviews(const match_game* game, match_pick_review* picks, size_t pick_size,
                               size_t capacity, size_t* count);

/* Par */

/** For a board of 0 to 256 distinct pairs: the mean turns that the best solo player needs. */
int32_t match_expected_turns(int32_t pairs, int32_t picking, double* turns);
/** The chance of each number of turns for that player, indexed by turns. */
int32_t match_turn_distribution(int32_t pairs, int32_t picking, double* chances, size_t capacity,
                                size_t* count);
/** match_expected_turns for a board with sides, whose cards are picked one at a time. */
int32_t match_expected_turns_with_sides(int32_t pairs, double* turns);
/** match_turn_distribution for such a board. */
int32_t match_turn_distribution_with_sides(int32_t pairs, double* chances, size_t capacity,
                                           size_t* count);
/** The same for this game. Empty if it has no par. */
int32_t match_get_par_distribution(const match_game* game, double* chances, size_t capacity,
                                   size_t* count);

/* Fitting a game to its player */

/** The memory of any level but the master. MATCH_LEVEL_PERFECT's is the one to start your own from.
 */
int32_t match_level_memory(int32_t level, match_memory* memory, size_t memory_size);
/** Every player's tests. A game has some only if its pairs are distinct and are picked one at a
 * time, with no preview and no card face up. */
int32_t match_get_recall_tests(const match_game* game, match_recall_test* tests, size_t test_size,
                               size_t capacity, size_t* count);
/** The model's chance that a test succeeds, by memory or by luck. */
int32_t match_recall_chance(double half_life, double age, double choices, double* chance);
/** From tests of any number of games, which are refused unless they have one player. The memory has
 * the estimated half-life, and a spread. Either of the two results may be null. */
int32_t match_estimate_memory(const match_recall_test* tests, size_t test_size, size_t test_count,
                              match_estimate* estimate, size_t estimate_size, match_memory* memory,
                              size_t memory_size);
/** The same with the half-life to expect before any test, in place of 6. */
int32_t match_estimate_memory_around(double expected, const match_recall_test* tests,
                                     size_t test_size, size_t test_count, match_estimate* estimate,
                                     size_t estimate_size, match_memory* memory,
                                     size_t memory_size);
/** The fewest lives, and the fewest turns, each of which alone lets this memory clear a board with
 * this chance, such as 0.75. The rules' own limits are ignored. The rules, and either of the two
 * results, may be null. */
int32_t match_fair_limits(const match_memory* memory, size_t memory_size, size_t card_count,
                          size_t group_size, const match_rules* rules, size_t rules_size,
                          double chance, int64_t* lives, int64_t* turns);
/** Writes the board seeds for a run of games. Runs with different seeds are independent. */
int32_t match_simulation_seeds(uint64_t run, uint64_t* seeds, size_t game_count);
/** Plays a game between bots for each seed, and writes seed_count rows for each of the rules'
 * players: a game's rows are together. Each player has an entry in `levels`, or else in `memories`
 * if that entry is MATCH_ABSENT or `levels` is null. A list that nobody needs may be null. */
int32_t match_simulate(const match_grid* grid, size_t group_size, const match_rules* rules,
                       size_t rules_size, const int32_t* levels, const match_memory* memories,
                       size_t memory_size, int64_t time_per_move, const uint64_t* seeds,
                       size_t seed_count, match_simulation_row* rows, size_t row_size);

/* What gives the board away */

/** The seed that the board was dealt from, as a list of one, or of none if it was not dealt. */
int32_t match_get_seed(const match_game* game, uint64_t* seed, size_t capacity, size_t* count);

/** Every face, indexed by slot. */
int32_t match_get_faces(const match_game* game, uint8_t* faces, size_t capacity, size_t* count);
/** Which copy of its face each card is, from 0, indexed by slot: so that one card of a pair can
 * show a word and the other its picture. A face that fills two pairs has copies 0 to 3, or 0 and 1
 * on each side. Any seed will do. Keep it in a note for after a load, and keep it from the players.
 */
int32_t match_get_copies(const match_game* game, uint64_t seed, int32_t* copies, size_t capacity,
                         size_t* count);
/** The game as text of at most 32 MiB, with its clock at the last time that it was told. */
int32_t match_save(const match_game* game, char* text, size_t capacity, size_t* count);

/* Notes are your own keys and values, of any bytes. They are saved with the game. */

/** Adds a note, or replaces the one with that key. */
int32_t match_set_note(match_game* game, const char* key, size_t key_length, const char* value,
                       size_t value_length);
/** Removes the note with that key. */
int32_t match_remove_note(match_game* game, const char* key, size_t key_length);
/** The value under a key. Fails with MATCH_ERROR_NO_NOTE if there is none. */
int32_t match_get_note(const match_game* game, const char* key, size_t key_length, char* value,
                       size_t capacity, size_t* count);
/** The key at an index, from 0. Past the last it fails with MATCH_ERROR_NO_NOTE. */
int32_t match_get_note_key(const match_game* game, size_t index, char* key, size_t capacity,
                           size_t* count);

#ifdef __cplusplus
}
#pragma pop_macro("slots")
#endif

#endif
