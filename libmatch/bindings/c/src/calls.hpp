// What every call does: check the caller's pointers and sizes, and turn a failure into a number.
#pragma once

#include <match/match.h>
#include <match/result.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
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
T checked(match::Result<T> result) {
  if (!result)
    throw Failure{static_cast<std::int32_t>(result.error().code), result.error().message};
  if constexpr (!std::is_void_v<T>) return *std::move(result);
}

[[noreturn]] inline void refuse(const char* name, const char* complaint) {
  throw Failure{MATCH_ERROR_BAD_ARGUMENT, std::string("The ") + name + ' ' + complaint + '.'};
}

template <class T>
T& at(T* pointer, const char* name) {
  if (pointer == nullptr) refuse(name, "cannot be null");
  return *pointer;
}

/// The caller's list, which may be null if it is empty.
template <class T>
std::span<T> list_at(T* items, std::size_t count, const char* name) {
  if (count > PTRDIFF_MAX / sizeof(T)) refuse(name, "is longer than memory");
  return {count == 0 ? items : &at(items, name), count};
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

/// Once a struct grows, this must take each earlier size too, and only so much may be copied.
template <class Struct>
void check_size(std::size_t size) {
  if (size == sizeof(Struct)) return;
  throw Failure{MATCH_ERROR_STRUCT_SIZE, "The struct's size is given as " + std::to_string(size) +
                                             ", and this release knows it as " +
                                             std::to_string(sizeof(Struct)) + '.'};
}

template <class Struct>
void give(const Struct& value, Struct* to, std::size_t size) {
  check_size<Struct>(size);
  at(to, "struct to fill") = value;
}

/// Writes a list into the caller's buffer.
template <class Item>
void fill(Item* items, std::size_t item_size, std::size_t capacity, std::size_t* count,
          const auto& values, const auto& convert) {
  check_size<Item>(item_size);
  if (capacity > 0) at(items, "buffer");
  at(count, "pointer for the count") = std::size(values);
  if (capacity == 0) return;
  if (capacity < std::size(values)) {
    throw Failure{MATCH_ERROR_SHORT_BUFFER, "The buffer holds " + std::to_string(capacity) +
                                                " items, and there are " +
                                                std::to_string(std::size(values)) + '.'};
  }
  std::transform(std::begin(values), std::end(values), items, convert);
}

}  // namespace binding
