// Questions about a UTF-8 path. One that cannot be looked at fails later, when it is opened.
#pragma once

#include <filesystem>
#include <string>

namespace app {

inline std::filesystem::path as_path(const std::string& utf8) {
#ifdef _WIN32
  return std::u8string(utf8.begin(), utf8.end());
#else
  return utf8;  // which need not be valid
#endif
}

inline std::filesystem::file_status status_of(const std::string& path) {
  std::error_code ignored;
  const auto status = std::filesystem::status(as_path(path), ignored);
  return exists(status) ? status : std::filesystem::symlink_status(as_path(path), ignored);
}

}  // namespace app
