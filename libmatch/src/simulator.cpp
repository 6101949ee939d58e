// A set of cards is one word here, a card is its slot's number, and a match is a card's partner.
#include "simulator.hpp"

#include <match/detail/dice.hpp>
#include <match/detail/fields.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <limits>

#include "bits.hpp"
#include "card_count.hpp"
#include "forgetting.hpp"

namespace match::detail {
namespace {

using Set = std::uint64_t;
constexpr std::size_t most_cards = 64;
using Partners = std::array<std::uint8_t, most_cards>;

constexpr Set bit(std::size_t card) { return Set{1} << card; }
constexpr bool has(Set cards, std::size_t card) { return (cards >> card & 1) != 0; }
std::size_t lowest(Set cards) { return static_cast<std::size_t>(std::countr_zero(cards)); }

void find_partners(std::span<const Face> faces, Partners& partners) {
  const std::size_t cards = faces.size();
  std::array<std::uint8_t, most_cards / 2> last{};  // each face's later card
  for (std::size_t card = 0; card < cards; ++card)
    last[static_cast<std::size_t>(faces[card])] = static_cast<std::uint8_t>(card);
  // The earlier card comes second here, and sets both right.
  for (auto card = static_cast<std::uint8_t>(cards); card-- > 0;) {
    partners[card] = last[static_cast<std::size_t>(faces[card])];
    partners[partners[card]] = card;
  }
}

/// A `MemoryBot`, for one game after another. Its time is the number of cards turned.
class Mind {
 public:
  Mind(const Memory& memory, const Partners& partners) : memory_(memory), partners_(&partners) {}

  void start(Seed seed) {
    noticing_ = {seed, Draws::Use::noticing};
    guessing_ = {seed, Draws::Use::guessing};
    fading_ = {seed, Draws::Use::fading};
    half_life_ = half_life_of_game(memory_, seed).value_or(0);
    now_ = held_ = may_be_paired_ = far_off_ = 0;
    draw_ahead();
  }

  std::size_t first_pick(Set in_play) {
    const Set pairs = held_pairs();
    return pairs != 0 ? oldest(pairs) : guess(in_play);
  }

  /// As `pick_by_sides` has it.
  std::size_t first_pick(Set in_play, Set side_0) {
    if (const Set pairs = held_pairs(); pairs != 0) return partner_of(lowest(pairs & ~side_0));
    const Set unknown = in_play & ~held_;
    const bool more_on_1 =
        CountedBits(unknown & ~side_0).size() > CountedBits(unknown & side_0).size();
    return guess(in_play & (more_on_1 ? ~side_0 : side_0));
  }

  std::size_t second_pick(std::size_t first, Set allowed) {
    return has(held_, partner_of(first)) ? partner_of(first) : guess(allowed);
  }

  void see(std::size_t card) {
    ++now_;
    if (notices_next_) {
      held_ |= bit(card);
      seen_at_[card] = now_;
      may_be_paired_ |= (held_ >> partner_of(card) & 1) << card;
      if (memory_.half_life) let_fade(card, now_ + next_lasting_age_ + 1);
    }
    if (memory_.half_life) fade();
    if (memory_.cards < most_cards && CountedBits(held_).size() > memory_.cards) make_room();
    draw_ahead();
  }

  void forget(Set cards) { held_ &= ~cards; }

 private:
  static constexpr std::size_t wheel = 64;

  [[nodiscard]] std::size_t partner_of(std::size_t card) const { return (*partners_)[card]; }

  /// No draw depends on the play, so those for the next card are made while it is being chosen.
  void draw_ahead() {
    next_guess_ = guessing_.at(now_)();
    notices_next_ = notices(memory_.reliability, noticing_, now_ + 1);
    if (memory_.half_life) next_lasting_age_ = lasting_age(half_life_, fading_, now_ + 1);
  }

  std::size_t guess(Set among) {
    const CountedBits unknown(among & ~held_);
    return unknown[roll(next_guess_, unknown.size())];
  }

