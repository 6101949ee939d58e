#pragma once

#include <match/detail/require.hpp>

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <new>
#include <type_traits>

namespace match {

/// A list of a few plain values that never allocates, which keeps a move cheap. It reads like a
/// `std::vector` and converts to a `std::span`. Going past its end or its capacity aborts.
template <class T, std::size_t Capacity>
class ShortList {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  using value_type = T;             ///< As in a standard container.
  using const_iterator = const T*;  ///< As in a standard container.

  /// An empty list.
  // NOLINTNEXTLINE(modernize-use-equals-default): a default would construct every unused item.
  ShortList() {}
  /// A list of these items.
  ShortList(std::initializer_list<T> items) {
    for (const T& item : items) push_back(item);
  }

  /// Appends an item.
  void push_back(const T& item) {
    detail::require(size_ < Capacity);
    ::new (&items_[size_]) T(item);
    ++size_;
  }
  /// Appends a default item, to be filled in where it stands.
  T& emplace_back() {
    detail::require(size_ < Capacity);
    return *::new (&items_[size_++]) T;
  }
  /// Removes every item.
  void clear() { size_ = 0; }

  ///@{
  /// Reading, as from a `std::vector`.
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] static constexpr std::size_t capacity() { return Capacity; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] const T* data() const { return items_; }
  [[nodiscard]] const T* begin() const { return items_; }
  [[nodiscard]] const T* end() const { return items_ + size_; }
  [[nodiscard]] const T& front() const { return (*this)[0]; }
  [[nodiscard]] const T& back() const { return (*this)[size_ - 1]; }
  const T& operator[](std::size_t index) const {
    detail::require(index < size_);
    return items_[index];
  }
  ///@}

  bool operator==(const ShortList& other) const {
    return std::equal(begin(), end(), other.begin(), other.end());
  }

 private:
  std::size_t size_ = 0;
  union {
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): its items start their lives one by one.
    T items_[Capacity];
  };
};

}  // namespace match
