#include <match/bot.hpp>
#include <match/detail/dice.hpp>
#include <match/detail/words.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

#include "faces.hpp"
#include "unknown_slots.hpp"

namespace match {
namespace {

using Picks = ShortList<Slot, max_group_size>;

using Use = detail::Draws::Use;

/// A card is noticed if 53 random bits are under this.
std::uint64_t noticing_limit(double reliability) {
  return reliability > 0
             ? static_cast<std::uint64_t>(std::ceil(std::min(reliability, 1.0) * 0x1p53))
             : 0;
}

bool notices(std::uint64_t limit, const detail::Draws& noticing, std::uint64_t step) {
  return limit >> 53 != 0 || noticing.at(step)() >> 11 < limit;
}

/// The age that a sighting lasts to, so that it lasts to an age `a` with the chance
/// `1 / (1 + (a / half_life)^2)`. Products, a quotient and a root round alike on every platform.
std::uint64_t span_of(double half_life, std::uint64_t word) {
  const auto part = static_cast<std::int64_t>(word >> 11 | 1);
  const std::int64_t rest = (std::int64_t{1} << 53) - part;
  const double span = half_life * std::sqrt(static_cast<double>(part) / static_cast<double>(rest));
  return static_cast<std::uint64_t>(static_cast<std::int64_t>(std::min(span, 0x1p62)));
}

/// The face-down cards that the bot knows, at one decision.
class Known {
 public:
  Known(const Cards& turned, const detail::Recollection& recollection)
      : turned_(turned), recollection_(recollection) {}

  [[nodiscard]] std::size_t count(Face face) const {
    std::size_t count = recollection_.count(face);
    for (const Card card : turned_) {
      count -= static_cast<std::size_t>(card.face == face) &
               static_cast<std::size_t>(recollection_.holds(card.slot));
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
    bool up = false;
    for (const Card card : turned_) up |= card.slot == slot;
    return up;
  }

  const Cards& turned_;
  const detail::Recollection& recollection_;
};

MATCH_NOINLINE Action pick_together(const View& view, const detail::Recollection& recollection,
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

Action pick_one(const Cards& turned, std::size_t group_size,
                const detail::Recollection& recollection, const detail::Draws& guessing,
                std::uint64_t step) {
  const Known known(turned, recollection);
  if (!turned.empty() || recollection.has_twins()) {
    const Face face = turned.empty() ? known.best_face() : turned.front().face;
    if (detail::all_have(turned, face) && turned.size() + known.count(face) >= group_size) {
      if (const Picks picks = known.with(face, 1); !picks.empty()) return Action::pick(picks[0]);
    }
  }
  const detail::UnknownSlots unknown(recollection, turned);
  if (unknown.size() == 0) return Action::pick(known.with(known.best_face(), 1));
  std::uint64_t word = guessing.at(step)();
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
      noticing_limit_(noticing_limit(memory.reliability)),
      noticing_(seed, Use::noticing),
      guessing_(seed, Use::guessing),
      previewing_(seed, Use::previewing),
      glimpsing_(seed, Use::glimpsing),
      fading_(seed, Use::fading) {
  notices_next_ = notices(noticing_limit_, noticing_, 1);
  detail::require(memory.half_life.value_or(1) > 0);
}

void MemoryBot::see(Card card, bool noticed) {
  ++cards_seen_;
  if (!noticed) return;
  recollection_.remember(card);
  if (memory_.half_life) {
    recollection_.let_fade(card.slot,
                           cards_seen_ + span_of(*memory_.half_life, fading_.at(cards_seen_)()));
    if (recollection_.cards().size() > memory_.cards) recollection_.forget_faded(cards_seen_);
  }
  if (recollection_.cards().size() > memory_.cards) recollection_.forget_least_useful();
}

// Each kind of event has a function of its own, so that those which are ignored cost nothing.

MATCH_NOINLINE MATCH_FLATTEN void MemoryBot::see_picked(Card card) {
  // Drawn a card ahead, so that a CPU which has guessed it wrong finds out at once.
  see(card, std::exchange(notices_next_, notices(noticing_limit_, noticing_, ++cards_picked_ + 1)));
}

MATCH_NOINLINE MATCH_FLATTEN void MemoryBot::see_match(const Cards& group) {
  recollection_.remove_match(group);
}

MATCH_NOINLINE void MemoryBot::see_help(const Event& event) {
  const bool previewed = event.kind == Event::Kind::previewed;
  std::size_t& next = previewed ? next_previewed_ : next_glimpsed_;
  for (const Card card : event.cards) {
    if (card.slot.index() < next) continue;
    next = card.slot.index() + 1;
    see(card, previewed ? notices(noticing_limit_, previewing_, card.slot.index())
                        : notices(noticing_limit_, glimpsing_, cards_seen_));
  }
}

void MemoryBot::observe(const Event& event) {
  using enum Event::Kind;
  if (event.kind == shown) {
    if (!event.cards.empty()) see_picked(event.cards.front());
  } else if (event.kind == matched) {
    see_match(event.cards);
  } else if (event.kind == previewed || event.kind == glimpsed) {
    see_help(event);
  } else if (event.kind == glimpse_began) {
    next_glimpsed_ = 0;
  }
}

MATCH_FLATTEN Action MemoryBot::choose(const View& view) {
  if (view.phase == Phase::revealing) return Action::put_away();
  recollection_.agree_with(view);
  if (memory_.half_life) recollection_.forget_faded(cards_seen_);
  if (view.rules.picking == Picking::together)
    return pick_together(view, recollection_, guessing_.at(cards_picked_));
  const auto pick = [&](const Cards& turned) {
    return pick_one(turned, view.group_size, recollection_, guessing_, cards_picked_);
  };
  // A list of a known size lets the compiler drop the loops over it.
  if (view.turned.empty()) return pick({});
  return view.turned.size() == 1 ? pick({view.turned.front()}) : pick(view.turned);
}

}  // namespace match
