// The functions of match.h, in its order.
#include <array>
#include <tuple>
#include <vector>

#include "calls.hpp"
#include "values.hpp"
#include "watched_game.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): it is C's name.
struct match_game : binding::WatchedGame {
  using WatchedGame::WatchedGame;
};

namespace binding {
namespace {

// Of a fixed size, so that reporting a failure cannot fail, and a thread's end has nothing to free.
thread_local std::array<char, 256> last_message{};

template <class Struct>
void give_all(const auto& values, Struct* items, std::size_t item_size, std::size_t capacity,
              std::size_t* count) {
  fill(items, item_size, capacity, count, values, [](auto& value) { return to_c(value); });
}

void give_all(const auto& values, std::int32_t* items, std::size_t capacity, std::size_t* count) {
  give_all(values, items, sizeof *items, capacity, count);
}

template <class Byte>
void give_bytes(const auto& bytes, Byte* items, std::size_t capacity, std::size_t* count) {
  fill(items, 1, capacity, count, bytes, [](auto byte) { return static_cast<Byte>(byte); });
}

const match::Record& record_of(const match_game* game) { return at(game, "game").record(); }
const match::View& view_of(const match_game* game) { return at(game, "game").view(); }

std::span<match::Face> faces_at(std::uint8_t* faces, std::size_t count) {
  return list_at(reinterpret_cast<match::Face*>(faces), count, "list of faces");
}

/// One more than any board holds is enough for the library to refuse a list that is too long.
template <class Item, class Number>
std::vector<Item> items_at(const Number* numbers, std::size_t count, const char* name) {
  std::vector<Item> items;
  for (const Number number :
       list_at(numbers, count, name).first(std::min(count, match::max_cards + 1))) {
    items.push_back(static_cast<Item>(number));
  }
  return items;
}

template <class Enum>
Enum constant(std::int32_t number, const char* name) {
  return static_cast<Enum>(one_of(match::detail::names<Enum>.size(), number, name));
}

match::Notation notation_of(std::int32_t kind, std::int32_t column_first) {
  return {constant<match::Notation::Kind>(kind, "notation"), flag(column_first, "column_first")};
}

match::Rules rules_at(const match_rules* rules, std::size_t size) {
  return rules == nullptr ? match::Rules{} : from_c(take(rules, size, to_c(match::Rules{})));
}

void give_game(match::Record record, match_game** game) {
  match_game*& place = at(game, "pointer for the new game");
  place = new match_game(std::move(record));
}

void start(match::Result<match::Board> board, const match_rules* rules, std::size_t rules_size,
           match_game** game) {
  const match::Rules chosen = rules_at(rules, rules_size);
  give_game(checked(match::Record::start(checked(std::move(board)), chosen)), game);
}

[[noreturn]] void no_note() { throw Failure{MATCH_ERROR_NO_NOTE, "The game has no such note."}; }

}  // namespace

std::int32_t report(std::int32_t code, std::string_view message) {
  last_message[message.copy(last_message.data(), last_message.size() - 1)] = '\0';
  return code;
}

}  // namespace binding

using namespace binding;
using match::Board;
using match::Seed;

const char* match_version() { return match::version.data(); }

const char* match_error_name(int32_t error) {
  constexpr std::array own{"bad-argument", "short-buffer", "struct-size", "out-of-memory",
                           "no-note"};
  const std::string_view name = match::name_of(static_cast<match::ErrorCode>(error));
  const std::size_t index =
      static_cast<std::uint32_t>(error) - std::size_t{MATCH_ERROR_BAD_ARGUMENT};
  if (index < own.size()) return own[index];
  return name.empty() ? "" : name.data();
}

const char* match_error_message() { return last_message.data(); }

int32_t match_deal(uint8_t* faces, size_t card_count, uint64_t seed, size_t group_size) {
  return guarded(
      [&] { checked(match::deal(faces_at(faces, card_count), Seed{seed}, group_size)); });
}

int32_t match_deal_many(uint8_t* faces, size_t board_count, size_t card_count,
                        uint64_t first_seed) {
  return guarded([&] {
    const bool too_many = card_count > 0 && board_count > SIZE_MAX / card_count;
    checked(match::deal_many(faces_at(faces, too_many ? SIZE_MAX : board_count * card_count),
                             card_count, Seed{first_seed}));
  });
}

