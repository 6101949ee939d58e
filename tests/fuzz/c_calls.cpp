// Bytes as calls of the C library. Each buffer is just as long as the call is told, or is null, so
// the sanitizers see any access beyond it.
#include <match/match.h>

#include <array>
#include <limits>
#include <tuple>
#include <utility>
#include <vector>

#include "target.hpp"

namespace {

class Caller {
 public:
  explicit Caller(std::string_view bytes) : bytes_(bytes) {
    require(match_start(2, 3, 1, 2, nullptr, 0, games_.data()) == MATCH_OK);
  }
  Caller(const Caller&) = delete;
  Caller& operator=(const Caller&) = delete;
  ~Caller() {
    for (match_game* const game : games_) match_free(game);
  }

  void run() {
    while (!bytes_.empty()) {
      const std::int32_t error = call();
      if (error != MATCH_OK) check_message(match_error_message());
      require((*match_error_name(error) == 0) == (error == MATCH_OK));
      buffers_.clear();
    }
  }

 private:
  std::size_t byte() {
    if (bytes_.empty()) return 0;
    const auto first = static_cast<unsigned char>(bytes_.front());
    bytes_.remove_prefix(1);
    return first;
  }
  bool rarely() { return byte() % 16 == 15; }

  /// Mostly small, and sometimes at an end of its range.
  template <class T = std::int32_t>
  T number() {
    using Limits = std::numeric_limits<T>;
    const std::size_t chosen = byte() % 16;
    const std::array odd{static_cast<T>(-1), static_cast<T>(-2), Limits::max(), Limits::lowest()};
    return chosen < 12 ? static_cast<T>(chosen % 7) : odd[chosen - 12];
  }

  template <class T>
  T* room(std::size_t count = 1, std::size_t size = sizeof(T)) {
    if (rarely()) return nullptr;
    std::vector<char>& buffer = buffers_.emplace_back(count * size);
    return reinterpret_cast<T*>(buffer.data());
  }

  template <class T>
  std::size_t size_of() {
    return rarely() ? byte() : sizeof(T);
  }

  // Each of these gives some arguments in a row.

  auto game() { return std::tuple(games_[byte() % 8 / 6]); }
  auto numbers(auto... types) {
    return std::tuple<decltype(types)...>{number<decltype(types)>()...};
  }

  template <class T>
  auto input() {
    const std::size_t count = rarely() ? byte() * 5 : byte() % 7;
    T* const items = room<T>(count);
    for (std::size_t i = 0; items != nullptr && i < count; ++i) {
      items[i] = sizeof(T) == 1 && count != 4 ? static_cast<T>(byte()) : number<T>();
    }
    return std::tuple(items, count);
  }

  template <class T>
  auto one() {
    const std::size_t size = size_of<T>();
    return std::tuple(room<T>(1, size), size);
  }

  template <class T>
  auto list() {
    const std::size_t size = std::is_class_v<T> ? size_of<T>() : sizeof(T);
    const std::size_t capacity = byte() * (sizeof(T) == 1 ? 4 : 1);
    T* const items = room<T>(capacity, size);  // NOLINT(misc-const-correctness): C fills it
    if constexpr (std::is_class_v<T>) {
      return std::tuple(items, size, capacity, room<std::size_t>());
    } else {
      return std::tuple(items, capacity, room<std::size_t>());
    }
  }

  auto rules() {
    const auto [rules, size] = one<match_rules>();
    if (match_default_rules(rules, size) != MATCH_OK || size < sizeof *rules)
      return std::tuple(rules, size);
    for (std::int64_t* field :
         {&rules->time_limit, &rules->time_per_group, &rules->match_reveal, &rules->miss_reveal,
          &rules->preview, &rules->lives, &rules->turn_limit, &rules->turn_time,
          &rules->time_per_match, &rules->time_per_miss}) {
      if (byte() % 4 == 3) *field = number<std::int64_t>();
    }
    for (std::int32_t* field :
         {&rules->picking, &rules->players, &rules->match_keeps_turn, &rules->peek_allowed,
          &rules->reveal_pauses_clock, &rules->life_lost_on, &rules->help_allowed, &rules->face_up,
          &rules->sides}) {
      if (byte() % 4 == 3) *field = number();
    }
    return std::tuple(rules, size);
  }

