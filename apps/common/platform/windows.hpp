// What the two Windows files share: the system's header, its text and its errors.
#pragma once

#define WIN32_LEAN_AND_MEAN
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <boost/nowide/convert.hpp>
#include <windows.h>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace app::platform {

using boost::nowide::narrow;
using boost::nowide::widen;

/// Unlike `std::system_category`, its messages are UTF-8 in every language.
struct WindowsErrors final : std::error_category {
  [[nodiscard]] const char* name() const noexcept override { return "windows"; }
  [[nodiscard]] std::string message(int code) const override {
    std::array<wchar_t, 512> text{};
    const DWORD length = FormatMessageW(
        FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK,
        nullptr, static_cast<DWORD>(code), 0, text.data(), DWORD{text.size()}, nullptr);
    const std::string words = narrow(text.data(), length);
    return length == 0 ? "error " + std::to_string(code)
                       : words.substr(0, words.find_last_not_of(" .") + 1);
  }
};

inline std::error_code last_error() {
  const auto code = static_cast<int>(GetLastError());  // first, since making a static can clear it
  static const WindowsErrors category;
  return {code, category};
}

inline std::error_code write_all(HANDLE handle, std::string_view text) {
  while (!text.empty()) {
    DWORD written = 0;
    if (WriteFile(handle, text.data(), static_cast<DWORD>(text.size()), &written, nullptr) == 0) {
      return last_error();
    }
    text.remove_prefix(written);
  }
  return {};
}

/// Appends one chunk. Returns its length, or nothing on an error.
inline std::optional<DWORD> read_chunk(HANDLE handle, std::string& text) {
  constexpr DWORD chunk_size = 16384;
  std::array<char, chunk_size> chunk;
  DWORD count = 0;
  if (ReadFile(handle, chunk.data(), chunk_size, &count, nullptr) == 0) return std::nullopt;
  text.append(chunk.data(), count);
  return count;
}

}  // namespace app::platform
