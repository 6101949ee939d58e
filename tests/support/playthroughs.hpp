// The recorded games that every language replays.
#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "files.hpp"

namespace test {

inline constexpr const char* playthrough_folder = MATCH_SOURCE_DIR "/tests/data/playthroughs/";

/// The text of each save, by its name.
inline std::map<std::string, std::string> playthroughs() {
  std::map<std::string, std::string> saves;
  for (const auto& file : std::filesystem::directory_iterator(playthrough_folder)) {
    const std::filesystem::path& path = file.path();
    if (path.extension() == ".save") saves[path.stem().string()] = read_file(path.string());
  }
  return saves;
}

}  // namespace test
