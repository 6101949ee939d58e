// Making a game, and playing it.
#include "arguments.hpp"

using namespace binding;
using match::Action;
using match::Board;
using match::Duration;
using match::Seed;

// NOLINTNEXTLINE(readability-identifier-naming): it is C's name.
struct match_deck {
  match::Deck deck;
};

namespace {

void give_game(match::Record record, match_game** game) {
  match_game*& place = at(game, "pointer for the new game");
  record.advance(
      {});  // C reads events from a list, so those of the start need not wait for a call.
  place = new match_game(std::move(record));
}

void start(match::Result<match::Board> board, const match_rules* rules, std::size_t rules_size,
           match_game** game) {
  const match::Rules chosen = rules_at(rules, rules_size);
  give_game(checked(match::Record::start(checked(std::move(board)), chosen)), game);
}

Action named(const Action& action, int32_t player) {
  return player == MATCH_ABSENT ? action : action.by(static_cast<std::size_t>(player));
}

match::Result<Action> action_of(int32_t kind, const int32_t* slots, size_t slot_count) {
  return Action::make(constant<Action::Kind>(kind, "action"),
                      items_at<match::Slot>(slots, slot_count, "list of slots"));
}

void play(match_game* game, const Action& action, int32_t player, int64_t now) {
  checked(at(game, "game").apply(named(action, player), Duration{now}));
}

void choose(match_game* game, const BotChoice& bot, uint64_t seed, match_move* move, size_t size) {
  const Action action = checked(at(game, "game").bot_action(bot, Seed{seed}));
  give(to_c(match::Move{action.by(game->view().player), game->view().now}), move, size);
}

}  // namespace

int32_t match_default_rules(match_rules* rules, size_t rules_size) {
  return guarded([&] { give(to_c(match::Rules{}), rules, rules_size); });
}

int32_t match_start(int32_t rows, int32_t columns, uint64_t seed, size_t group_size,
                    const match_rules* rules, size_t rules_size, match_game** game) {
  const match_grid grid{rows, columns, {}};
  return match_start_on(&grid, seed, group_size, rules, rules_size, game);
}

int32_t match_start_from_faces(int32_t rows, int32_t columns, const uint8_t* faces,
                               size_t face_count, size_t group_size, const match_rules* rules,
                               size_t rules_size, match_game** game) {
  const match_grid grid{rows, columns, {}};
  return match_start_from_faces_on(&grid, faces, face_count, group_size, rules, rules_size, game);
}

int32_t match_start_from_random_bytes(int32_t rows, int32_t columns, const uint8_t* bytes,
                                      size_t byte_count, size_t group_size,
                                      const match_rules* rules, size_t rules_size,
                                      match_game** game) {
  const match_grid grid{rows, columns, {}};
  return match_start_from_random_bytes_on(&grid, bytes, byte_count, group_size, rules, rules_size,
                                          game);
}

int32_t match_start_on(const match_grid* grid, uint64_t seed, size_t group_size,
                       const match_rules* rules, size_t rules_size, match_game** game) {
  return guarded([&] {
    start(Board::deal_on(grid_at(grid), Seed{seed}, group_size, sides_at(rules, rules_size)), rules,
          rules_size, game);
  });
}

int32_t match_start_from_faces_on(const match_grid* grid, const uint8_t* faces, size_t face_count,
                                  size_t group_size, const match_rules* rules, size_t rules_size,
                                  match_game** game) {
  return guarded([&] {
    auto all = items_at<match::Face>(faces, face_count, "list of faces");
    start(Board::from_faces(grid_at(grid), std::move(all), group_size, sides_at(rules, rules_size)),
          rules, rules_size, game);
  });
}

