#include <match/knowledge.hpp>

#include "sure_match.hpp"

namespace match {

void Knowledge::observe(const Event& event) {
  for (const Card card : event.cards) {
    if (card.slot.index() < faces_.size()) faces_[card.slot.index()] = card.face;
  }
}

Cards Knowledge::sure_match(const View& view) const {
  return detail::sure_match([this](Slot slot) { return face_at(slot); }, view);
}

}  // namespace match
