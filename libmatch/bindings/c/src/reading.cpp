// What a game shows, and what it holds.
#include "arguments.hpp"

using namespace binding;
using match::Seed;

namespace {

[[noreturn]] void no_note() { throw Failure{MATCH_ERROR_NO_NOTE, "The game has no such note."}; }

match::Record::Notes& notes_to_change(match_game* game) {
  at(game, "game").last_note.reset();
  return game->notes();
}

}  // namespace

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
  return guarded([&] { give_numbers(view_of(game).to_text(), text, capacity, count); });
}

int32_t match_get_rules(const match_game* game, match_rules* rules, size_t rules_size) {
  return guarded([&] { give(to_c(view_of(game).rules, view_of(game).sides), rules, rules_size); });
}

int32_t match_get_grid(const match_game* game, match_grid* grid) {
  return guarded([&] { give(to_c(view_of(game).grid), grid, sizeof *grid); });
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

int32_t match_default_points(match_points* points, size_t points_size) {
  return guarded([&] {
    const auto [per_match, streak_bonus, miss_penalty, per_second_left] = match::scoring::Points{};
    give({per_match, streak_bonus, miss_penalty, per_second_left}, points, points_size);
  });
}

int32_t match_get_standings_by_points(const match_game* game, const match_points* points,
                                      size_t points_size, match_standing* standings,
                                      size_t standing_size, size_t capacity, size_t* count) {
  return guarded([&] {
    const auto [per_match, streak_bonus, miss_penalty, per_second_left] = take(points, points_size);
    const auto by =
        match::scoring::points({per_match, streak_bonus, miss_penalty, per_second_left});
    give_all(match::standings(view_of(game).players, by), standings, standing_size, capacity,
             count);
  });
}

int32_t match_get_moves(const match_game* game, match_move* moves, size_t move_size,
                        size_t capacity, size_t* count) {
  return guarded([&] { give_all(record_of(game).moves(), moves, move_size, capacity, count); });
}

int32_t match_get_move_slots(const match_game* game, size_t index, int32_t* slots, size_t capacity,
                             size_t* count) {
  return guarded([&] {
    const std::vector<match::Move>& moves = record_of(game).moves();
    if (index >= moves.size()) refuse("index", "is past the game's moves");
    const match::Action& action = moves[index].action;
    const std::vector picks(action.picks().begin(), action.picks().end());
    give_all(action.glimpse_slots().value_or(picks), slots, capacity, count);
  });
}

int32_t match_get_hint(const match_game* game, match_turn_cards* cards) {
  return guarded([&] { give(to_c(record_of(game).game().hint()), cards, sizeof *cards); });
}

int32_t match_get_seed(const match_game* game, uint64_t* seed, size_t capacity, size_t* count) {
  return guarded([&] {
    std::vector<std::uint64_t> seeds;
    if (const auto dealt = record_of(game).board().seed()) seeds.push_back(dealt->value());
    give_numbers(seeds, seed, capacity, count);
  });
}

int32_t match_get_faces(const match_game* game, uint8_t* faces, size_t capacity, size_t* count) {
  return guarded([&] { give_numbers(record_of(game).board().faces(), faces, capacity, count); });
}

int32_t match_get_copies(const match_game* game, uint64_t seed, int32_t* copies, size_t capacity,
                         size_t* count) {
  return guarded(
      [&] { give_all(record_of(game).board().copies(Seed{seed}), copies, capacity, count); });
}

int32_t match_save(const match_game* game, char* text, size_t capacity, size_t* count) {
  return guarded([&] { give_numbers(checked(record_of(game).save()), text, capacity, count); });
}

int32_t match_set_note(match_game* game, const char* key, size_t key_length, const char* value,
                       size_t value_length) {
  return guarded([&] {
    notes_to_change(game).insert_or_assign(std::string(text_at(key, key_length, "key")),
                                           std::string(text_at(value, value_length, "value")));
  });
}

int32_t match_remove_note(match_game* game, const char* key, size_t key_length) {
  return guarded([&] {
    if (notes_to_change(game).erase(std::string(text_at(key, key_length, "key"))) == 0) no_note();
  });
}

int32_t match_get_note(const match_game* game, const char* key, size_t key_length, char* value,
                       size_t capacity, size_t* count) {
  return guarded([&] {
    const match::Record::Notes& notes = record_of(game).notes();
    const auto note = notes.find(text_at(key, key_length, "key"));
    if (note == notes.end()) no_note();
    give_numbers(note->second, value, capacity, count);
  });
}

int32_t match_get_note_key(const match_game* game, size_t index, char* key, size_t capacity,
                           size_t* count) {
  return guarded([&] {
    const match::Record::Notes& notes = record_of(game).notes();
    if (index >= notes.size()) no_note();
    auto [note, from] = game->last_note.value_or(std::pair(notes.begin(), std::size_t{0}));
    std::advance(note, static_cast<std::ptrdiff_t>(index) - static_cast<std::ptrdiff_t>(from));
    game->last_note = {note, index};
    give_numbers(note->first, key, capacity, count);
  });
}
