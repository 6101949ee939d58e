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

bool notices(const Memory& memory, const detail::Draws& noticing, std::uint64_t step) {
  return memory.reliability >= 1 ||
         static_cast<double>(noticing.at(step)() >> 11) * 0x1p-53 < memory.reliability;
}

/// The age that a sighting lasts to, so that it lasts to an age `a` with the chance
/// `1 / (1 + (a / half_life)^2)`. Products, a quotient and a root round alike on every platform.
std::uint64_t span_of(double half_life, std::uint64_t word) {
  const auto part = static_cast<std::int64_t>(word >> 11 | 1);
  const std::int64_t rest = (std::int64_t{1} << 53) - part;
  const double span = half_life * std::sqrt(static_cast<double>(part) / static_cast<double>(rest));
  return static_cast<std::uint64_t>(static_cast<std::int64_t>(std::min(span, 0x1p62)));
}

/// The face-down cards at one decision: those the bot knows, and those it does not.
class Choices {
 public:
  Choices(const View& view, const detail::Recollection& recollection, detail::SeededWords<> words)
      : turned_(view.turned), recollection_(recollection), words_(words) {}

  [[nodiscard]] std::size_t known(Face face) const {
    std::size_t count = recollection_.count(face);
    for (const Card card : turned_) {
      count -= static_cast<std::size_t>(card.face == face) &
               static_cast<std::size_t>(recollection_.holds(card.slot));
    }
    return count;
  }

  /// The face with the most known cards, and of those the oldest. Face 0 if none is known.
  [[nodiscard]] Face best_known() const {
    Face best{};
    std::size_t most = 0;
    for (const Card card : recollection_.cards()) {
      if (known(card.face) <= most || is_up(card.slot)) continue;
      best = card.face;
      most = known(best);
    }
    return best;
  }

  /// Adds known cards of one face, until there are `wanted` picks.
  void recall(Face face, std::size_t wanted, Picks& picks) const {
    for (const Card card : recollection_.cards()) {
      if (card.face != face || is_up(card.slot)) continue;
      picks.push_back(card.slot);
      if (picks.size() == wanted) return;
    }
  }

  [[nodiscard]] detail::UnknownSlots unknown() const { return {recollection_, turned_}; }

  /// Adds unknown cards at random, until there are `wanted` picks. Each is drawn from a list of
  /// them in which the last takes the place of one that is drawn, though no list is made.
  void guess(std::size_t wanted, Picks& picks) {
    if (picks.size() >= wanted) return;
    const detail::UnknownSlots slots = unknown();
    const std::size_t count = slots.size();
    std::array<std::size_t, max_group_size> places{};
    for (std::size_t drawn = 0; picks.size() < wanted && drawn < count; ++drawn) {
      std::uint64_t word = words_();
      std::size_t place = places[drawn] = detail::roll(word, count - drawn);
      for (std::size_t earlier = drawn; earlier-- > 0;) {
        if (places[earlier] == place) place = count - 1 - earlier;
      }
      picks.push_back(slots[place]);
    }
  }

  [[nodiscard]] bool has_twins() const { return recollection_.has_twins(); }

 private:
  [[nodiscard]] bool is_up(Slot slot) const {
    bool up = false;
    for (const Card card : turned_) up |= card.slot == slot;
    return up;
  }

  const Cards& turned_;
  const detail::Recollection& recollection_;
  detail::SeededWords<> words_;
};

Picks pick_together(Choices& choices, std::size_t group_size) {
  Picks picks;
  const Face best = choices.best_known();
  // With few unknown cards left, naming them beside known ones may match, and still tells all.
  if (choices.known(best) >= group_size || choices.unknown().size() <= group_size) {
    choices.recall(best, group_size, picks);
  }
  choices.guess(group_size, picks);
  return picks;
}

Picks pick_one(Choices& choices, const Cards& turned, std::size_t group_size) {
  Picks picks;
  if (!turned.empty() || choices.has_twins()) {
    const Face face = turned.empty() ? choices.best_known() : turned.front().face;
    if (detail::all_have(turned, face) && turned.size() + choices.known(face) >= group_size) {
      choices.recall(face, 1, picks);
    }
  }
  choices.guess(1, picks);
  if (picks.empty()) choices.recall(choices.best_known(), 1, picks);
  return picks;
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
      noticing_(seed, Use::noticing),
      guessing_(seed, Use::guessing),
      previewing_(seed, Use::previewing),
      glimpsing_(seed, Use::glimpsing),
      fading_(seed, Use::fading) {
  notices_next_ = notices(memory_, noticing_, 1);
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

MATCH_FLATTEN void MemoryBot::observe(const Event& event) {
  const auto is_news = [](Card card, std::size_t& next) {
    if (card.slot.index() < next) return false;
    next = card.slot.index() + 1;
    return true;
  };
  if (event.kind == Event::Kind::shown) {
    for (const Card card : event.cards) {
      // Drawn a card ahead, so that a CPU which has guessed it wrong finds out at once.
      see(card, std::exchange(notices_next_, notices(memory_, noticing_, ++cards_picked_ + 1)));
    }
  } else if (event.kind == Event::Kind::matched) {
    recollection_.remove_match(event.cards);
  } else if (event.kind == Event::Kind::previewed) {
    for (const Card card : event.cards) {
      if (is_news(card, next_previewed_))
        see(card, notices(memory_, previewing_, card.slot.index()));
    }
  } else if (event.kind == Event::Kind::glimpse_began) {
    next_glimpsed_ = 0;
  } else if (event.kind == Event::Kind::glimpsed) {
    for (const Card card : event.cards) {
      if (is_news(card, next_glimpsed_)) see(card, notices(memory_, glimpsing_, cards_seen_));
    }
  }
}

MATCH_FLATTEN Action MemoryBot::choose(const View& view) {
  if (view.phase == Phase::revealing) return Action::put_away();
  recollection_.agree_with(view);
  if (memory_.half_life) recollection_.forget_faded(cards_seen_);
  Choices choices(view, recollection_, guessing_.at(cards_picked_));
  const std::size_t group_size = std::clamp<std::size_t>(view.group_size, 2, max_group_size);
  const Picks picks = view.rules.picking == Picking::together
                          ? pick_together(choices, group_size)
                          : pick_one(choices, view.turned, group_size);
  return Action::pick(std::span(picks.data(), picks.size()));
}

}  // namespace match