int32_t match_fit_grid(size_t card_count, double width, double height,
                       int32_t last_row_may_be_short, int32_t* rows, int32_t* columns) {
  return guarded([&] {
    const auto choose =
        flag(last_row_may_be_short, "last_row_may_be_short") ? match::Grid::wrap : match::Grid::fit;
    const match::Grid grid = checked(choose(card_count, width, height));
    std::tie(at(rows, "pointer for the rows"), at(columns, "pointer for the columns")) =
        std::pair(grid.rows(), grid.columns());
  });
}

int32_t match_parse_slots(const char* text, size_t length, int32_t rows, int32_t columns,
                          int32_t notation, int32_t column_first, int32_t* slots, size_t capacity,
                          size_t* count) {
  return guarded([&] {
    const match::Grid grid = checked(match::Grid::make(rows, columns));
    give_all(checked(match::parse_slots(text_at(text, length, "text"), grid,
                                        notation_of(notation, column_first))),
             slots, capacity, count);
  });
}

int32_t match_format_slot(int32_t slot, int32_t rows, int32_t columns, int32_t notation,
                          int32_t column_first, char* text, size_t capacity, size_t* count) {
  return guarded([&] {
    const match::Grid grid = checked(match::Grid::make(rows, columns));
    give_bytes(
        checked(match::format_slot(match::Slot{slot}, grid, notation_of(notation, column_first))),
        text, capacity, count);
  });
}

int32_t match_default_rules(match_rules* rules, size_t rules_size) {
  return guarded([&] { give(to_c(match::Rules{}), rules, rules_size); });
}

int32_t match_start(int32_t rows, int32_t columns, uint64_t seed, size_t group_size,
                    const match_rules* rules, size_t rules_size, match_game** game) {
  return guarded(
      [&] { start(Board::deal(rows, columns, Seed{seed}, group_size), rules, rules_size, game); });
}

int32_t match_start_from_faces(int32_t rows, int32_t columns, const uint8_t* faces,
                               size_t face_count, size_t group_size, const match_rules* rules,
                               size_t rules_size, match_game** game) {
  return guarded([&] {
    auto all = items_at<match::Face>(faces, face_count, "list of faces");
    start(Board::from_faces(rows, columns, std::move(all), group_size), rules, rules_size, game);
  });
}

int32_t match_start_from_random_bytes(int32_t rows, int32_t columns, const uint8_t* bytes,
                                      size_t byte_count, size_t group_size,
                                      const match_rules* rules, size_t rules_size,
                                      match_game** game) {
  return guarded([&] {
    const auto random = std::as_bytes(list_at(bytes, byte_count, "list of bytes"));
    start(Board::from_random_bytes(rows, columns, random, group_size), rules, rules_size, game);
  });
}

int32_t match_load(const char* text, size_t length, match_game** game) {
  return guarded(
      [&] { give_game(checked(match::Record::load(text_at(text, length, "text"))), game); });
}

int32_t match_clone(const match_game* game, match_game** clone) {
  return guarded([&] { give_game(record_of(game), clone); });
}

int32_t match_resample(const match_game* game, uint64_t seed, match_game** clone) {
  return guarded([&] { give_game(record_of(game).resampled(Seed{seed}), clone); });
}

void match_free(match_game* game) { delete game; }

int32_t match_apply(match_game* game, int32_t action, int32_t player, const int32_t* slots,
                    size_t slot_count, int64_t now) {
  return guarded([&] {
    const auto picks = items_at<match::Slot>(slots, slot_count, "list of slots");
    const auto made = match::Action::make(constant<match::Action::Kind>(action, "action"), picks);
    if (!made) at(game, "game").advance(match::Duration{now});  // as with any refusal
    const match::Action bare = checked(made);
    const match::Action move =
        player == MATCH_ABSENT ? bare : bare.by(static_cast<std::size_t>(player));
    checked(at(game, "game").apply(move, match::Duration{now}));
  });
}

int32_t match_advance(match_game* game, int64_t now) {
  return guarded([&] { at(game, "game").advance(match::Duration{now}); });
}

int32_t match_choose_bot_move(match_game* game, int32_t level, uint64_t seed, match_move* move,
                              size_t move_size) {
  return guarded([&] {
    const auto name = match::levels::names[one_of(match::levels::names.size(), level, "level")];
    const match::Action action = checked(at(game, "game").bot_action(name, Seed{seed}));
    give(to_c(match::Move{action.by(game->view().player), game->view().now}), move, move_size);
  });
}