int32_t match_start_from_random_bytes_on(const match_grid* grid, const uint8_t* bytes,
                                         size_t byte_count, size_t group_size,
                                         const match_rules* rules, size_t rules_size,
                                         match_game** game) {
  return guarded([&] {
    const auto random = std::as_bytes(list_at(bytes, byte_count, "list of bytes"));
    start(Board::from_random_bytes(grid_at(grid), random, group_size, sides_at(rules, rules_size)),
          rules, rules_size, game);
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

int32_t match_make_deck(const uint32_t* questions, const uint32_t* answers, size_t row_count,
                        match_deck** deck) {
  return guarded([&] {
    // One too many is enough for the library to refuse a list that is too long.
    std::vector<match::DeckRow> rows(std::min(row_count, match::max_deck_rows + 1));
    const auto asked = list_at(questions, rows.size(), "list of questions");
    const auto answered = list_at(answers, rows.size(), "list of answers");
    for (std::size_t row = 0; row < rows.size(); ++row) rows[row] = {asked[row], answered[row]};
    match_deck*& place = at(deck, "pointer for the new deck");
    place = new match_deck{checked(match::Deck::make(rows))};
  });
}

int32_t match_get_most_pairs(const match_deck* deck, size_t* pairs) {
  return guarded([&] { at(pairs, "pointer for the pairs") = at(deck, "deck").deck.most_pairs(); });
}

int32_t match_start_from_deck(const match_deck* deck, const match_grid* grid, uint64_t seed,
                              const int32_t* first, size_t first_count, const match_rules* rules,
                              size_t rules_size, int32_t* rows, size_t capacity, size_t* count,
                              match_game** game) {
  return guarded([&] {
    const auto given = list_at(first, first_count, "list of first rows");
    const std::vector<std::size_t> asked(given.begin(), given.end());
    const match::Dealt dealt =
        checked(at(deck, "deck").deck.deal(grid_at(grid), Seed{seed}, asked));
    match::Record record = checked(match::Record::start(dealt.board, rules_at(rules, rules_size)));
    not_null(game, "pointer for the new game");  // before anything is written
    give_all(dealt.rows, rows, capacity, count);
    give_game(std::move(record), game);
  });
}

void match_free_deck(match_deck* deck) { delete deck; }

int32_t match_apply(match_game* game, int32_t action, int32_t player, const int32_t* slots,
                    size_t slot_count, int64_t now) {
  return guarded([&] {
    const auto made = action_of(action, slots, slot_count);
    if (!made) at(game, "game").advance(Duration{now});  // as with any refusal
    play(game, checked(made), player, now);
  });
}

int32_t match_apply_from(match_game* game, int32_t seat, int32_t action, const int32_t* slots,
                         size_t slot_count, int64_t now) {
  return guarded([&] {
    if (seat < 0) refuse("seat", "must be a player's number");
    at(game, "game").advance(Duration{now});
    // These two cannot be made from a kind, and all help gets the same refusal.
    const bool is_help = action == MATCH_ACTION_GRANT || action == MATCH_ACTION_GLIMPSE;
    const Action sent = is_help ? Action::grant({}) : checked(action_of(action, slots, slot_count));
    checked(game->apply(sent, Duration{now}, static_cast<std::size_t>(seat)));
  });
}

int32_t match_can_apply(const match_game* game, int32_t action, int32_t player,
                        const int32_t* slots, size_t slot_count) {
  return guarded([&] {
    checked(record_of(game).game().can_apply(
        named(checked(action_of(action, slots, slot_count)), player)));
  });
}

int32_t match_grant(match_game* game, int32_t player, int64_t time, int64_t lives, int64_t turns,
                    int64_t now) {
  return guarded([&] { play(game, Action::grant({Duration{time}, lives, turns}), player, now); });
}

int32_t match_glimpse(match_game* game, int32_t player, int64_t length, const int32_t* slots,
                      size_t slot_count, int64_t now) {
  return guarded([&] {
    const match::Reveal reveal = reveal_of(length);
    if (slot_count == MATCH_ALL_CARDS) return play(game, Action::glimpse(reveal), player, now);
    if (slot_count > match::max_cards) refuse("list of slots", "is longer than any board");
    const auto chosen = items_at<match::Slot>(slots, slot_count, "list of slots");
    play(game, Action::glimpse(reveal, chosen), player, now);
  });
}

int32_t match_advance(match_game* game, int64_t now) {
  return guarded([&] { at(game, "game").advance(Duration{now}); });
}

int32_t match_choose_bot_move(match_game* game, int32_t level, uint64_t seed, match_move* move,
                              size_t move_size) {
  return guarded([&] { choose(game, level_name(level), seed, move, move_size); });
}

int32_t match_choose_memory_move(match_game* game, const match_memory* memory, size_t memory_size,
                                 uint64_t seed, match_move* move, size_t move_size) {
  return guarded([&] { choose(game, from_c(take(memory, memory_size)), seed, move, move_size); });
}
