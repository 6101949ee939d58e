// One large board of pairs, with its dice rolled in blocks.
#include <array>
#include <cstring>

#include "blocks.hpp"
#include "card_count.hpp"
#include "deal_paths.hpp"

#if defined(MATCH_HAS_BLOCKS)

namespace match::detail {
namespace {

/// A card's place while the board is dealt. With narrower ones, little of the gain is left.
using Cell = std::uint32_t;

/// As `Placer` does, for positions counted from `near`, whose card has this `face`.
struct CellPlacer {
  Cell* cells;
  Cell* near;
  Cell face;

  MATCH_INLINE void operator()(std::size_t index, std::size_t die) const {
    // A die may name the new place itself, whose bytes may be copied before they are written.
    std::memmove(near + index, cells + die, sizeof(Cell));
    cells[die] = face + static_cast<Cell>(index / 2);
  }
  [[nodiscard]] MATCH_INLINE CellPlacer from(std::size_t first) const {
    return {cells, cells + first, static_cast<Cell>(first / 2)};
  }
};

/// In whole vectors, of which the last overlaps the one before.
MATCH_INLINE inline void narrow(const Cell* cells, std::span<Face> faces) {
  constexpr std::size_t width = 32;
  const auto copy = [&](std::size_t from) MATCH_INLINE {
    std::array<Face, width> run{};
    for (std::size_t k = 0; k < width; ++k) run[k] = static_cast<Face>(cells[from + k]);
    std::memcpy(&faces[from], run.data(), width);
  };
  for (std::size_t from = 0; from + width < faces.size(); from += width) copy(from);
  copy(faces.size() - width);
}

MATCH_AVX2 bool deal_cells(std::span<Face> faces, std::uint64_t seed) {
  using Dice = Block<tiers[1].dice, 1>;
  alignas(32) std::array<Cell, max_cards> cells;  // NOLINT(*-member-init): the deal fills them
  std::array<Dice, 2> blocks;                     // NOLINT(*-member-init)
  cells[0] = 0;  // The first die always names it, and GCC would warn.
  const CellPlacer place{cells.data(), cells.data(), 0};
  SeededWords<> words(seed, faces.size());
  roll_first_tier(words, place);

  LeastFraction least;
  std::size_t first = tiers[0].end;
  std::size_t now = 0;
  blocks[now].roll(words, first, least);
  for (; first + Dice::positions <= faces.size(); first += Dice::positions, now ^= 1) {
    words.skip(Dice::word_count);
    blocks[now ^ 1].roll(words, first + Dice::positions, least);
    blocks[now].for_each(place.from(first));
  }
  for (std::size_t index = 0; first + index < faces.size(); ++index) {
    place(first + index, blocks[now].die(index));
  }
  narrow(cells.data(), faces);
  // Judged once, since a test inside the loop can cost the whole gain.
  return least.clears(outcomes<tiers[1].dice>(max_cards + Dice::positions));
}

}  // namespace

// Apart, since GCC takes a declaration with another target for another function.
bool deal_in_blocks(std::span<Face> faces, std::uint64_t seed) { return deal_cells(faces, seed); }

}  // namespace match::detail

#endif
