// The `master` level, and making any level by its name.
#include <match/bot.hpp>
#include <match/detail/dice.hpp>
#include <match/knowledge.hpp>

#include <optional>
#include <utility>
#include <vector>

#include "duel.hpp"
#include "theory.hpp"

namespace match {
namespace {

class Master final : public Bot {
 public:
  explicit Master(Seed seed)
      : guessing_(seed, detail::Draws::Use::guessing), perfect_(levels::perfect, seed) {}

  void observe(const Event& event) override {
    perfect_.observe(event);
    if (event.kind == Event::Kind::shown) {
      for (const Card card : event.cards) progress_ |= !knowledge_.face_at(card.slot);
      ++cards_shown_;
    }
    if (event.kind == Event::Kind::matched) progress_ = true;
    if (event.kind == Event::Kind::turn_changed || event.kind == Event::Kind::collected) {
      after_stall_ = !std::exchange(progress_, false);
    }
    knowledge_.observe(event);
  }

  Action choose(const View& view) override {
    if (!detail::is_duel(view) || !knowledge_.sure_match(view).empty())
      return perfect_.choose(view);
    std::vector<Slot> seen;
    std::vector<Slot> unseen;
    for (const CardView& card : view.cards) {
      if (!card.face) (knowledge_.face_at(card.slot) ? seen : unseen).push_back(card.slot);
    }
    // Only a bot that was not told every event can find more singles than pairs.
    if (seen.size() > view.groups_left) return perfect_.choose(view);

    auto words = guessing_.at(cards_shown_);
    const std::size_t to_turn = unseen_to_turn(view, seen.size());
    const std::size_t last = view.rules.picking == Picking::together ? 1 : view.turned.size();
    std::vector<Slot> picks;
    for (std::size_t nth = view.turned.size(); nth <= last; ++nth) {
      // Showing the same seen cards again teaches a forgetful opponent the least.
      std::vector<Slot>& from = nth < to_turn ? unseen : seen;
      if (from.empty()) return perfect_.choose(view);
      std::uint64_t word = nth < to_turn ? words() : 0;
      const auto chosen =
          from.begin() + static_cast<std::ptrdiff_t>(detail::roll(word, from.size()));
      picks.push_back(*chosen);
      from.erase(chosen);
    }
    return Action::pick(picks);
  }

  [[nodiscard]] std::optional<std::size_t> events_observed() const override {
    return perfect_.events_observed();
  }

 private:
  /// How many unseen cards this turn should show.
  std::size_t unseen_to_turn(const View& view, std::size_t seen) {
    if (!view.turned.empty() && !progress_) return 0;  // a stall has begun
    if (!duel_) duel_.emplace(view.groups_left, view.rules.picking);
    const detail::MoveValues values = duel_->moves(view.groups_left, seen);
    constexpr double rounding = 1e-12;  // so that equal moves tie on every CPU
    const std::size_t move = values[2] > values[1] + rounding ? 2 : 1;
    // Never stalling back is what ends a game between two masters.
    const bool may_stall = view.turned.empty() && !after_stall_;
    return may_stall && values[0] > values[move] + rounding ? 0 : move;
  }

  detail::Draws guessing_;
  MemoryBot perfect_;
  Knowledge knowledge_;
  std::optional<detail::Duel> duel_;
  std::uint64_t cards_shown_ = 0;
  bool progress_ = false;     // this turn has shown a new card, or matched
  bool after_stall_ = false;  // the last turn did neither
};

}  // namespace

Result<std::unique_ptr<Bot>> make_bot(std::string_view level, Seed seed) {
  if (level == "master") return std::unique_ptr<Bot>(std::make_unique<Master>(seed));
  const auto memory = parse_level(level);
  if (!memory) {
    return Error{ErrorCode::bad_text, "The levels are easy, normal, hard, perfect and master."};
  }
  return make_bot(*memory, seed);
}

}  // namespace match
