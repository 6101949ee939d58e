-- A whole game against a bot: luajit play.lua /usr/include/match/match.h
local ffi = require("ffi")

-- The FFI reads the header itself, once the preprocessor's lines are taken out.
local header = assert(io.open(arg[1] or "/usr/include/match/match.h")):read("*a")
ffi.cdef((header:gsub("#ifdef __cplusplus.-#endif", ""):gsub("\n#[^\n]*", "")))
local lib = ffi.load("match_c")

local function check(code)
  if code ~= lib.MATCH_OK then error(ffi.string(lib.match_error_message()), 2) end
end

local rules, view = ffi.new("match_rules"), ffi.new("match_view")
local move, hint = ffi.new("match_move"), ffi.new("match_turn_cards")
local slots, events = ffi.new("int32_t[?]", lib.MATCH_MAX_CARDS), ffi.new("match_event[32]")
local made, count = ffi.new("match_game*[1]"), ffi.new("size_t[1]")

check(lib.match_default_rules(rules, ffi.sizeof(rules)))
rules.players = 2
check(lib.match_start(4, 4, 42, 2, rules, ffi.sizeof(rules), made))
local game = ffi.gc(made[0], lib.match_free)

local told, picks_made = 0, 0
repeat
  if view.player == 0 then
    -- In place of a person: take a hint if there is one, and otherwise try each card in turn.
    check(lib.match_get_hint(game, hint))
    check(lib.match_get_pickable(game, nil, 0, slots, lib.MATCH_MAX_CARDS, count))
    local pick = hint.count > 0 and hint.slots or slots + picks_made % count[0]
    check(lib.match_apply(game, lib.MATCH_ACTION_PICK, 0, pick, 1, 0))
    picks_made = picks_made + 1
  else
    check(lib.match_choose_bot_move(game, lib.MATCH_LEVEL_NORMAL, 7, move, ffi.sizeof(move)))
    check(lib.match_apply(game, move.action, move.player, move.slots, move.slot_count, 0))
  end
  check(lib.match_get_events(game, told, events, ffi.sizeof("match_event"), 32, count))
  for i = 0, tonumber(count[0]) - 1 do
    if events[i].kind == lib.MATCH_EVENT_MATCHED then
      print(("Player %d found face %d"):format(events[i].player, events[i].cards.faces[0]))
    end
  end
  told = told + count[0]
  check(lib.match_get_view(game, view, ffi.sizeof(view)))
until view.phase == lib.MATCH_PHASE_OVER

local places, size = ffi.new("match_standing[2]"), ffi.sizeof("match_standing")
check(lib.match_get_standings(game, lib.MATCH_SCORING_GROUPS_FOUND, places, size, 2, count))
print(("Player %d wins with %d pairs"):format(places[0].player, places[0].score))
