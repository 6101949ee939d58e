// The library's values as plain JavaScript values, in the shapes that src/types.ts declares.
#pragma once

#include <match/detail/fields.hpp>
#include <match/match.hpp>

#include <emscripten/val.h>

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>

namespace binding {

using emscripten::val;

/// A field's or a constant's name, with snake_case as camelCase. It must be a literal, since its
/// address finds the string that was made last time.
val name_to_js(std::string_view name);

/// UTF-8 without a NUL or a byte-order mark. It takes none of the module's memory.
val to_js(std::string_view text);
val to_js(match::Duration duration);
val to_js(match::Slot slot);
val to_js(match::Face face);
val to_js(match::Seed seed);
val to_js(const match::Grid& grid);
val to_js(const match::Action& action);
val to_js(const match::Board& board);
inline val to_js(val value) { return value; }

/// Numbers, names, optionals, lists, and the structs whose fields are listed.
template <class T>
requires(!std::is_convertible_v<T, std::string_view>) val to_js(const T& value);

/// Builds an object, field by field.
class Object {
 public:
  explicit Object(val object = val::object()) : object_(std::move(object)) {}

  template <class T>
  Object& with(const char* name, const T& value) {
    object_.set(name_to_js(name), to_js(value));
    return *this;
  }

  operator val() const { return object_; }

 private:
  val object_;
};

template <match::detail::Listed Struct>
val object_of(const Struct& value) {
  Object object;
  if constexpr (match::detail::Timing<Struct>) {
    if (!match::detail::has_duration(value.kind)) return object.with("kind", value.kind);
  }
  match::detail::for_each_field([&](const char* name, auto& field) { object.with(name, field); },
                                value);
  if constexpr (std::is_same_v<Struct, match::Stats>) {
    object.with("accuracy", value.accuracy()).with("out", value.out());
  }
  return object;
}

template <class T>
requires(!std::is_convertible_v<T, std::string_view>) val to_js(const T& value) {
  if constexpr (std::is_same_v<T, bool>) {
    return val(value);
  } else if constexpr (std::is_arithmetic_v<T>) {
    return val(static_cast<double>(value));
  } else if constexpr (std::is_enum_v<T>) {
    return name_to_js(match::name_of(value));
  } else if constexpr (match::detail::Optional<T>) {
    return value ? to_js(*value) : val::null();
  } else if constexpr (match::detail::Listed<T>) {
    return object_of(value);
  } else {
    val list = val::array();
    unsigned index = 0;
    for (const auto& item : value) list.set(index++, to_js(item));
    return list;
  }
}

/// A `Uint8Array` that owns a copy of the bytes.
val bytes_of(std::span<const std::byte> bytes);

/// A call that can fail gives `{value}` or `{error}`, and src/error.ts throws the error. Throwing
/// from here would skip destructors.
val success(const val& value);
val failure(const match::Error& error);

template <class T>
val result_of(const match::Result<T>& result) {
  return result ? success(to_js(*result)) : failure(result.error());
}

}  // namespace binding
