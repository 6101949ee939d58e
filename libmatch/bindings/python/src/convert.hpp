// Numbers, strings and lists between C++ and Python. Reading one checks it, so nothing that would
// abort the library gets through. values.hpp adds the library's structs.
#pragma once

#include <match/match.hpp>

#include <nanobind/nanobind.h>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace match::python {

namespace nb = nanobind;
using nb::detail::const_name;

/// Raises `MatchError`. `events` are those that came before a refused move.
[[noreturn]] void fail(const Error& error, nb::handle events = nb::tuple());
/// Raises `TypeError`: "<what> must be <wanted>, not <its type>".
[[noreturn]] void fail_type(const char* what, const char* wanted, nb::handle given);
/// Raises `ValueError`: "<what> <complaint>".
[[noreturn]] void fail_value(const char* what, const std::string& complaint);

/// The value of a success. A failure is raised.
template <class T>
T checked(Result<T> result) {  // NOLINT(*-value-param): its value is moved out
  if (!result) fail(result.error());
  if constexpr (!std::is_void_v<T>) return *std::move(result);
}

/// Takes the new reference that a call of Python's C API gave, or raises its error.
nb::object owned(PyObject* result);

/// An attribute of a module, imported at the first use and kept for good.
class Imported {
 public:
  constexpr Imported(const char* module, const char* name) : module_(module), name_(name) {}
  nb::handle get();

 private:
  const char* module_;
  const char* name_;
  PyObject* found_ = nullptr;
};

/// Has `name` for the stubs, `write(value)`, and `read(object, what)`, whose errors name `what`.
template <class T>
struct Convert;

template <class T>
nb::object write(const T& value) {
  return Convert<T>::write(value);
}

template <class T>
T read(nb::handle object, const char* what) {
  return Convert<T>::read(object, what);
}

/// An argument or a result: a Python object that stands for a `T`. Unlike nanobind's own
/// conversions, reading it can raise an error that says what is wrong.
template <class T>
struct Py {
  nb::object object;

  Py() = default;
  /// By value, since writing may let another thread run and change the original.
  Py(T value) : object(write(value)) {}  // NOLINT(performance-unnecessary-value-param)
  [[nodiscard]] T as(const char* what) const { return read<T>(object, what); }
};

/// The `int` that an object stands for, as `operator.index` gives it.
nb::object read_index(nb::handle object, const char* what);

template <std::integral T>
struct Convert<T> {
  static constexpr auto name = const_name("int");
  static nb::object write(T value) { return nb::int_(value); }
  static T read(nb::handle object, const char* what) {
    const nb::object index = read_index(object, what);
    T value{};
    if (nb::try_cast(index, value)) return value;
    fail_value(what, index < nb::int_(0) ? "cannot be negative" : "is too large");
  }
};

/// Declares a conversion whose two functions are defined in a source file.
#define MATCH_CONVERT(Type, python_name)                   \
  template <>                                              \
  struct Convert<Type> {                                   \
    static constexpr auto name = const_name(python_name);  \
    static nb::object write(const Type& value);            \
    static Type read(nb::handle object, const char* what); \
  }

MATCH_CONVERT(bool, "bool");
MATCH_CONVERT(double, "float");
MATCH_CONVERT(std::string, "str");  // Bytes that are not UTF-8 survive, as in a file's name.
MATCH_CONVERT(Duration, "float");   // seconds
MATCH_CONVERT(Face, "int");
MATCH_CONVERT(Seed, "int");
MATCH_CONVERT(Slot, "int");

template <class Enum>
requires std::is_enum_v<Enum>
struct Convert<Enum> {
  static constexpr auto name = const_name("str");
  static nb::object write(Enum value) {
    return nb::str(name_of(value).data(), name_of(value).size());
  }
  static Enum read(nb::handle object, const char* what) {
    const auto value = parse_name<Enum>(python::read<std::string>(object, what));
    if (!value) fail({value.error().code, std::string(what) + ": " + value.error().message});
    return *value;
  }
};

template <class T>
struct Convert<std::optional<T>> {
  static constexpr auto name = Convert<T>::name + const_name(" | None");
  static nb::object write(const std::optional<T>& value) {
    return value ? python::write(*value) : nb::none();
  }
  static std::optional<T> read(nb::handle object, const char* what) {
    if (object.is_none()) return std::nullopt;
    return python::read<T>(object, what);
  }
};

/// Any iterable of at most `Most` items in, and a tuple out.
template <class List, std::size_t Most>
struct ConvertList {
  using Item = typename List::value_type;
  static constexpr auto name = nb::detail::io_name("collections.abc.Iterable[", "tuple[") +
                               Convert<Item>::name + nb::detail::io_name("]", ", ...]");

  static nb::object write(const List& items) {
    nb::list written;
    for (const Item& item : items) written.append(python::write(item));
    return nb::tuple(written);
  }
  static List read(nb::handle object, const char* what) {
    if (!nb::hasattr(object, "__iter__")) fail_type(what, "a sequence", object);
    const std::string each = std::string("each item of ") + what;
    List items;
    for (const nb::handle item : object) {
      if (items.size() == Most) fail_value(what, "has over " + std::to_string(Most) + " items");
      items.push_back(python::read<Item>(item, each.c_str()));
    }
    return items;
  }
};

// No list that the library reads is longer than a board, and the limit stops an endless one.
template <class T>
struct Convert<std::vector<T>> : ConvertList<std::vector<T>, max_cards> {};
template <class T, std::size_t Capacity>
struct Convert<ShortList<T, Capacity>> : ConvertList<ShortList<T, Capacity>, Capacity> {};

}  // namespace match::python

// NOLINTBEGIN(readability-identifier-naming): the names are nanobind's.
template <class T>
struct nanobind::detail::type_caster<match::python::Py<T>> {
  NB_TYPE_CASTER(match::python::Py<T>, match::python::Convert<T>::name)

  bool from_python(handle source, std::uint32_t /*flags*/, cleanup_list* /*cleanup*/) noexcept {
    value.object = borrow(source);
    return true;
  }
  static handle from_cpp(const Value& result, rv_policy /*policy*/,
                         cleanup_list* /*cleanup*/) noexcept {
    return result.object.inc_ref();
  }
};
// NOLINTEND(readability-identifier-naming)

/// Lets `None` through to `Py::as`, which takes it or names the argument.
template <class T>
struct nanobind::detail::has_arg_defaults<match::python::Py<T>> : std::true_type {};
