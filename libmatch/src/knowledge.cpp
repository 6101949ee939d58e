#include <match/detail/per_face.hpp>
#include <match/knowledge.hpp>

#include "faces.hpp"
#include "unseen.hpp"

namespace match {
namespace {

/// The first cards to complete the turn, taking any unseen card to have the face `unseen`.
Cards complete_turn(const Knowledge& knowledge, const View& view, std::optional<Face> unseen) {
  const auto face_of = [&](const CardView& card) -> std::optional<Face> {
    if (card.state != CardView::State::face_down) return std::nullopt;
    const auto seen = knowledge.face_at(card.slot);
    return seen ? seen : unseen;
  };
  const std::size_t wanted = view.group_size - view.turned.size();
  detail::PerFace counts;
  for (const CardView& last : view.cards) {
    const auto face = face_of(last);
    if (!face || ++counts[*face] != wanted || !detail::all_have(view.turned, *face)) continue;
    Cards cards;
    for (auto card = view.cards.begin(); cards.size() < wanted; ++card) {
      if (face_of(*card) == face) cards.push_back({card->slot, *face});
    }
    return cards;
  }
  return {};
}

}  // namespace

std::optional<Face> detail::face_of_all_unseen(const Knowledge& knowledge, const View& view) {
  PerFace seen;
  for (const CardView& card : view.cards) {
    const auto face = card.face ? card.face : knowledge.face_at(card.slot);
    if (face && card.state != CardView::State::matched) ++seen[*face];
  }
  std::optional<Face> only;
  for (std::size_t id = 0; id < view.remaining.size(); ++id) {
    if (view.remaining[id] == seen[static_cast<Face>(id)]) continue;
    if (only) return std::nullopt;
    only = static_cast<Face>(id);
  }
  return only;
}

void Knowledge::observe(const Event& event) {
  for (const Card card : event.cards) {
    if (card.slot.index() < faces_.size()) faces_[card.slot.index()] = card.face;
  }
}

Cards Knowledge::sure_match(const View& view) const {
  if (view.phase != Phase::picking || view.group_size > max_group_size) return {};
  if (const Cards seen = complete_turn(*this, view, std::nullopt); !seen.empty()) return seen;
  const auto unseen = detail::face_of_all_unseen(*this, view);
  return unseen ? complete_turn(*this, view, unseen) : Cards{};
}

}  // namespace match
