// Which numbers of cards make a board.
#pragma once

#include <match/deal.hpp>
#include <match/grid.hpp>

#include <cstddef>

namespace match::detail {

constexpr bool is_card_count(std::size_t cards, std::size_t group_size) {
  return group_size >= 2 && group_size <= max_group_size && cards >= 1 && cards <= max_cards &&
         cards % group_size == 0;
}

/// Why `is_card_count` is false.
Error card_count_error(std::size_t cards, std::size_t group_size);

}  // namespace match::detail
