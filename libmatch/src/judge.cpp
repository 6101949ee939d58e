#include <match/detail/judge.hpp>

#include <algorithm>

#include "faces.hpp"
#include "unseen.hpp"

namespace match::detail {

Judge::Judge(const Board& board, const View& opening) : players_(opening.rules.players) {
  if (!opening.previewing) return;
  for (Player& player : players_) player.see(board);
}

void Judge::pick(std::span<const Slot> slots, const Board& board, const View& view) {
  Cards picked;
  for (const Slot slot : slots) picked.push_back({slot, board.faces()[slot.index()]});
  players_[view.player].judge(picked, view);
  for (Player& player : players_) player.knowledge.observe({.cards = picked});
}

void Judge::peek(const Board& board, const View& view) { players_[view.player].see(board); }

void Judge::Player::see(const Board& board) {
  for (std::size_t index = 0; index < board.faces().size(); ++index) {
    knowledge.observe({.cards = {{Slot{index}, board.faces()[index]}}});
  }
}

void Judge::Player::judge(const Cards& picked, const View& view) {
  if (view.turned.empty()) {
    guessed = false;
    overlooked.clear();
  } else if (!all_have(view.turned, view.turned.front().face)) {
    return;  // Once two faces are up the turn is lost, and its later picks are not judged.
  }
  const auto is_seen = [this](Card card) { return knowledge.face_at(card.slot).has_value(); };
  Cards seen;
  for (const Card card : picked) {
    if (is_seen(card)) seen.push_back(card);
  }
  // A turn's first card, picked alone, cannot be a wrong one.
  const bool free_pick = view.turned.empty() && picked.size() == 1;
  guessed |= !free_pick && seen.size() < picked.size() && !face_of_all_unseen(knowledge, view);

  const Cards sure = knowledge.sure_match(view);
  if (!sure.empty() && std::all_of(sure.begin(), sure.end(), is_seen)) {
    overlooked = sure;
  } else if (overlooked.empty() && !seen.empty()) {
    const Face face = (view.turned.empty() ? seen : view.turned).front().face;
    if (!all_have(seen, face)) overlooked = seen;
  }
}

}  // namespace match::detail
