#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>

#include "convert.hpp"

namespace match::python {

template <class T>
inline constexpr auto dtype_name = nullptr;
template <>
inline constexpr auto dtype_name<bool> = const_name("bool_");
template <>
inline constexpr auto dtype_name<double> = const_name("float64");
template <>
inline constexpr auto dtype_name<float> = const_name("float32");
template <>
inline constexpr auto dtype_name<Face> = const_name("uint8");
template <>
inline constexpr auto dtype_name<std::int8_t> = const_name("int8");
template <>
inline constexpr auto dtype_name<std::int64_t> = const_name("int64");
template <>
inline constexpr auto dtype_name<std::uint32_t> = const_name("uint32");
template <>
inline constexpr auto dtype_name<std::uint64_t> = const_name("uint64");

struct NewArray {
  nb::object object;
  void* data;
};

/// Of one or two dimensions. NumPy owns the memory, and raises if the size is too large.
NewArray new_array(nb::handle scalar_type, std::initializer_list<std::size_t> shape);

/// A new NumPy array, to be filled in.
template <class T>
class Array {
 public:
  explicit Array(std::size_t length) : array_(new_array(scalar_type(), {length})), size_(length) {}
  Array(std::size_t rows, std::size_t columns)
      : array_(new_array(scalar_type(), {rows, columns})), size_(rows * columns) {}

  /// Row by row.
  [[nodiscard]] std::span<T> items() const { return {static_cast<T*>(array_.data), size_}; }
  [[nodiscard]] const nb::object& object() const { return array_.object; }

 private:
  static nb::handle scalar_type() {
    static constinit Imported type("numpy", dtype_name<T>.text);
    return type.get();
  }

  NewArray array_;
  std::size_t size_;
};

}  // namespace match::python

// NOLINTBEGIN(readability-identifier-naming): the names are nanobind's.
template <class T>
struct nanobind::detail::type_caster<match::python::Array<T>> {
  using Value = match::python::Array<T>;
  static constexpr auto Name =
      const_name("numpy.typing.NDArray[numpy.") + match::python::dtype_name<T> + const_name("]");

  static handle from_cpp(const Value& array, rv_policy /*policy*/,
                         cleanup_list* /*cleanup*/) noexcept {
    return array.object().inc_ref();
  }
};
// NOLINTEND(readability-identifier-naming)