  /// The cards that it holds with their partners.
  Set held_pairs() {
    Set pairs = 0;
    for (Set rest = may_be_paired_ & held_; rest != 0; rest &= rest - 1) {
      const std::size_t card = lowest(rest);
      if (has(held_, partner_of(card))) pairs |= bit(card) | bit(partner_of(card));
    }
    return may_be_paired_ = pairs;
  }

  [[nodiscard]] std::size_t oldest(Set cards) const {
    std::uint64_t least = ~std::uint64_t{0};
    for (; cards != 0; cards &= cards - 1) {
      least = std::min(least, seen_at_[lowest(cards)] * most_cards + lowest(cards));
    }
    return least % most_cards;
  }

  void make_room() {
    const Set singles = held_ & ~held_pairs();
    forget(bit(oldest(singles != 0 ? singles : held_)));
  }

  /// Moves the card on a wheel that has a set for each time. The wheel may turn several times
  /// first.
  void let_fade(std::size_t card, std::uint64_t gone_at) {
    due_[gone_at_[card] % wheel] &= ~bit(card);
    due_[gone_at % wheel] |= bit(card);
    gone_at_[card] = gone_at;
    far_off_ = (far_off_ & ~bit(card)) | Set{gone_at - now_ >= wheel} << card;
  }

  void fade() {
    const Set due = due_[now_ % wheel];
    forget(due & ~far_off_);
    for (Set rest = due & far_off_ & held_; rest != 0; rest &= rest - 1) {
      if (gone_at_[lowest(rest)] - now_ <= wheel) far_off_ &= ~bit(lowest(rest));
    }
  }

