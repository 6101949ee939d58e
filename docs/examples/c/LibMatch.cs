// The declarations of <match/match.h> for C#, under the same names. Copy this file into your project.
// The header's comments are the reference. Text goes in and comes out as UTF-8 bytes.
using System;
using System.Runtime.InteropServices;

public static class LibMatch {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
  const string Library = "__Internal"; // libmatch_c_static.a, linked into the player
#else
  const string Library = "match_c"; // libmatch_c.so or match_c.dll
#endif

  /// A match_game. Dispose of it, or the garbage collector will.
  public sealed class Game : SafeHandle {
    public Game() : base(IntPtr.Zero, true) {}
    public override bool IsInvalid => handle == IntPtr.Zero;
    protected override bool ReleaseHandle() {
      match_free(handle);
      return true;
    }
  }

  /// A match_deck, which is freed in the same way.
  public sealed class Deck : SafeHandle {
    public Deck() : base(IntPtr.Zero, true) {}
    public override bool IsInvalid => handle == IntPtr.Zero;
    protected override bool ReleaseHandle() {
      match_free_deck(handle);
      return true;
    }
  }

  public static UIntPtr SizeOf<T>() => (UIntPtr)Marshal.SizeOf(typeof(T));

  /// Throws for any result but MATCH_OK.
  public static void Check(int error) {
    if (error == MATCH_OK) return;
    throw new ExternalException(Marshal.PtrToStringAnsi(match_error_message()), error);
  }

  public const int MATCH_OK = 0, MATCH_ERROR_BAD_SIZE = 1, MATCH_ERROR_BAD_BOARD = 2,
    MATCH_ERROR_BAD_RULES = 3, MATCH_ERROR_BAD_TEXT = 4, MATCH_ERROR_OFF_BOARD = 5,
    MATCH_ERROR_SAME_CARD = 6, MATCH_ERROR_ALREADY_MATCHED = 7, MATCH_ERROR_WRONG_CARD_COUNT = 8,
    MATCH_ERROR_REVEAL_SHOWING = 9, MATCH_ERROR_NO_REVEAL = 10, MATCH_ERROR_OUT_OF_TURN = 11,
    MATCH_ERROR_PEEK_FORBIDDEN = 12, MATCH_ERROR_GAME_OVER = 13, MATCH_ERROR_BAD_RECORD = 15,
    MATCH_ERROR_NEWER_RECORD = 16, MATCH_ERROR_RECORD_TOO_LARGE = 17,
    MATCH_ERROR_NO_PROGRESS = 18, MATCH_ERROR_CLOCK_NOT_WAITING = 19,
    MATCH_ERROR_HELP_FORBIDDEN = 20, MATCH_ERROR_BAD_HELP = 21, MATCH_ERROR_SAME_SIDE = 22,
    MATCH_ERROR_BAD_ARGUMENT = 100, MATCH_ERROR_SHORT_BUFFER = 101, MATCH_ERROR_STRUCT_SIZE = 102,
    MATCH_ERROR_OUT_OF_MEMORY = 103, MATCH_ERROR_NO_NOTE = 104;
  public const int MATCH_ABSENT = -1, MATCH_UNTIL_PUT_AWAY = -2, MATCH_MAX_CARDS = 512,
    MATCH_MAX_GROUP_SIZE = 4, MATCH_MAX_PLAYERS = 8, MATCH_RANDOM_BYTES = 1024,
    MATCH_ALL_CARDS = int.MaxValue;
  public const int MATCH_ACTION_PICK = 0, MATCH_ACTION_PUT_AWAY = 1, MATCH_ACTION_PASS = 2,
    MATCH_ACTION_PEEK = 3, MATCH_ACTION_RESIGN = 4, MATCH_ACTION_RESTART_CLOCK = 5,
    MATCH_ACTION_GRANT = 6, MATCH_ACTION_GLIMPSE = 7, MATCH_ACTION_CLOSE = 8;
  public const int MATCH_EVENT_SHOWN = 0, MATCH_EVENT_MATCHED = 1, MATCH_EVENT_MISSED = 2,
    MATCH_EVENT_COLLECTED = 3, MATCH_EVENT_HIDDEN = 4, MATCH_EVENT_PASSED = 5,
    MATCH_EVENT_TURN_CHANGED = 6, MATCH_EVENT_PEEKED = 7, MATCH_EVENT_RESIGNED = 8,
    MATCH_EVENT_ENDED = 9, MATCH_EVENT_PREVIEWED = 10, MATCH_EVENT_PREVIEW_ENDED = 11,
    MATCH_EVENT_TURN_TIMED_OUT = 12, MATCH_EVENT_CLOCK_RESTARTED = 13, MATCH_EVENT_GRANTED = 14,
    MATCH_EVENT_REOPENED = 15, MATCH_EVENT_GLIMPSE_BEGAN = 16, MATCH_EVENT_GLIMPSED = 17,
    MATCH_EVENT_GLIMPSE_ENDED = 18, MATCH_EVENT_CLOSED = 19, MATCH_EVENT_OPENED = 20;
  public const int MATCH_ENDING_WON = 0, MATCH_ENDING_TIMED_OUT = 1, MATCH_ENDING_RESIGNED = 2,
    MATCH_ENDING_OUT_OF_LIVES = 3, MATCH_ENDING_OUT_OF_TURNS = 4;
  public const int MATCH_PHASE_PICKING = 0, MATCH_PHASE_REVEALING = 1, MATCH_PHASE_OVER = 2;
  public const int MATCH_CARD_FACE_DOWN = 0, MATCH_CARD_TURNED = 1, MATCH_CARD_MATCHED = 2,
    MATCH_CARD_OPEN = 3;
  public const int MATCH_FACE_UP_NONE = 0, MATCH_FACE_UP_FIRST_SIDE = 1, MATCH_FACE_UP_ALL = 2;
  public const int MATCH_PICKING_ONE_AT_A_TIME = 0, MATCH_PICKING_TOGETHER = 1;
  public const int MATCH_LIFE_LOST_ON_MISS = 0, MATCH_LIFE_LOST_ON_SLIP = 1;
  public const int MATCH_NOTATION_SLOT_NUMBERS = 0, MATCH_NOTATION_COORDINATES_FROM_0 = 1,
    MATCH_NOTATION_COORDINATES_FROM_1 = 2;
  public const int MATCH_LEVEL_EASY = 0, MATCH_LEVEL_NORMAL = 1, MATCH_LEVEL_HARD = 2,
    MATCH_LEVEL_PERFECT = 3, MATCH_LEVEL_MASTER = 4;
  public const int MATCH_SCORING_GROUPS_FOUND = 0, MATCH_SCORING_FEWEST_TURNS = 1,
    MATCH_SCORING_ACCURACY = 2, MATCH_SCORING_POINTS = 3;

