// How calls fail: with a value, never an exception.
#pragma once

#include <match/detail/require.hpp>

#include <optional>
#include <string>
#include <type_traits>
#include <utility>

namespace match {

/// Why a call failed. The numbers are stable; later releases add codes.
enum class ErrorCode {
  bad_size = 1,            ///< Rows, columns, a card count or a group size out of range.
  bad_board = 2,           ///< Faces that do not fill the grid or do not form whole groups.
  bad_rules = 3,           ///< A `Rules` field out of range.
  bad_text = 4,            ///< Text that is not in the expected form.
  off_board = 5,           ///< A slot or coordinate outside the grid.
  same_card = 6,           ///< A card picked twice in one turn.
  already_matched = 7,     ///< A card that is out of play.
  wrong_card_count = 8,    ///< More or fewer cards than one pick takes.
  reveal_showing = 9,      ///< A pick or pass while the last turn's cards are still up.
  no_reveal = 10,          ///< `Action::put_away` when no cards are showing.
  out_of_turn = 11,        ///< The action names a player who may not make it.
  peek_forbidden = 12,     ///< The rules allow no peek.
  game_over = 13,          ///< A move after the end, which includes a move at or after the limit.
  board_hidden = 14,       ///< The board was asked for too soon, without a peek.
  bad_record = 15,         ///< A record that is malformed, cut short or impossible.
  newer_record = 16,       ///< A record in a format from a later release.
  record_too_large = 17,   ///< A record over `max_record_bytes`.
  no_progress = 18,        ///< A simulation gave up on bots that make too few matches.
  clock_not_waiting = 19,  ///< `Action::restart_clock` when no clock is waiting.
  help_forbidden = 20,     ///< A grant or a glimpse that the rules forbid, or from a client.
  bad_help = 21,           ///< A grant, a glimpse or a close that this game cannot take now.
  same_side = 22,          ///< A second card from one side of a board that has sides.
};

/// A failure: a code for programs and a sentence for people.
struct Error {
  ErrorCode code;       ///< What kind of failure it is.
  std::string message;  ///< One line of ASCII that never quotes input. Its wording may change.

  bool operator==(const Error&) const = default;
};

/// A value or an error, like `std::expected<T, Error>`. Reading the one that is absent aborts.
/// A temporary result returns its value or error as a copy, so that it cannot dangle.
template <class T>
class [[nodiscard]] Result {
 public:
  /// A success.
  Result(T value) : value_(std::move(value)) {}
  /// A failure.
  Result(Error error) : error_(std::move(error)) {}

  /// Whether the call succeeded.
  [[nodiscard]] bool has_value() const { return value_.has_value(); }
  /// The same.
  explicit operator bool() const { return has_value(); }

  ///@{
  /// The value of a success. A failure writes its message to standard error, and aborts.
  [[nodiscard]] T& value() & {
    if (error_) detail::abort_with(error_->message.c_str());
    return *value_;
  }
  [[nodiscard]] const T& value() const& {
    if (error_) detail::abort_with(error_->message.c_str());
    return *value_;
  }
  [[nodiscard]] T value() && { return std::move(value()); }
  [[nodiscard]] T value() const&& requires std::is_copy_constructible_v<T> { return value(); }
  T& operator*() & { return value(); }
  const T& operator*() const& { return value(); }
  T operator*() && { return std::move(value()); }
  T operator*() const&& requires std::is_copy_constructible_v<T> { return value(); }
  T* operator->() & { return &value(); }
  const T* operator->() const& { return &value(); }
  ///@}
  /// `->` could hand out a reference into a temporary, so there it is for plain values only.
  void operator->() && requires(!std::is_trivially_copyable_v<T>) = delete;  // Use `.value().`

  /// The value of a success, or else `fallback`.
  [[nodiscard]] T value_or(T fallback) const { return value_.value_or(std::move(fallback)); }

  /// The error of a failure.
  [[nodiscard]] const Error& error() const& {
    detail::require(error_.has_value());
    return *error_;
  }
  /// A copy of it.
  [[nodiscard]] Error error() const&& { return error(); }

 private:
  std::optional<T> value_;
  std::optional<Error> error_;
};

/// Success with nothing to return, or an error.
template <>
class [[nodiscard]] Result<void> {
 public:
  /// A success.
  // NOLINTNEXTLINE(modernize-use-equals-default): defaulted, `return {}` would zero the error too.
  Result() {}
  /// A failure.
  Result(Error error) : error_(std::move(error)) {}

  /// Whether the call succeeded.
  [[nodiscard]] bool has_value() const { return !error_.has_value(); }
  /// The same.
  explicit operator bool() const { return has_value(); }

  /// A failure writes its message to standard error, and aborts.
  void value() const {
    if (error_) detail::abort_with(error_->message.c_str());
  }

  /// The error of a failure.
  [[nodiscard]] const Error& error() const& {
    detail::require(error_.has_value());
    return *error_;
  }
  /// A copy of it.
  [[nodiscard]] Error error() const&& { return error(); }

 private:
  std::optional<Error> error_;
};

}  // namespace match