  Memory memory_;
  double half_life_ = 0;  // in this game
  const Partners* partners_;
  Draws noticing_{Seed{0}, Draws::Use::noticing};
  Draws guessing_{Seed{0}, Draws::Use::guessing};
  Draws fading_{Seed{0}, Draws::Use::fading};
  std::uint64_t now_ = 0, next_guess_ = 0, next_lasting_age_ = 0;
  bool notices_next_ = false;
  Set held_ = 0;
  Set may_be_paired_ = 0;  // It has at least one card of each pair that is held.
  Set far_off_ = 0;        // Those that outlast the next time that they come round.
  // These say nothing of a card that is not held, so a new game need not clear them.
  std::array<std::uint64_t, most_cards> seen_at_{}, gone_at_{};
  std::array<Set, wheel> due_{};
};

/// The rules of `Game`, and the slips of its `Judge`. A table for one needs no loop over players.
template <bool Solo>
class Table final : public Simulator {
 public:
  Table(const std::vector<BotMaker>& bots, const SimulationOptions& options)
      : match_keeps_turn_(options.rules.match_keeps_turn),
        lives_(options.rules.lives.value_or(unlimited)),
        turn_limit_(options.rules.turn_limit.value_or(unlimited)),
        losses_(options.rules.life_lost_on == LifeLostOn::slip ? &SimulationRow::slips
                                                               : &SimulationRow::misses),
        grid_(options.grid),
        side_0_(options.sides ? bit(grid_.size() / 2) - 1 : 0),
        most_turns_(std::min<std::int64_t>(options.autoplay.give_up_after, 100'000)) {
    for (const BotMaker& bot : bots) seats_.push_back({Mind(*bot.memory(), partners_)});
  }

  MATCH_FLATTEN bool play(Seed seed, std::vector<SimulationRow>& rows) override {
    deal_board(seed);
    in_play_ = ~Set{0} >> (most_cards - grid_.size());
    seen_ = partner_seen_ = 0;
    for (std::size_t player = 0; player < seats().size(); ++player) {
      seats_[player].mind.start(bot_seed(seed, player));
      seats_[player].row = {.seed = seed, .player = player};
    }
    Seat* seat = seats_.data();
    for (std::int64_t turns = 0; in_play_ != 0 && is_in(*seat); ++turns) {
      if (turns == most_turns_) return false;
      const bool keeps_turn = take_turn(*seat) && match_keeps_turn_;
      if (!Solo && !(keeps_turn && is_in(*seat))) seat = next_in(seat);
    }
    const Ending why_out = has_lives(*seat) ? Ending::out_of_turns : Ending::out_of_lives;
    for (const Seat& each : seats()) {
      rows.emplace_back(each.row).ending = in_play_ == 0 ? Ending::won : why_out;
    }
    return true;
  }

 private:
  struct Seat {
    Mind mind;
    SimulationRow row{};
  };

  std::span<Seat> seats() { return {seats_.data(), Solo ? 1 : seats_.size()}; }

  void deal_board(Seed seed) {
    if (side_0_ != 0)
      return find_partners(Board::deal_on(grid_, seed, 2, with_sides).value().faces(), partners_);
    std::array<Face, most_cards> faces{};
    deal(std::span(faces).first(grid_.size()), seed).value();
    find_partners(std::span(faces).first(grid_.size()), partners_);
  }

  std::size_t show(std::size_t card) {
    for (Seat& seat : seats()) seat.mind.see(card);
    return card;
  }

  /// Returns whether it matched.
  bool take_turn(Seat& seat) {
    const std::size_t first = show(side_0_ == 0 ? seat.mind.first_pick(in_play_)
                                                : seat.mind.first_pick(in_play_, side_0_));
    const Set barred = side_0_ == 0 ? bit(first) : has(side_0_, first) ? side_0_ : ~side_0_;
    const std::size_t second = show(seat.mind.second_pick(first, in_play_ & ~barred));
    const Set picked = bit(first) | bit(second);
    ++seat.row.turns;
    if (second == partners_[first]) {
      ++seat.row.matches;
      in_play_ &= ~picked;
      for (Seat& each : seats()) each.mind.forget(picked);
      return true;
    }
    const Set pair_seen = seen_ & partner_seen_ & in_play_;
    const Set foretold = seen_ & (bit(partners_[first]) | bit(second));
    ++seat.row.misses;
    seat.row.slips += (pair_seen | foretold) != 0 ? 1 : 0;
    seen_ |= picked;
    partner_seen_ |= bit(partners_[first]) | bit(partners_[second]);
    return false;
  }

  [[nodiscard]] bool has_lives(const Seat& seat) const { return seat.row.*losses_ < lives_; }

  [[nodiscard]] bool is_in(const Seat& seat) const {
    return has_lives(seat) && seat.row.turns < turn_limit_;
  }

  /// The next player who is in, or else the same one.
  Seat* next_in(Seat* from) {
    Seat* next = from;
    do {
      next = next == &seats_.back() ? seats_.data() : next + 1;
    } while (next != from && !is_in(*next));
    return next;
  }

  static constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();

  bool match_keeps_turn_;
  std::int64_t lives_, turn_limit_;
  std::int64_t SimulationRow::*losses_;  // the count of what costs a life
  Grid grid_;
  Set side_0_;  // empty without sides
  std::int64_t most_turns_;
  Partners partners_{};
  Set in_play_ = 0, seen_ = 0, partner_seen_ = 0;
  std::vector<Seat> seats_;
};

}  // namespace

// While no time passes, only the rules that are named in this file change a row.
static_assert(field_count<Rules> == 17 && field_count<Memory> == 4 &&
                  field_count<SimulationOptions> == 5,
              "Decide below whether the simulator may play with the new field.");

std::unique_ptr<Simulator> Simulator::make(const std::vector<BotMaker>& bots,
                                           const SimulationOptions& options) {
  const Rules& rules = options.rules;
  const auto is_memory = [](const BotMaker& bot) { return bot.memory() && bot.memory()->check(); };
  const bool fits =
      options.group_size == 2 && is_card_count(options.grid.size(), 2) &&
      options.grid.size() <= most_cards && rules.check() &&
      rules.picking == Picking::one_at_a_time && rules.preview == Reveal{} &&
      rules.face_up == FaceUp::none && rules.time_per_match >= Duration{} &&
      rules.time_per_miss >= Duration{} && options.autoplay.time_per_move == Duration{} &&
      options.autoplay.give_up_after > 0 && std::all_of(bots.begin(), bots.end(), is_memory);
  if (!fits) return nullptr;
  if (bots.size() == 1) return std::make_unique<Table<true>>(bots, options);
  return std::make_unique<Table<false>>(bots, options);
}

}  // namespace match::detail
