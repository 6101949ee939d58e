// Reads data/deal-vectors.txt. It needs no test framework, so that other platforms can run it too.
#pragma once

#include <match/deal.hpp>
#include <match/shuffle.hpp>

#include <cstdint>
#include <numeric>
#include <random>
#include <sstream>
#include <string>
#include <vector>

namespace test {

/// The line as it would be if libmatch had answered the question before its colon.
inline std::string answer_vector(const std::string& line) {
  const std::string question = line.substr(0, line.find(':'));
  std::istringstream words(question);
  std::string kind;
  std::string source;
  std::size_t count = 0;
  words >> kind >> source >> count;
  std::vector<std::uint32_t> items(count);
  std::iota(items.begin(), items.end(), 0U);

  std::ostringstream answer;
  answer << question << ':';
  if (kind == "deal") {
    std::size_t group_size = 0;
    words >> group_size;
    std::vector<match::Face> faces(count);
    match::deal(faces, match::Seed{std::stoull(source)}, group_size).value();
    for (const match::Face face : faces) answer << ' ' << static_cast<int>(face);
  } else if (kind == "shuffle") {
    match::shuffle(items, match::Seed{std::stoull(source)});
    std::uint64_t sum = 0;
    for (std::size_t i = 0; i < count; ++i) sum += std::uint64_t{i + 1} * items[i];
    answer << ' ' << sum;
  } else if (kind == "generator") {
    if (source == "mt19937_64") match::shuffle(items, std::mt19937_64(42));
    if (source == "mt19937") match::shuffle(items, std::mt19937(42));
    if (source == "minstd_rand") match::shuffle(items, std::minstd_rand(42));
    for (const std::uint32_t item : items) answer << ' ' << item;
  }
  return answer.str();
}

inline std::vector<std::string> vector_lines(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) {
    if (!line.starts_with('#')) lines.push_back(line);
  }
  return lines;
}

}  // namespace test
