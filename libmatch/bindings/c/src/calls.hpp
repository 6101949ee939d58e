// What every call does: check the caller's pointers and sizes, and turn a failure into a number.
#pragma once

#include <match/match.h>
#include <match/result.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <exception>
#include <iterator>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace binding {

struct Failure {
  std::int32_t code;
  std::string message;
};

/// Keeps the message for this thread, and returns the code.
std::int32_t report(std::int32_t code, std::string_view message);

/// Runs a call's body, and lets no exception out.
std::int32_t guarded(const auto& body) noexcept {
  try {
    body();
    return MATCH_OK;
  } catch (const Failure& failure) {
    return report(failure.code, failure.message);
  } catch (const std::exception&) {  // The library throws nothing, so it is from an allocation.
    return report(MATCH_ERROR_OUT_OF_MEMORY, "There is not enough memory.");
  }
}

template <class T>
T checked(match::Result<T> result) {  // NOLINT(*-value-param): its value is moved out
  if (!result)
    throw Failure{static_cast<std::int32_t>(result.error().code), result.error().message};
  if constexpr (!std::is_void_v<T>) return *std::move(result);
}

[[noreturn]] inline void refuse(const char* name, const char* complaint) {
  throw Failure{MATCH_ERROR_BAD_ARGUMENT, std::string("The ") + name + ' ' + complaint + '.'};
}

template <class T>
T* not_null(T* pointer, const char* name) {
  if (pointer == nullptr) refuse(name, "cannot be null");
  return pointer;
}

template <class T>
T& at(T* pointer, const char* name) {
  return *not_null(pointer, name);
}

/// The caller's list, which may be null if it is empty.
template <class T>
std::span<T> list_at(T* items, std::size_t count, const char* name) {
  if (count > PTRDIFF_MAX / sizeof(T)) refuse(name, "is longer than memory");
  return {count == 0 ? items : not_null(items, name), count};
}

inline std::string_view text_at(const char* text, std::size_t length, const char* name) {
  return {list_at(text, length, name).data(), length};
}

/// A constant's number, as an index into so many.
inline std::size_t one_of(std::size_t count, std::int32_t number, const char* name) {
  if (number < 0 || static_cast<std::size_t>(number) >= count)
    refuse(name, "is none of the constants for it");
  return static_cast<std::size_t>(number);
}

inline bool flag(std::int32_t number, const char* name) {
  if (number != 0 && number != 1) refuse(name, "flag must be 0 or 1");
  return number == 1;
}

/// The sizes that a struct had in earlier releases: each is where its next fields begin. A program
/// built then still gives that size.
template <class Struct>
inline constexpr std::array<std::size_t, 0> earlier_sizes{};
template <>
inline constexpr std::array earlier_sizes<match_stats>{offsetof(match_stats, slips)};
template <>
inline constexpr std::array earlier_sizes<match_rules>{offsetof(match_rules, help_allowed),
                                                       offsetof(match_rules, face_up)};
template <>
inline constexpr std::array earlier_sizes<match_event>{offsetof(match_event, life_lost)};
template <>
inline constexpr std::array earlier_sizes<match_move>{offsetof(match_move, grant_time)};
template <>
inline constexpr std::array earlier_sizes<match_view>{offsetof(match_view, glimpsing)};
template <>
inline constexpr std::array earlier_sizes<match_turn_review>{offsetof(match_turn_review, turn)};
template <>
inline constexpr std::array earlier_sizes<match_pick_review>{offsetof(match_pick_review, outcome)};
template <>
inline constexpr std::array earlier_sizes<match_estimate>{offsetof(match_estimate, tests)};
template <>
inline constexpr std::array earlier_sizes<match_card>{offsetof(match_card, side)};
template <>
inline constexpr std::array earlier_sizes<match_memory>{offsetof(match_memory, spread)};

template <class Struct>
void check_size(std::size_t size) {
  const auto& earlier = earlier_sizes<Struct>;
  if (size == sizeof(Struct) || std::count(earlier.begin(), earlier.end(), size) > 0) return;
  throw Failure{MATCH_ERROR_STRUCT_SIZE, "The struct's size is given as " + std::to_string(size) +
                                             ", and this release knows it as " +
                                             std::to_string(sizeof(Struct)) + '.'};
}

/// Writes as much of the value as the caller's struct has room for.
template <class Struct>
void give(const Struct& value, Struct* to, std::size_t size) {
  check_size<Struct>(size);
  std::memcpy(not_null(to, "struct to fill"), &value, size);
}

/// The caller's struct, with the `defaults` for any fields that it is too old to have.
template <class Struct>
Struct take(const Struct* from, std::size_t size, Struct defaults = {}) {
  check_size<Struct>(size);
  std::memcpy(&defaults, not_null(from, "struct to read"), size);
  return defaults;
}

/// The struct at an index of the caller's list.
template <class Struct>
Struct take_at(const Struct* list, std::size_t size, std::size_t index, const char* name) {
  const auto* const bytes = reinterpret_cast<const std::byte*>(not_null(list, name));
  return take(reinterpret_cast<const Struct*>(bytes + index * size), size);
}

/// Writes a list into the caller's buffer.
template <class Item>
void fill(Item* items, std::size_t item_size, std::size_t capacity, std::size_t* count,
          const auto& values, const auto& convert) {
  check_size<Item>(item_size);
  if (capacity > 0) not_null(items, "buffer");
  at(count, "pointer for the count") = std::size(values);
  if (capacity == 0) return;
  if (capacity < std::size(values)) {
    throw Failure{MATCH_ERROR_SHORT_BUFFER, "The buffer holds " + std::to_string(capacity) +
                                                " items, and there are " +
                                                std::to_string(std::size(values)) + '.'};
  }
  auto* place = reinterpret_cast<std::byte*>(items);
  for (const auto& value : values) {
    const Item item = convert(value);
    std::memcpy(place, &item, item_size);
    place += item_size;
  }
}

}  // namespace binding
