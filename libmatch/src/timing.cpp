#include <match/timing.hpp>

#include <algorithm>
#include <cstdint>

#include "digits.hpp"
#include "saturate.hpp"

namespace match {
namespace {

constexpr std::size_t decimals = 6;  // of a second, in a Duration

}  // namespace

std::optional<Duration> TimeLimit::total(std::size_t groups) const {
  if (kind == Kind::none) return std::nullopt;
  if (kind == Kind::fixed) return duration;
  if (duration <= Duration{}) return Duration{};
  if (groups > static_cast<std::uint64_t>(Duration::max() / duration)) return Duration::max();
  return duration * static_cast<Duration::rep>(groups);
}

void Stopwatch::start(Instant now) {
  if (!started_) started_ = now.since_epoch_;
}

void Stopwatch::pause(Instant now) {
  banked_ = elapsed(now);
  started_.reset();
}

Duration Stopwatch::elapsed(Instant now) const {
  if (!started_) return banked_;
  return detail::later_by(banked_, detail::time_between(*started_, now.since_epoch_));
}

Result<Duration> parse_seconds(std::string_view text) {
  std::string digits(text);
  const std::size_t point = std::min(digits.find('.'), digits.size());
  digits.erase(point, 1);
  if (!digits.empty() && std::all_of(digits.begin(), digits.end(), detail::is_digit)) {
    digits.resize(point + decimals, '0');
    if (const auto count = detail::read_digits<Duration::rep>(digits)) return Duration{*count};
  }
  return Error{ErrorCode::bad_text, "That is not a number of seconds, such as 30 or 0.5."};
}

std::string format_seconds(Duration duration) {
  std::string text = std::to_string(duration.count());
  const std::size_t sign = duration < Duration{} ? 1 : 0;
  while (text.size() <= sign + decimals) text.insert(sign, 1, '0');
  text.insert(text.size() - decimals, 1, '.');
  while (text.back() == '0') text.pop_back();
  if (text.back() == '.') text.pop_back();
  return text;
}

}  // namespace match