  auto grid() {
    auto* const grid = room<match_grid>();
    if (grid == nullptr) return std::tuple(grid);
    std::tie(grid->rows, grid->columns) = numbers(0, 0);
    grid->holes[byte() % 16] = static_cast<std::uint8_t>(byte() % 3);
    return std::tuple(grid);
  }
  auto memory() {
    const auto [memory, size] = one<match_memory>();
    if (match_level_memory(number(), memory, size) == MATCH_OK)
      memory->half_life = number<double>();
    return std::tuple(memory, size);
  }

  static std::int32_t with(auto function, auto... arguments) {
    return std::apply(function, std::tuple_cat(arguments...));
  }

  std::int32_t make(auto function, auto... arguments) {
    match_game* made = nullptr;
    const std::int32_t error = with(function, arguments..., std::tuple(rarely() ? nullptr : &made));
    require((error == MATCH_OK) == (made != nullptr));
    if (made != nullptr) match_free(std::exchange(games_[byte() % 2], made));
    return error;
  }

  std::int32_t reload() {
    std::vector<char> text(4000);
    std::size_t length = 0;
    if (match_save(games_[0], text.data(), text.size(), &length) != MATCH_OK) length = 0;
    if (rarely()) text[byte()] = static_cast<char>(byte());
    return make(match_load, std::tuple(text.data(), length));
  }

  std::int32_t start_from_deck() {
    const auto [questions, count] = input<std::uint32_t>();
    match_deck* deck = nullptr;
    match_make_deck(questions, room<std::uint32_t>(count), count, &deck);
    const std::int32_t error =
        make(match_start_from_deck, std::tuple(deck), grid(), numbers(std::uint64_t{}),
             input<std::int32_t>(), rules(), list<std::int32_t>());
    match_free_deck(deck);
    return error;
  }

  std::int32_t play_as_bot() {
    match_move move{};
    const std::int32_t error = match_choose_bot_move(games_[0], number(), 1, &move, sizeof move);
    if (error != MATCH_OK) return error;
    const auto count = static_cast<std::size_t>(move.slot_count);
    require(match_apply(games_[0], move.action, move.player, move.slots, count, 0) == MATCH_OK);
    return error;
  }

