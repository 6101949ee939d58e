// Boards and positions, without a game.
#include <numeric>
#include <tuple>

#include "arguments.hpp"

using namespace binding;
using match::Seed;

namespace {

std::span<match::Face> faces_at(std::uint8_t* faces, std::size_t count) {
  return list_at(reinterpret_cast<match::Face*>(faces), count, "list of faces");
}

match::Notation notation_of(std::int32_t kind, std::int32_t column_first) {
  return {constant<match::Notation::Kind>(kind, "notation"), flag(column_first, "column_first")};
}

}  // namespace

int32_t match_deal(uint8_t* faces, size_t card_count, uint64_t seed, size_t group_size) {
  return guarded(
      [&] { checked(match::deal(faces_at(faces, card_count), Seed{seed}, group_size)); });
}

int32_t match_deal_many(uint8_t* faces, size_t board_count, size_t card_count,
                        uint64_t first_seed) {
  return match_deal_many_groups(faces, board_count, card_count, first_seed, 2);
}

int32_t match_deal_many_groups(uint8_t* faces, size_t board_count, size_t card_count,
                               uint64_t first_seed, size_t group_size) {
  return guarded([&] {
    const bool too_many = card_count > 0 && board_count > SIZE_MAX / card_count;
    checked(match::deal_many(faces_at(faces, too_many ? SIZE_MAX : board_count * card_count),
                             card_count, Seed{first_seed}, group_size));
  });
}

int32_t match_shuffle(void* items, size_t item_size, size_t item_count, uint64_t seed) {
  return guarded([&] {
    if (item_size == 0) refuse("size of an item", "cannot be 0");
    if (item_count >= UINT32_MAX || item_count > SIZE_MAX / item_size)
      refuse("list of items", "is too long");
    const auto bytes =
        list_at(static_cast<std::byte*>(items), item_size * item_count, "list of items");
    std::vector<std::size_t> order(item_count);
    std::iota(order.begin(), order.end(), 0);
    match::shuffle(order, Seed{seed});
    const std::vector<std::byte> before(bytes.begin(), bytes.end());
    for (std::size_t place = 0; place < item_count; ++place) {
      std::memcpy(&bytes[place * item_size], &before[order[place] * item_size], item_size);
    }
  });
}

int32_t match_grid_from_text(const char* text, size_t length, match_grid* grid) {
  return guarded([&] {
    give(to_c(checked(match::Grid::from_text(text_at(text, length, "text")))), grid, sizeof *grid);
  });
}

int32_t match_grid_to_text(const match_grid* grid, char* text, size_t capacity, size_t* count) {
  return guarded([&] { give_numbers(grid_at(grid).to_text(), text, capacity, count); });
}

int32_t match_parse_size(const char* text, size_t length, match_grid* grid) {
  return guarded([&] {
    give(to_c(checked(match::parse_size(text_at(text, length, "text")))), grid, sizeof *grid);
  });
}

int32_t match_count_slots(const match_grid* grid, size_t* count) {
  return guarded([&] { at(count, "pointer for the count") = grid_at(grid).size(); });
}

int32_t match_slot_at(const match_grid* grid, int32_t row, int32_t column, int32_t* slot) {
  return guarded([&] {
    at(slot, "pointer for the slot") = to_c(checked(grid_at(grid).slot_at({row, column})));
  });
}

int32_t match_coordinate_of(const match_grid* grid, int32_t slot, int32_t* row, int32_t* column) {
  return guarded([&] {
    const match::Coordinate found = checked(grid_at(grid).coordinate_of(match::Slot{slot}));
    std::tie(at(row, "pointer for the row"), at(column, "pointer for the column")) =
        std::pair(found.row, found.column);
  });
}

int32_t match_fit_grid(size_t card_count, double width, double height,
                       int32_t last_row_may_be_short, int32_t* rows, int32_t* columns) {
  return guarded([&] {
    const auto choose =
        flag(last_row_may_be_short, "last_row_may_be_short") ? match::Grid::wrap : match::Grid::fit;
    const match::Grid grid = checked(choose(card_count, width, height));
    std::tie(at(rows, "pointer for the rows"), at(columns, "pointer for the columns")) =
        std::pair(grid.rows(), grid.columns());
  });
}

int32_t match_wrap_grid(size_t card_count, double width, double height, match_grid* grid) {
  return guarded([&] {
    give(to_c(checked(match::Grid::wrap(card_count, width, height))), grid, sizeof *grid);
  });
}

int32_t match_parse_slots(const char* text, size_t length, int32_t rows, int32_t columns,
                          int32_t notation, int32_t column_first, int32_t* slots, size_t capacity,
                          size_t* count) {
  const match_grid grid{rows, columns, {}};
  return match_parse_slots_on(text, length, &grid, notation, column_first, slots, capacity, count);
}

int32_t match_format_slot(int32_t slot, int32_t rows, int32_t columns, int32_t notation,
                          int32_t column_first, char* text, size_t capacity, size_t* count) {
  const match_grid grid{rows, columns, {}};
  return match_format_slot_on(slot, &grid, notation, column_first, text, capacity, count);
}

int32_t match_parse_slots_on(const char* text, size_t length, const match_grid* grid,
                             int32_t notation, int32_t column_first, int32_t* slots,
                             size_t capacity, size_t* count) {
  return guarded([&] {
    give_all(checked(match::parse_slots(text_at(text, length, "text"), grid_at(grid),
                                        notation_of(notation, column_first))),
             slots, capacity, count);
  });
}

int32_t match_format_slot_on(int32_t slot, const match_grid* grid, int32_t notation,
                             int32_t column_first, char* text, size_t capacity, size_t* count) {
  return guarded([&] {
    give_numbers(checked(match::format_slot(match::Slot{slot}, grid_at(grid),
                                            notation_of(notation, column_first))),
                 text, capacity, count);
  });
}
