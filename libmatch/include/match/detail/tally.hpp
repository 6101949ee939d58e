// When known cards make a whole group. Hints, slips and `Knowledge` all ask this.
#pragma once

#include <match/detail/per_face.hpp>
#include <match/view.hpp>

#include <cstddef>

namespace match::detail {

/// Counts some unmatched cards of the board that `view` shows.
class Tally {
 public:
  void add(Card card, const View& view) {
    if (++counts_[card.face] == view.group_size) ++faces_with_a_group_;
  }
  void remove(Card card, const View& view) {
    if (counts_[card.face]-- == view.group_size) --faces_with_a_group_;
  }

  [[nodiscard]] bool has_group_of(Face face, const View& view) const {
    return counts_[face] >= view.group_size;
  }
  [[nodiscard]] bool has_group() const { return faces_with_a_group_ > 0; }

  bool operator==(const Tally&) const = default;

 private:
  PerFace counts_;
  std::size_t faces_with_a_group_ = 0;
};

}  // namespace match::detail
