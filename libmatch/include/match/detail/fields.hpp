// The fields of each struct that is saved or crosses into another language, listed once. The record
// and the bindings walk these lists, and a list that leaves a field out does not compile.
#pragma once

#include <match/analysis.hpp>
#include <match/bot.hpp>
#include <match/fitting.hpp>
#include <match/simulation.hpp>

#include <array>
#include <cstddef>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

namespace match::detail {

template <class Struct, class Value>
struct Field {
  const char* name;
  Value Struct::*member;
};

/// Whether these fields differ, and can initialise the struct with no room for one more.
template <class Struct, class... Values>
constexpr bool is_whole(const std::tuple<Field<Struct, Values>...>& list) {
  const auto names =
      std::apply([](auto... all) { return std::array{std::string_view(all.name)...}; }, list);
  for (std::size_t later = 0; later < names.size(); ++later) {
    for (std::size_t earlier = 0; earlier < later; ++earlier) {
      if (names[earlier] == names[later]) return false;
    }
  }
  constexpr bool fits = requires { Struct{std::declval<Values>()...}; };
  constexpr bool has_more = requires { Struct{std::declval<Values>()..., {}}; };
  return fits && !has_more;
}

/// `Struct` is the same type again, so that a list is compiled only where it is used.
template <class Type, class Struct = Type>
struct Fields;

#define F(name) (Field<Struct, decltype(Struct::name)>{#name, &Struct::name})
#define MATCH_FIELDS(Type, ...)                                                     \
  template <class Struct>                                                           \
  struct Fields<Type, Struct> {                                                     \
    static constexpr std::tuple list{__VA_ARGS__};                                  \
    static_assert(is_whole(list), "List every field of " #Type " once, in order."); \
  }

MATCH_FIELDS(Card, F(slot), F(face));
MATCH_FIELDS(CardView, F(slot), F(state), F(face), F(matched_by), F(side));
MATCH_FIELDS(Coordinate, F(row), F(column));
MATCH_FIELDS(Error, F(code), F(message));
MATCH_FIELDS(Event, F(kind), F(player), F(time), F(cards), F(ending), F(life_lost), F(streak));
MATCH_FIELDS(FairLimits, F(lives), F(turns));
MATCH_FIELDS(Grant, F(time), F(lives), F(turns), F(clocks_wait));
MATCH_FIELDS(Memory, F(cards), F(reliability), F(half_life), F(spread));
MATCH_FIELDS(MemoryEstimate, F(half_life), F(low), F(high), F(memory), F(tests));
MATCH_FIELDS(Move, F(action), F(time));
MATCH_FIELDS(PickReview, F(turn), F(nth), F(player), F(slot), F(face), F(time), F(time_taken),
             F(times_seen), F(time_since_seen), F(turns_since_seen), F(time_since_partner_seen),
             F(turns_since_partner_seen), F(outcome), F(partner_slot));
MATCH_FIELDS(RecallTest, F(player), F(age), F(choices), F(recalled), F(turn));
MATCH_FIELDS(Reveal, F(kind), F(duration));
MATCH_FIELDS(Review, F(turns), F(par), F(lucky_matches), F(slips));
MATCH_FIELDS(Rules, F(picking), F(players), F(match_keeps_turn), F(peek_allowed), F(time_limit),
             F(match_reveal), F(miss_reveal), F(reveal_pauses_clock), F(preview), F(lives),
             F(life_lost_on), F(turn_limit), F(turn_time), F(help_allowed), F(face_up),
             F(time_per_match), F(time_per_miss));
MATCH_FIELDS(scoring::Points, F(per_match), F(streak_bonus), F(miss_penalty), F(per_second_left));
MATCH_FIELDS(SimulationOptions, F(grid), F(group_size), F(rules), F(autoplay), F(sides));
MATCH_FIELDS(SimulationRow, F(seed), F(player), F(turns), F(matches), F(misses), F(slips),
             F(time_used), F(ending));
MATCH_FIELDS(Standing, F(player), F(rank), F(score));
MATCH_FIELDS(Stats, F(turns), F(matches), F(misses), F(passes), F(streak), F(best_streak),
             F(streak_matches), F(time_used), F(time_left), F(resigned), F(timeouts), F(lives_left),
             F(turns_left), F(slips), F(cleared));
MATCH_FIELDS(TimeLimit, F(kind), F(duration));
MATCH_FIELDS(TurnReview, F(player), F(cards), F(began_at), F(ended_at), F(matched), F(lucky),
             F(slip), F(overlooked), F(timed_out), F(turn));
MATCH_FIELDS(View, F(rules), F(grid), F(group_size), F(cards), F(turned), F(remaining),
             F(groups_found), F(groups_left), F(phase), F(ending), F(player), F(players), F(turns),
             F(assisted), F(now), F(time_used), F(time_left), F(next_deadline), F(previewing),
             F(turn_time_left), F(glimpsing), F(can_reopen), F(sides));

#undef MATCH_FIELDS
#undef F

template <class Struct>
concept Listed = requires {
  Fields<Struct>::list;
};

template <Listed Struct>
inline constexpr std::size_t field_count = std::tuple_size_v<decltype(Fields<Struct>::list)>;

/// Calls `visit(name, field)` for each field, in order. With more objects, it is given each one's.
template <class Visit, class Struct, class... More>
void for_each_field(Visit&& visit, Struct& object, More&... more) {
  const auto visit_one = [&](auto field) {
    visit(field.name, object.*field.member, more.*field.member...);
  };
  std::apply([&](auto... all) { (visit_one(all), ...); },
             Fields<std::remove_const_t<Struct>>::list);
}

/// Whether a time limit or a reveal of this kind is written with its duration.
constexpr bool has_duration(TimeLimit::Kind kind) { return kind != TimeLimit::Kind::none; }
constexpr bool has_duration(Reveal::Kind kind) { return kind == Reveal::Kind::timed; }

template <class T>
concept Timing = std::is_same_v<T, TimeLimit> || std::is_same_v<T, Reveal>;

template <class T>
concept Optional = std::is_same_v<T, std::optional<typename T::value_type>>;

}  // namespace match::detail
