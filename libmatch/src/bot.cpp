#include <match/bot.hpp>
#include <match/detail/dice.hpp>
#include <match/detail/words.hpp>

#include <algorithm>
#include <array>

#include "bot_sides.hpp"
#include "faces.hpp"
#include "forgetting.hpp"
#include "unknown_slots.hpp"

namespace match {
namespace {

using Picks = ShortList<Slot, max_group_size>;

using Use = detail::Draws::Use;

/// The face-down cards that the bot knows, at one decision.
class Known {
 public:
  Known(const Cards& turned, const detail::Recollection& recollection)
      : turned_(turned), recollection_(recollection) {}

  [[nodiscard]] std::size_t count(Face face) const {
    std::size_t count = recollection_.count(face);
    for (const Card card : turned_) {
      if (card.face == face && recollection_.holds(card.slot)) --count;
    }
    return count;
  }

  /// The face with the most known cards, and of those the oldest. Face 0 if none is known.
  [[nodiscard]] Face best_face() const {
    Face best{};
    std::size_t most = 0;
    for (const Card card : recollection_.cards()) {
      if (count(card.face) <= most || is_up(card.slot)) continue;
      best = card.face;
      most = count(best);
    }
    return best;
  }

  /// Up to so many of the cards with this face, the oldest first.
  [[nodiscard]] Picks with(Face face, std::size_t wanted) const {
    Picks picks;
    for (const Card card : recollection_.cards()) {
      if (card.face != face || is_up(card.slot)) continue;
      picks.push_back(card.slot);
      if (picks.size() == wanted) break;
    }
    return picks;
  }

 private:
  [[nodiscard]] bool is_up(Slot slot) const {
    return std::any_of(turned_.begin(), turned_.end(),
                       [slot](Card card) { return card.slot == slot; });
  }

  const Cards& turned_;
  const detail::Recollection& recollection_;
};

Action pick_together(const View& view, const detail::Recollection& recollection,
                     detail::SeededWords<> words) {
  const Known known(view.turned, recollection);
  const detail::UnknownSlots unknown(recollection, view.turned);
  const std::size_t wanted = std::clamp<std::size_t>(view.group_size, 2, max_group_size);
  const Face best = known.best_face();
  // With few unknown cards left, naming them beside known ones may match, and still tells all.
  Picks picks =
      known.count(best) >= wanted || unknown.size() <= wanted ? known.with(best, wanted) : Picks{};
  // The rest are drawn as from a list whose last item takes the place of the one that is drawn.
  std::array<std::size_t, max_group_size> places{};
  for (std::size_t drawn = 0; picks.size() < wanted && drawn < unknown.size(); ++drawn) {
    std::uint64_t word = words();
    std::size_t place = places[drawn] = detail::roll(word, unknown.size() - drawn);
    for (std::size_t earlier = drawn; earlier-- > 0;) {
      if (places[earlier] == place) place = unknown.size() - 1 - earlier;
    }
    picks.push_back(unknown[place]);
  }
  return Action::pick(picks);
}

Action pick_one(const View& view, const detail::Recollection& recollection,
                detail::SeededWords<> words) {
  const Cards& turned = view.turned;
  const Known known(turned, recollection);
  if (!turned.empty() || recollection.has_twins()) {
    const Face face = turned.empty() ? known.best_face() : turned.front().face;
    if (detail::all_have(turned, face) && turned.size() + known.count(face) >= view.group_size) {
      if (const Picks picks = known.with(face, 1); !picks.empty()) return Action::pick(picks[0]);
    }
  }
  const detail::UnknownSlots unknown(recollection, turned);
  if (unknown.size() == 0) return Action::pick(known.with(known.best_face(), 1));
  std::uint64_t word = words();
  return Action::pick(unknown[detail::roll(word, unknown.size())]);
}

}  // namespace

Result<void> Memory::check() const {
  if (!(reliability >= 0 && reliability <= 1)) {
    return Error{ErrorCode::bad_rules, "A memory's reliability is from 0 to 1."};
  }
  if (half_life && !(*half_life > 0)) {
    return Error{ErrorCode::bad_rules, "A memory's half-life is a number of cards over 0."};
  }
  if (!(spread >= 0 && spread <= 10)) {
    return Error{ErrorCode::bad_rules, "A memory's spread is from 0 to 10 doublings."};
  }
  if (spread > 0 && !half_life)
    return Error{ErrorCode::bad_rules, "A memory's spread needs a half-life."};
  return {};
}

Result<std::unique_ptr<Bot>> make_bot(const Memory& memory, Seed seed) {
  if (const auto checked = memory.check(); !checked) return checked.error();
  return std::unique_ptr<Bot>(std::make_unique<MemoryBot>(memory, seed));
}

Result<Memory> parse_level(std::string_view name) {
  if (name == "easy") return levels::easy;
  if (name == "normal") return levels::normal;
  if (name == "hard") return levels::hard;
  if (name == "perfect") return levels::perfect;
  return Error{ErrorCode::bad_text, "The levels are easy, normal, hard and perfect."};
}

MemoryBot::MemoryBot(const Memory& memory, Seed seed)
    : memory_(memory),
      noticing_(seed, Use::noticing),
      guessing_(seed, Use::guessing),
      previewing_(seed, Use::previewing),
      glimpsing_(seed, Use::glimpsing),
      fading_(seed, Use::fading) {
  Memory{.half_life = memory.half_life, .spread = memory.spread}.check().value();
  memory_.half_life = detail::half_life_of_game(memory, seed);
}

void MemoryBot::see(Card card, const detail::Draws& noticing, std::uint64_t step) {
  if (open_.contains(card.slot)) return;
  ++cards_seen_;
  if (!detail::notices(memory_.reliability, noticing, step)) return;
  recollection_.remember(card);
  if (memory_.half_life) {
    recollection_.let_fade(
        card.slot, cards_seen_ + detail::lasting_age(*memory_.half_life, fading_, cards_seen_));
    if (recollection_.cards().size() > memory_.cards) recollection_.forget_faded(cards_seen_);
  }
  if (recollection_.cards().size() > memory_.cards) recollection_.forget_least_useful();
}

void MemoryBot::observe(const Event& event) {
  using enum Event::Kind;
  ++events_;
  if (event.cards.empty()) return;
  const Card card = event.cards.front();
  if (event.kind == opened) open_.insert(card.slot);
  if (event.kind == shown) see(card, noticing_, ++cards_picked_);
  if (event.kind == previewed) see(card, previewing_, card.slot.index());
  if (event.kind == glimpsed) see(card, glimpsing_, cards_seen_);
  if (event.kind == matched) recollection_.remove_match(event.cards);
}

Action MemoryBot::choose(const View& view) {
  if (view.phase == Phase::revealing) return Action::put_away();
  recollection_.agree_with(view);
  if (memory_.half_life) recollection_.forget_faded(cards_seen_);
  const auto words = guessing_.at(cards_picked_);
  if (view.sides || view.rules.face_up != FaceUp::none) {
    return detail::pick_by_sides(view, recollection_.cards(), words);
  }
  return view.rules.picking == Picking::together ? pick_together(view, recollection_, words)
                                                 : pick_one(view, recollection_, words);
}

}  // namespace match