  std::int32_t call() {
    constexpr std::size_t size = 0;
    constexpr std::uint64_t seed = 0;
    constexpr std::int64_t time = 0;
    const std::size_t cards = byte();
    switch (byte() % 51) {
      case 0:
        return with(match_deal, std::tuple(room<std::uint8_t>(cards), cards), numbers(seed, size));
      case 1:
        return with(match_deal_many, std::tuple(room<std::uint8_t>(3 * cards), 3U, cards),
                    numbers(seed));
      case 2:
        return with(match_fit_grid, numbers(size, 0.0, 0.0, 0),
                    std::tuple(room<std::int32_t>(), room<std::int32_t>()));
      case 3:
        return with(match_parse_slots, input<char>(), numbers(0, 0, 0, 0), list<std::int32_t>());
      case 4:
        return with(match_format_slot, numbers(0, 0, 0, 0, 0), list<char>());
      case 5:
        return make(match_start, numbers(0, 0, seed, size), rules());
      case 6:
        return make(match_start_from_faces, numbers(0, 0), input<std::uint8_t>(), numbers(size),
                    rules());
      case 7:
        return make(match_start_from_random_bytes, numbers(0, 0), input<std::uint8_t>(),
                    numbers(size), rules());
      case 8:
        return make(match_load, input<char>());
      case 9:
        return reload();
      case 10:
        return make(match_clone, game());
      case 11:
        return make(match_resample, game(), numbers(seed));
      case 12:
        return with(match_apply, game(), numbers(0, 0), input<std::int32_t>(), numbers(time));
      case 13:
        return with(match_advance, game(), numbers(time));
      case 14:
        return with(match_choose_bot_move, game(), numbers(0, seed), one<match_move>());
      case 15:
        return with(match_get_events, game(), numbers(size), list<match_event>());
      case 16:
        return with(match_get_view, game(), one<match_view>());
      case 17:
        return with(match_get_view_text, game(), list<char>());
      case 18:
        return with(match_get_rules, game(), one<match_rules>());
      case 19:
        return with(match_get_cards, game(), list<match_card>());
      case 20:
        return with(match_get_remaining, game(), list<std::int32_t>());
      case 21:
        return with(match_get_stats, game(), list<match_stats>());
      case 22:
        return with(match_get_pickable, game(), input<std::int32_t>(), list<std::int32_t>());
      case 23:
        return with(match_get_hint, game(), std::tuple(room<match_turn_cards>()));
      case 24:
        return with(match_get_standings, game(), numbers(0), list<match_standing>());
      case 25:
        return with(match_get_moves, game(), list<match_move>());
      case 26:
        return with(match_get_reviews, game(), list<match_review>());
      case 27:
        return with(match_get_turn_reviews, game(), list<match_turn_review>());
      case 28:
        return with(match_get_pick_reviews, game(), list<match_pick_review>());
      case 29:
        return with(match_get_faces, game(), list<std::uint8_t>());
      case 30:
        return with(match_get_copies, game(), numbers(seed), list<std::int32_t>());
      case 31:
        return with(match_save, game(), list<char>());
      case 32:
        return with(match_set_note, game(), input<char>(), input<char>());
      case 33:
        return with(match_get_note, game(), input<char>(), list<char>());
      case 34:
        return with(match_get_note_key, game(), numbers(size), list<char>());
      case 35:
        return with(match_remove_note, game(), input<char>());
      case 36:
        return with(match_grant, game(), numbers(0, time, time, time, time));
      case 37:
        return with(match_glimpse, game(), numbers(0, time), input<std::int32_t>(), numbers(time));
      case 38:
        return with(match_get_move_slots, game(), numbers(size), list<std::int32_t>());
      case 39:
        return with(match_grid_from_text, input<char>(), std::tuple(room<match_grid>()));
      case 40:
        return make(match_start_on, grid(), numbers(seed, size), rules());
      case 41:
        return with(match_slot_at, grid(), numbers(0, 0), std::tuple(room<std::int32_t>()));
      case 42:
        return with(match_choose_memory_move, game(), memory(), numbers(seed), one<match_move>());
      case 43:
        return with(match_get_recall_tests, game(), list<match_recall_test>());
      case 44:
        return with(match_shuffle, std::tuple(room<char>(3 * cards), 3U, cards), numbers(seed));
      case 45:
        return with(match_turn_distribution, numbers(0, 0), list<double>());
      case 46:
        return with(match_simulate, grid(), numbers(size), std::tuple(nullptr, 0U, nullptr),
                    memory(), numbers(time), std::tuple(room<std::uint64_t>(), 1U),
                    one<match_simulation_row>());
      case 47:
        return with(match_can_apply, game(), numbers(0, 0), input<std::int32_t>());
      case 48:
        return with(match_apply_from, game(), numbers(0, 0), input<std::int32_t>(), numbers(time));
      case 49:
        return start_from_deck();
      default:
        return play_as_bot();
    }
  }

  std::string_view bytes_;
  std::array<match_game*, 2> games_{};
  std::vector<std::vector<char>> buffers_;
};

}  // namespace

void fuzz(std::string_view text) { Caller(text).run(); }
