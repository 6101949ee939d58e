// Dealing into your own arrays, as for simulations. To start a `Game`, deal a `Board` instead.
#pragma once

#include <match/detail/compiler.hpp>
#include <match/result.hpp>
#include <match/seed.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

namespace match {

/// What a card shows: an id from 0, converted with `static_cast`. Front ends choose the pictures.
enum class Face : std::uint8_t {};

/// The most cards that can make up one match. The fewest is 2.
inline constexpr std::size_t max_group_size = 4;

/// Fills `faces` with the seed's board: faces 0, 1, 2..., each `group_size` times, shuffled.
/// Allocates nothing. Fails with `bad_size`, and writes nothing, unless `faces` holds one or more
/// whole groups and at most `max_cards` cards.
MATCH_API Result<void> deal(std::span<Face> faces, Seed seed, std::size_t group_size = 2);

/// Fills `boards` with the boards that `deal` gives for `first_seed`, `first_seed` + 1... (wrapping
/// at 2^64), one after another. It is faster than a loop of `deal`. Allocates nothing. Fails with
/// `bad_size`, and writes nothing, if `deal` would or if `boards` is not a whole number of boards.
MATCH_API Result<void> deal_many(std::span<Face> boards, std::size_t cards_per_board,
                                 Seed first_seed, std::size_t group_size = 2);

}  // namespace match
