#pragma once

#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>

namespace test {

inline std::string read_file(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

/// A file of the project, by its path from the top.
inline std::string project_file(const std::string& path) {
  return read_file(MATCH_SOURCE_DIR "/" + path);
}

/// The text with every `from` changed. It must have one, or the test would prove nothing.
inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
  if (text.find(from) == std::string::npos)
    throw std::runtime_error("no '" + from + "' to replace");
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

}  // namespace test
