// The version, and the names and messages of errors.
#include <match/match.hpp>

#include <array>

#include "calls.hpp"

namespace {

// Of a fixed size, so that reporting a failure cannot fail, and a thread's end has nothing to free.
thread_local std::array<char, 256> last_message{};

}  // namespace

std::int32_t binding::report(std::int32_t code, std::string_view message) {
  last_message[message.copy(last_message.data(), last_message.size() - 1)] = '\0';
  return code;
}

const char* match_version() { return match::version.data(); }

const char* match_error_name(int32_t error) {
  constexpr std::array own{"bad-argument", "short-buffer", "struct-size", "out-of-memory",
                           "no-note"};
  const std::string_view name = match::name_of(static_cast<match::ErrorCode>(error));
  const std::size_t index =
      static_cast<std::uint32_t>(error) - std::size_t{MATCH_ERROR_BAD_ARGUMENT};
  if (index < own.size()) return own[index];
  return name.empty() ? "" : name.data();
}

const char* match_error_message() { return last_message.data(); }
