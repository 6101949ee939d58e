#include <match/notation.hpp>

#include "target.hpp"

using namespace match;

void fuzz(std::string_view text) {
  require(normalize_entry(text).size() <= text.size());
  if (const auto size = parse_size(text); !size) check_message(size.error().message);
  for (const Grid& grid : {Grid{}, *Grid::make(16, 32)}) {
    for (const Notation notation : {Notation{}, Notation{Notation::Kind::coordinates_from_0},
                                    Notation{Notation::Kind::coordinates_from_1, true}}) {
      if (const auto slot = parse_slot(text, grid, notation)) {
        require(*parse_slot(*format_slot(*slot, grid, notation), grid, notation) == *slot);
        require(*parse_slots(text, grid, notation) == std::vector{*slot});
      } else {
        check_message(slot.error().message);
      }
    }
  }
}
