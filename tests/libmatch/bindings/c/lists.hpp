// Calling the C library from tests.
#pragma once

#include <match/match.h>

#include <gtest/gtest.h>

#include <memory>
#include <string>
#include <type_traits>
#include <vector>

namespace test {

using Handle = std::unique_ptr<match_game, decltype(&match_free)>;

/// The game that a call makes.
Handle made_by(auto make, auto... arguments) {
  match_game* game = nullptr;
  EXPECT_EQ(make(arguments..., &game), MATCH_OK) << match_error_message();
  return {game, match_free};
}

/// The list that a call gives, having asked first for its count.
template <class Item>
std::vector<Item> list_from(auto get, auto... arguments) {
  std::vector<Item> items;
  std::size_t count = 0;
  for (int pass = 0; pass < 2; ++pass) {
    items.resize(count);
    if constexpr (std::is_class_v<Item>) {
      EXPECT_EQ(get(arguments..., items.data(), sizeof(Item), items.size(), &count), MATCH_OK);
    } else {
      EXPECT_EQ(get(arguments..., items.data(), items.size(), &count), MATCH_OK);
    }
  }
  return items;
}

std::string text_from(auto get, auto... arguments) {
  const auto bytes = list_from<char>(get, arguments...);
  return {bytes.begin(), bytes.end()};
}

}  // namespace test
