// When known cards make a whole group. Hints, slips and `Knowledge` all ask this.
#pragma once

#include <match/detail/per_face.hpp>
#include <match/view.hpp>

#include <algorithm>
#include <array>
#include <cstddef>

namespace match::detail {

/// 0 without sides. It is below `max_group_size` even for a view that was made by hand.
inline std::size_t side_of(Slot slot, const View& view) {
  if (!view.sides || slot.index() >= view.cards.size()) return 0;
  return view.cards[slot.index()].side % max_group_size;
}

inline std::size_t side_count(const View& view) {
  return view.sides ? std::clamp<std::size_t>(view.group_size, 1, max_group_size) : 1;
}

/// Counts some unmatched cards of the board that `view` shows.
class Tally {
 public:
  void add(Card card, const View& view) {
    const bool had_group = has_group_of(card.face, view);
    ++counts_[side_of(card.slot, view)][card.face];
    if (!had_group && has_group_of(card.face, view)) ++faces_with_a_group_;
  }

  /// Takes out a whole group that it has counted.
  void remove(const Cards& group, const View& view) {
    for (const Card card : group) --counts_[side_of(card.slot, view)][card.face];
    if (!has_group_of(group.front().face, view)) --faces_with_a_group_;
  }

  [[nodiscard]] std::size_t count(Face face, std::size_t side) const { return counts_[side][face]; }
  [[nodiscard]] std::size_t sides_with(Face face) const {
    const auto has_face = [face](const PerFace& side) { return side[face] > 0; };
    return static_cast<std::size_t>(std::count_if(counts_.begin(), counts_.end(), has_face));
  }
  [[nodiscard]] bool has_group_of(Face face, const View& view) const {
    return (view.sides ? sides_with(face) : count(face, 0)) >= view.group_size;
  }
  [[nodiscard]] bool has_group() const { return faces_with_a_group_ > 0; }

  bool operator==(const Tally&) const = default;

 private:
  std::array<PerFace, max_group_size> counts_;  // by side
  std::size_t faces_with_a_group_ = 0;
};

}  // namespace match::detail