  public struct match_rules {
    public long time_limit, time_per_group, match_reveal, miss_reveal, preview, lives, turn_limit,
      turn_time;
    public int picking, players, match_keeps_turn, peek_allowed, reveal_pauses_clock, life_lost_on,
      help_allowed, reserved, face_up, sides;
    public long time_per_match, time_per_miss;
  }

  public struct match_grid {
    public int rows, columns;
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = MATCH_MAX_CARDS)]
    public byte[] holes;
  }

  public struct match_turn_cards {
    public int count;
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = MATCH_MAX_GROUP_SIZE)]
    public int[] slots, faces;
  }

  public struct match_event {
    public long time;
    public int kind, player, ending;
    public match_turn_cards cards;
    public int life_lost, streak;
  }

  public struct match_move {
    public long time;
    public int action, player;
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = MATCH_MAX_GROUP_SIZE)]
    public int[] slots;
    public int slot_count, clocks_wait;
    public long grant_time, grant_lives, grant_turns, glimpse_length;
  }

  public struct match_view {
    public long turns, now, time_used, time_left, turn_time_left, next_deadline;
    public int rows, columns, card_count, group_size, cards_per_pick, groups_found, groups_left,
      phase, ending, player, player_count, assisted, previewing;
    public match_turn_cards turned;
    public int glimpsing, can_reopen;
  }

  public struct match_card {
    public int slot, state, face, matched_by, side;
  }

  public struct match_stats {
    public long turns, matches, misses, passes, timeouts, streak, best_streak, streak_matches,
      time_used, lives_left, turns_left;
    public int resigned, @out;
    public long slips;
    public int cleared, reserved;
  }

  public struct match_standing {
    public double score;
    public int player, rank;
  }

  public struct match_review {
    public double par;
    public long turns, lucky_matches, slips;
  }

  public struct match_turn_review {
    public long began_at, ended_at;
    public int player, matched, lucky, slip, timed_out, reserved;
    public match_turn_cards cards, overlooked;
    public long turn;
  }

  public struct match_pick_review {
    public long turn, time, time_taken, times_seen, time_since_seen, turns_since_seen,
      time_since_partner_seen, turns_since_partner_seen;
    public int nth, player, slot, face, outcome, partner_slot;
  }

  public struct match_points {
    public double per_match, streak_bonus, miss_penalty, per_second_left;
  }

  public struct match_memory {
    public double half_life, reliability;
    public int cards, reserved;
    public double spread;
  }

  public struct match_recall_test {
    public long age, turn;
    public int player, choices, recalled, reserved;
  }

  public struct match_estimate {
    public double half_life, low, high;
    public long tests;
  }

  public struct match_simulation_row {
    public ulong seed;
    public long turns, matches, misses, slips, time_used;
    public int player, ending;
  }

  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern IntPtr match_version();
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern IntPtr match_error_name(int error);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern IntPtr match_error_message();
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_deal([Out] byte[] faces, UIntPtr card_count, ulong seed,
    UIntPtr group_size);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_deal_many([Out] byte[] faces, UIntPtr board_count,
    UIntPtr card_count, ulong first_seed);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_fit_grid(UIntPtr card_count, double width, double height,
    int last_row_may_be_short, out int rows, out int columns);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_wrap_grid(UIntPtr card_count, double width, double height,
    out match_grid grid);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_parse_slots(byte[] text, UIntPtr length, int rows, int columns,
    int notation, int column_first, [Out] int[] slots, UIntPtr capacity, out UIntPtr count);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_format_slot(int slot, int rows, int columns, int notation,
    int column_first, [Out] byte[] text, UIntPtr capacity, out UIntPtr count);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_default_rules(out match_rules rules, UIntPtr rules_size);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_start(int rows, int columns, ulong seed, UIntPtr group_size,
    ref match_rules rules, UIntPtr rules_size, out Game game);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_start_from_faces(int rows, int columns, byte[] faces,
    UIntPtr face_count, UIntPtr group_size, ref match_rules rules, UIntPtr rules_size,
    out Game game);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_start_from_random_bytes(int rows, int columns, byte[] bytes,
    UIntPtr byte_count, UIntPtr group_size, ref match_rules rules, UIntPtr rules_size,
    out Game game);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_load(byte[] text, UIntPtr length, out Game game);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_clone(Game game, out Game clone);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_resample(Game game, ulong seed, out Game clone);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  static extern void match_free(IntPtr game);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_apply(Game game, int action, int player, int[] slots,
    UIntPtr slot_count, long now);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_apply_from(Game game, int seat, int action, int[] slots,
    UIntPtr slot_count, long now);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_advance(Game game, long now);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_choose_bot_move(Game game, int level, ulong seed,
    out match_move move, UIntPtr move_size);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_get_events(Game game, UIntPtr skip, [Out] match_event[] events,
    UIntPtr event_size, UIntPtr capacity, out UIntPtr count);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_get_view(Game game, out match_view view, UIntPtr view_size);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_get_view_text(Game game, [Out] byte[] text, UIntPtr capacity,
    out UIntPtr count);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_get_rules(Game game, out match_rules rules, UIntPtr rules_size);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_get_cards(Game game, [Out] match_card[] cards, UIntPtr card_size,
    UIntPtr capacity, out UIntPtr count);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_get_remaining(Game game, [Out] int[] counts, UIntPtr capacity,
    out UIntPtr count);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_get_stats(Game game, [Out] match_stats[] stats, UIntPtr stats_size,
    UIntPtr capacity, out UIntPtr count);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_get_pickable(Game game, int[] named, UIntPtr named_count,
    [Out] int[] slots, UIntPtr capacity, out UIntPtr count);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_get_hint(Game game, out match_turn_cards cards);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_get_standings(Game game, int scoring,
    [Out] match_standing[] standings, UIntPtr standing_size, UIntPtr capacity, out UIntPtr count);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_get_moves(Game game, [Out] match_move[] moves, UIntPtr move_size,
    UIntPtr capacity, out UIntPtr count);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_get_reviews(Game game, [Out] match_review[] reviews,
    UIntPtr review_size, UIntPtr capacity, out UIntPtr count);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_get_turn_reviews(Game game, [Out] match_turn_review[] turns,
    UIntPtr turn_size, UIntPtr capacity, out UIntPtr count);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_get_pick_reviews(Game game, [Out] match_pick_review[] picks,
    UIntPtr pick_size, UIntPtr capacity, out UIntPtr count);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_get_faces(Game game, [Out] byte[] faces, UIntPtr capacity,
    out UIntPtr count);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_get_copies(Game game, ulong seed, [Out] int[] copies,
    UIntPtr capacity, out UIntPtr count);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_save(Game game, [Out] byte[] text, UIntPtr capacity,
    out UIntPtr count);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_set_note(Game game, byte[] key, UIntPtr key_length, byte[] value,
    UIntPtr value_length);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_remove_note(Game game, byte[] key, UIntPtr key_length);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_get_note(Game game, byte[] key, UIntPtr key_length,
    [Out] byte[] value, UIntPtr capacity, out UIntPtr count);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_get_note_key(Game game, UIntPtr index, [Out] byte[] key,
    UIntPtr capacity, out UIntPtr count);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_deal_many_groups([Out] byte[] faces, UIntPtr board_count,
    UIntPtr card_count, ulong first_seed, UIntPtr group_size);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_shuffle(IntPtr items, UIntPtr item_size, UIntPtr item_count,
    ulong seed);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_grid_from_text(byte[] text, UIntPtr length, out match_grid grid);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_grid_to_text(ref match_grid grid, [Out] byte[] text,
    UIntPtr capacity, out UIntPtr count);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_parse_size(byte[] text, UIntPtr length, out match_grid grid);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_count_slots(ref match_grid grid, out UIntPtr count);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_slot_at(ref match_grid grid, int row, int column, out int slot);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_coordinate_of(ref match_grid grid, int slot, out int row,
    out int column);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_parse_slots_on(byte[] text, UIntPtr length, ref match_grid grid,
    int notation, int column_first, [Out] int[] slots, UIntPtr capacity, out UIntPtr count);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_format_slot_on(int slot, ref match_grid grid, int notation,
    int column_first, [Out] byte[] text, UIntPtr capacity, out UIntPtr count);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_start_on(ref match_grid grid, ulong seed, UIntPtr group_size,
    ref match_rules rules, UIntPtr rules_size, out Game game);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_start_from_faces_on(ref match_grid grid, byte[] faces,
    UIntPtr face_count, UIntPtr group_size, ref match_rules rules, UIntPtr rules_size,
    out Game game);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_start_from_random_bytes_on(ref match_grid grid, byte[] bytes,
    UIntPtr byte_count, UIntPtr group_size, ref match_rules rules, UIntPtr rules_size,
    out Game game);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_can_apply(Game game, int action, int player, int[] slots,
    UIntPtr slot_count);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_grant(Game game, int player, long time, long lives, long turns,
    long now);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_glimpse(Game game, int player, long length, int[] slots,
    UIntPtr slot_count, long now);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_choose_memory_move(Game game, ref match_memory memory,
    UIntPtr memory_size, ulong seed, out match_move move, UIntPtr move_size);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_get_grid(Game game, out match_grid grid);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_default_points(out match_points points, UIntPtr points_size);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_get_standings_by_points(Game game, ref match_points points,
    UIntPtr points_size, [Out] match_standing[] standings, UIntPtr standing_size, UIntPtr capacity,
    out UIntPtr count);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_get_move_slots(Game game, UIntPtr index, [Out] int[] slots,
    UIntPtr capacity, out UIntPtr count);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_expected_turns(int pairs, int picking, out double turns);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_turn_distribution(int pairs, int picking, [Out] double[] chances,
    UIntPtr capacity, out UIntPtr count);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_get_par_distribution(Game game, [Out] double[] chances,
    UIntPtr capacity, out UIntPtr count);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_level_memory(int level, out match_memory memory,
    UIntPtr memory_size);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_get_recall_tests(Game game, [Out] match_recall_test[] tests,
    UIntPtr test_size, UIntPtr capacity, out UIntPtr count);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_recall_chance(double half_life, double age, double choices,
    out double chance);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_estimate_memory(match_recall_test[] tests, UIntPtr test_size,
    UIntPtr test_count, out match_estimate estimate, UIntPtr estimate_size, out match_memory memory,
    UIntPtr memory_size);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_estimate_memory_around(double expected, match_recall_test[] tests,
    UIntPtr test_size, UIntPtr test_count, out match_estimate estimate, UIntPtr estimate_size,
    out match_memory memory, UIntPtr memory_size);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_fair_limits(ref match_memory memory, UIntPtr memory_size,
    UIntPtr card_count, UIntPtr group_size, ref match_rules rules, UIntPtr rules_size,
    double chance, out long lives, out long turns);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_simulation_seeds(ulong run, [Out] ulong[] seeds,
    UIntPtr game_count);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_simulate(ref match_grid grid, UIntPtr group_size,
    ref match_rules rules, UIntPtr rules_size, int[] levels, match_memory[] memories,
    UIntPtr memory_size, long time_per_move, ulong[] seeds, UIntPtr seed_count,
    [Out] match_simulation_row[] rows, UIntPtr row_size);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_get_seed(Game game, [Out] ulong[] seed, UIntPtr capacity,
    out UIntPtr count);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_make_deck(uint[] questions, uint[] answers, UIntPtr row_count,
    out Deck deck);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_get_most_pairs(Deck deck, out UIntPtr pairs);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_start_from_deck(Deck deck, ref match_grid grid, ulong seed,
    int[] first, UIntPtr first_count, ref match_rules rules, UIntPtr rules_size, [Out] int[] rows,
    UIntPtr capacity, out UIntPtr count, out Game game);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  static extern void match_free_deck(IntPtr deck);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_expected_turns_with_sides(int pairs, out double turns);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern int match_turn_distribution_with_sides(int pairs, [Out] double[] chances,
    UIntPtr capacity, out UIntPtr count);
}
