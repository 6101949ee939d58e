// Dealing, boards, decks and positions.
#include <nanobind/stl/pair.h>

#include <numeric>

#include "array.hpp"
#include "interpreter.hpp"
#include "module.hpp"
#include "values.hpp"

namespace match::python {
namespace {

/// Has the library judge a number of cards before any memory is set aside for it.
void check_cards(std::size_t cards, std::size_t group_size) {
  checked(deal_many({}, cards, Seed{0}, group_size));
}

Array<Face> deal_one(const Py<std::size_t>& cards, const Py<Seed>& seed,
                     const Py<std::size_t>& group_size) {
  const std::size_t count = cards.as("cards");
  const std::size_t group = group_size.as("group_size");
  check_cards(count, group);
  Array<Face> faces(count);
  checked(deal(faces.items(), seed.as("seed"), group));
  return faces;
}

Array<Face> deal_boards(const Py<std::size_t>& boards, const Py<std::size_t>& cards,
                        const Py<Seed>& first_seed, const Py<std::size_t>& group_size) {
  const std::size_t count = cards.as("cards");
  const Seed first = first_seed.as("first_seed");
  const std::size_t group = group_size.as("group_size");
  check_cards(count, group);
  Array<Face> faces(boards.as("boards"), count);
  const auto deal_all = [&] {
    LongWork work;
    work.unlock();
    return deal_many(faces.items(), count, first, group);
  };
  checked(deal_all());
  return faces;
}

Array<std::uint32_t> shuffled_order(const Py<std::uint32_t>& count, const Py<Seed>& seed) {
  const Seed by = seed.as("seed");
  Array<std::uint32_t> order(count.as("the number of items"));
  std::iota(order.items().begin(), order.items().end(), 0U);
  match::shuffle(order.items(), by);
  return order;
}

Notation read_notation(const Py<Notation::Kind>& kind, const Py<bool>& column_first) {
  return {kind.as("notation"), column_first.as("column_first")};
}

/// A list of numbers that may be as long as a deck.
template <class Number>
std::vector<Number> read_long_list(nb::handle list, const char* what) {
  return ConvertList<std::vector<Number>, max_deck_rows + 1>::read(list, what);
}

void bind_decks(nb::module_& module) {
  module.attr("max_deck_rows") = max_deck_rows;
  nb::class_<Deck>(module, "Deck")
      .def("most_pairs", &Deck::most_pairs)
      .def("deal",
           [](const Deck& self, const Py<Grid>& grid, const Py<Seed>& seed, nb::handle first) {
             const Dealt dealt = checked(self.deal(grid.as("grid"), seed.as("seed"),
                                                   read_long_list<std::size_t>(first, "first")));
             return std::pair(Py<Board>(dealt.board), Py<std::vector<std::size_t>>(dealt.rows));
           });
  module.def("make_deck", [](nb::handle questions, nb::handle answers) {
    const auto asked = read_long_list<std::uint32_t>(questions, "questions");
    const auto answered = read_long_list<std::uint32_t>(answers, "answers");
    std::vector<DeckRow> rows(std::min(asked.size(), answered.size()));
    for (std::size_t row = 0; row < rows.size(); ++row) rows[row] = {asked[row], answered[row]};
    return checked(Deck::make(rows));
  });
}

void bind_positions(nb::module_& module) {
  module.def("check_grid", [](const Py<Grid>& grid) -> Py<Grid> { return grid.as("grid"); });
  module.def("grid_from_text", [](const Py<std::string>& picture) -> Py<Grid> {
    return checked(Grid::from_text(picture.as("picture")));
  });
  module.def("grid_text",
             [](const Py<Grid>& grid) -> Py<std::string> { return grid.as("grid").to_text(); });
  module.def("parse_size", [](const Py<std::string>& text) -> Py<Grid> {
    return checked(parse_size(text.as("text")));
  });
  for (const auto& [name, choose] :
       {std::pair("fit_grid", &Grid::fit), {"wrap_grid", &Grid::wrap}}) {
    module.def(name,
               [choose = choose](const Py<std::size_t>& cards, const Py<double>& width,
                                 const Py<double>& height) -> Py<Grid> {
                 return checked(choose(cards.as("cards"), width.as("width"), height.as("height")));
               });
  }
  module.def("slot_at",
             [](const Py<Grid>& grid, const Py<int>& row, const Py<int>& column) -> Py<Slot> {
               return checked(grid.as("grid").slot_at({row.as("row"), column.as("column")}));
             });
  module.def("coordinate_of", [](const Py<Grid>& grid, const Py<Slot>& slot) -> Py<Coordinate> {
    return checked(grid.as("grid").coordinate_of(slot.as("slot")));
  });
  module.def("parse_slot",
             [](const Py<Grid>& grid, const Py<std::string>& text, const Py<Notation::Kind>& kind,
                const Py<bool>& column_first) -> Py<Slot> {
               return checked(
                   parse_slot(text.as("text"), grid.as("grid"), read_notation(kind, column_first)));
             });
  module.def("parse_slots",
             [](const Py<Grid>& grid, const Py<std::string>& text, const Py<Notation::Kind>& kind,
                const Py<bool>& column_first) -> Py<std::vector<Slot>> {
               return checked(parse_slots(text.as("text"), grid.as("grid"),
                                          read_notation(kind, column_first)));
             });
  module.def("format_slot",
             [](const Py<Grid>& grid, const Py<Slot>& slot, const Py<Notation::Kind>& kind,
                const Py<bool>& column_first) -> Py<std::string> {
               return checked(format_slot(slot.as("slot"), grid.as("grid"),
                                          read_notation(kind, column_first)));
             });
}

}  // namespace

void bind_boards(nb::module_& module) {
  module.def("deal", deal_one);
  module.def("deal_many", deal_boards);
  module.def("shuffled_order", shuffled_order);

  module.def("check_board", [](const Py<Board>& board) -> Py<Board> { return board.as("board"); });
  module.def("deal_board",
             [](const Py<Grid>& grid, const Py<Seed>& seed, const Py<std::size_t>& group_size,
                const Py<bool>& sides) -> Py<Board> {
               return checked(Board::deal_on(grid.as("grid"), seed.as("seed"),
                                             group_size.as("group_size"), sides.as("sides")));
             });
  module.def("deal_random_board",
             [](const Py<Grid>& grid, const nb::bytes& bytes, const Py<std::size_t>& group_size,
                const Py<bool>& sides) -> Py<Board> {
               const std::span random(static_cast<const std::byte*>(bytes.data()), bytes.size());
               return checked(Board::from_random_bytes(
                   grid.as("grid"), random, group_size.as("group_size"), sides.as("sides")));
             });
  module.def("board_from_rows",
             [](const Py<std::vector<std::vector<Face>>>& rows, const Py<std::size_t>& group_size,
                const Py<bool>& sides) -> Py<Board> {
               return checked(Board::from_rows(rows.as("rows"), group_size.as("group_size"),
                                               sides.as("sides")));
             });
  module.def("copies",
             [](const Py<Board>& board, const Py<Seed>& seed) -> Py<std::vector<std::size_t>> {
               return board.as("board").copies(seed.as("seed"));
             });
  bind_decks(module);
  bind_positions(module);
}

}  // namespace match::python
