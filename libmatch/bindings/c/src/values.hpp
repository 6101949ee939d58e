// The library's values as the structs of match.h, and back.
#pragma once

#include <match/match.h>
#include <match/match.hpp>

#include <cstdint>
#include <optional>
#include <type_traits>

namespace binding {

/// A number, a flag or an enumeration's value that is known to be small.
template <class T>
requires std::is_integral_v<T> || std::is_enum_v<T>
constexpr std::int32_t to_c(T value) { return static_cast<std::int32_t>(value); }

inline std::int32_t to_c(match::Slot slot) { return to_c(slot.index()); }
match_card to_c(const match::CardView& card);
match_turn_cards to_c(const match::Cards& cards);
match_event to_c(const match::Event& event);
match_grid to_c(const match::Grid& grid);
match_memory to_c(const match::Memory& memory);
match_move to_c(const match::Move& move);
match_pick_review to_c(const match::PickReview& pick);
match_recall_test to_c(const match::RecallTest& test);
match_review to_c(const match::Review& review);
match_rules to_c(const match::Rules& rules, bool sides = false);
match_simulation_row to_c(const match::SimulationRow& row);
match_standing to_c(const match::Standing& standing);
match_stats to_c(const match::Stats& stats);
match_turn_review to_c(const match::TurnReview& turn);
match_view to_c(const match::View& view);

// These throw a `Failure` for what the C++ type cannot hold. The rest is for the library to refuse.
match::Grid from_c(const match_grid& grid);
match::Memory from_c(const match_memory& memory);
match::RecallTest from_c(const match_recall_test& test);
match::Rules from_c(const match_rules& rules);
match::Reveal reveal_of(std::int64_t number);

}  // namespace binding
