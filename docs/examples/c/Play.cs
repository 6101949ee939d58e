// A whole game against a bot: mcs LibMatch.cs Play.cs -out:Play.exe && mono Play.exe
using System;
using static LibMatch;

static class Play {
  static void Main() {
    Check(match_default_rules(out match_rules rules, SizeOf<match_rules>()));
    rules.players = 2;
    Check(match_start(4, 4, 42, (UIntPtr)2, ref rules, SizeOf<match_rules>(), out Game game));
    using (game) {
      uint told = 0, picksMade = 0;
      for (match_view view = View(game); view.phase != MATCH_PHASE_OVER; view = View(game)) {
        if (view.player == 0) {
          int[] slots = { MyPick(game, picksMade++) };
          Check(match_apply(game, MATCH_ACTION_PICK, 0, slots, (UIntPtr)1, 0));
        } else {
          Check(match_choose_bot_move(game, MATCH_LEVEL_NORMAL, 7, out match_move move, SizeOf<match_move>()));
          Check(match_apply(game, move.action, move.player, move.slots, (UIntPtr)move.slot_count, 0));
        }
        told += TellNews(game, told);
      }
      var places = new match_standing[2];
      Check(match_get_standings(game, MATCH_SCORING_GROUPS_FOUND, places, SizeOf<match_standing>(),
                                (UIntPtr)places.Length, out UIntPtr count));
      Console.WriteLine($"Player {places[0].player} wins with {places[0].score} pairs");
    }
  }

  static match_view View(Game game) {
    Check(match_get_view(game, out match_view view, SizeOf<match_view>()));
    return view;
  }

  // In place of a person: take a hint if there is one, and otherwise try each card in turn.
  static int MyPick(Game game, uint picksMade) {
    var slots = new int[MATCH_MAX_CARDS];
    Check(match_get_hint(game, out match_turn_cards hint));
    Check(match_get_pickable(game, null, UIntPtr.Zero, slots, (UIntPtr)slots.Length, out UIntPtr count));
    return hint.count > 0 ? hint.slots[0] : slots[picksMade % (uint)count];
  }

  static uint TellNews(Game game, uint told) {
    var events = new match_event[32];
    Check(match_get_events(game, (UIntPtr)told, events, SizeOf<match_event>(), (UIntPtr)events.Length,
                           out UIntPtr count));
    for (uint i = 0; i < (uint)count; ++i) {
      if (events[i].kind != MATCH_EVENT_MATCHED) continue;
      Console.WriteLine($"Player {events[i].player} found face {events[i].cards.faces[0]}");
    }
    return (uint)count;
  }
}
