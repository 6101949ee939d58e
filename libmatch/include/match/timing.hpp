// Time as data. The library never reads a clock: every call is told what time it is.
#pragma once

#include <match/detail/compiler.hpp>
#include <match/result.hpp>

#include <chrono>
#include <cstddef>
#include <optional>
#include <ratio>
#include <string>
#include <string_view>

namespace match {

/// A length of time, or a moment as the time since the game began. Sums saturate.
using Duration = std::chrono::microseconds;

namespace detail {

/// Like `duration_cast`, but a length out of range gives the nearest `Duration`, and NaN gives 0.
template <class Count, class Period>
constexpr Duration saturating_cast(std::chrono::duration<Count, Period> length) {
  using Scale = std::ratio_divide<Period, Duration::period>;
  const long double product = static_cast<long double>(length.count()) * Scale::num;
  if (product > -9e18L && product < 9e18L) return std::chrono::duration_cast<Duration>(length);
  const long double count = product / Scale::den;
  if (count >= 0x1p63L) return (Duration::max)();
  if (count <= -0x1p63L) return (Duration::min)();
  return count < 0x1p63L ? Duration{static_cast<Duration::rep>(count)} : Duration{};
}

}  // namespace detail

/// How long a game may last. The default is no limit.
struct MATCH_API TimeLimit {
  /// Whether `duration` is for the whole game or for each group.
  enum class Kind {
    none,       ///< No limit.
    fixed,      ///< For the whole game.
    per_group,  ///< For each group, pooled.
  };

  Kind kind = Kind::none;  ///< What `duration` is for.
  Duration duration{};     ///< More than 0 for a limit, and 0 for none.

  /// This long for the whole game.
  static constexpr TimeLimit fixed(Duration total) { return {Kind::fixed, total}; }
  /// This long for each group on the board, pooled for the whole game.
  static constexpr TimeLimit per_group(Duration each) { return {Kind::per_group, each}; }

  /// The time allowed for a board of so many groups, if there is a limit.
  [[nodiscard]] std::optional<Duration> total(std::size_t groups) const;

  bool operator==(const TimeLimit&) const = default;
};

/// How long a finished turn's cards stay up. By default they show only in the turn's events.
struct Reveal {
  /// What ends the reveal.
  enum class Kind {
    none,            ///< It ends at once.
    timed,           ///< Its time, or a put-away.
    until_put_away,  ///< Only a put-away.
  };

  Kind kind = Kind::none;  ///< What ends it.
  Duration duration{};     ///< 0 or more if timed, and otherwise 0.

  /// For this long, unless they are put away sooner.
  static constexpr Reveal timed(Duration duration) { return {Kind::timed, duration}; }
  /// Until `Action::put_away`.
  static constexpr Reveal until_put_away() { return {Kind::until_put_away, {}}; }

  bool operator==(const Reveal&) const = default;
};

/// Turns readings of your clock into the time since the game began, leaving out pauses.
class MATCH_API Stopwatch {
 public:
  /// A reading of your clock. Use one clock for all readings.
  class Instant {
   public:
    /// From a clock such as `std::chrono::steady_clock`.
    template <class Clock, class Unit>
    constexpr Instant(std::chrono::time_point<Clock, Unit> time)
        : Instant(time.time_since_epoch()) {}
    /// From a tick count since any starting point. One out of range saturates, and NaN is 0.
    template <class Count, class Period>
    constexpr Instant(std::chrono::duration<Count, Period> ticks)
        : since_epoch_(detail::saturating_cast(ticks)) {}

   private:
    friend Stopwatch;
    Duration since_epoch_;
  };

  /// A paused stopwatch at 0.
  constexpr Stopwatch() = default;
  /// A paused stopwatch that already shows this much, as for a resumed game.
  constexpr explicit Stopwatch(Duration elapsed) : banked_(elapsed) {}

  /// Starts it, or goes on after a pause. Does nothing if it is running.
  void start(Instant now);
  /// Holds its reading. Does nothing if it is paused.
  void pause(Instant now);
  /// Whether it has been started and not paused since.
  [[nodiscard]] bool running() const { return started_.has_value(); }
  /// Its reading. An instant before the last start counts as that start.
  [[nodiscard]] Duration elapsed(Instant now) const;

 private:
  Duration banked_{};
  std::optional<Duration> started_;
};

/// Reads seconds such as `30`, `0.25` or `.5`, dropping what is finer than a microsecond. Fails
/// with `bad_text` on a sign, an exponent or more than a `Duration` holds.
MATCH_API Result<Duration> parse_seconds(std::string_view text);

/// Writes seconds exactly, without trailing zeros: `30`, `0.25`.
[[nodiscard]] MATCH_API std::string format_seconds(Duration duration);

}  // namespace match