int32_t match_get_events(const match_game* game, size_t skip, match_event* events,
                         size_t event_size, size_t capacity, size_t* count) {
  return guarded([&] {
    const auto all = at(game, "game").events();
    if (skip > all.size()) refuse("number to skip", "is more than the game's events");
    give_all(all.subspan(skip), events, event_size, capacity, count);
  });
}

int32_t match_get_view(const match_game* game, match_view* view, size_t view_size) {
  return guarded([&] { give(to_c(view_of(game)), view, view_size); });
}

int32_t match_get_view_text(const match_game* game, char* text, size_t capacity, size_t* count) {
  return guarded([&] { give_bytes(view_of(game).to_text(), text, capacity, count); });
}

int32_t match_get_rules(const match_game* game, match_rules* rules, size_t rules_size) {
  return guarded([&] { give(to_c(view_of(game).rules), rules, rules_size); });
}

int32_t match_get_cards(const match_game* game, match_card* cards, size_t card_size,
                        size_t capacity, size_t* count) {
  return guarded([&] { give_all(view_of(game).cards, cards, card_size, capacity, count); });
}

int32_t match_get_remaining(const match_game* game, int32_t* counts, size_t capacity,
                            size_t* count) {
  return guarded([&] { give_all(view_of(game).remaining, counts, capacity, count); });
}

int32_t match_get_stats(const match_game* game, match_stats* stats, size_t stats_size,
                        size_t capacity, size_t* count) {
  return guarded([&] { give_all(view_of(game).players, stats, stats_size, capacity, count); });
}

int32_t match_get_pickable(const match_game* game, const int32_t* named, size_t named_count,
                           int32_t* slots, size_t capacity, size_t* count) {
  return guarded([&] {
    const auto chosen = items_at<match::Slot>(named, named_count, "list of named slots");
    give_all(record_of(game).game().pickable(chosen), slots, capacity, count);
  });
}

int32_t match_get_standings(const match_game* game, int32_t scoring, match_standing* standings,
                            size_t standing_size, size_t capacity, size_t* count) {
  return guarded([&] {
    const match::Scoring by = scorings[one_of(scorings.size(), scoring, "scoring")].make();
    give_all(match::standings(view_of(game).players, by), standings, standing_size, capacity,
             count);
  });
}

int32_t match_get_moves(const match_game* game, match_move* moves, size_t move_size,
                        size_t capacity, size_t* count) {
  return guarded([&] { give_all(record_of(game).moves(), moves, move_size, capacity, count); });
}

int32_t match_get_hint(const match_game* game, match_turn_cards* cards) {
  return guarded([&] { give(to_c(record_of(game).game().hint()), cards, sizeof *cards); });
}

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

int32_t match_get_faces(const match_game* game, uint8_t* faces, size_t capacity, size_t* count) {
  return guarded([&] { give_bytes(record_of(game).board().faces(), faces, capacity, count); });
}

int32_t match_get_copies(const match_game* game, uint64_t seed, int32_t* copies, size_t capacity,
                         size_t* count) {
  return guarded(
      [&] { give_all(record_of(game).board().copies(Seed{seed}), copies, capacity, count); });
}

int32_t match_save(const match_game* game, char* text, size_t capacity, size_t* count) {
  return guarded([&] { give_bytes(checked(record_of(game).save()), text, capacity, count); });
}

int32_t match_set_note(match_game* game, const char* key, size_t key_length, const char* value,
                       size_t value_length) {
  return guarded([&] {
    at(game, "game")
        .notes()
        .insert_or_assign(std::string(text_at(key, key_length, "key")),
                          std::string(text_at(value, value_length, "value")));
  });
}

int32_t match_remove_note(match_game* game, const char* key, size_t key_length) {
  return guarded([&] {
    if (at(game, "game").notes().erase(std::string(text_at(key, key_length, "key"))) == 0)
      no_note();
  });
}

int32_t match_get_note(const match_game* game, const char* key, size_t key_length, char* value,
                       size_t capacity, size_t* count) {
  return guarded([&] {
    const match::Record::Notes& notes = record_of(game).notes();
    const auto note = notes.find(text_at(key, key_length, "key"));
    if (note == notes.end()) no_note();
    give_bytes(note->second, value, capacity, count);
  });
}

int32_t match_get_note_key(const match_game* game, size_t index, char* key, size_t capacity,
                           size_t* count) {
  return guarded([&] {
    const match::Record::Notes& notes = record_of(game).notes();
    if (index >= notes.size()) no_note();
    give_bytes(std::next(notes.begin(), static_cast<std::ptrdiff_t>(index))->first, key, capacity,
               count);
  });
}
