// Bytes as rules, and then as moves and jumps of time, by bots and by anyone else.
#include <match/match.hpp>

#include "target.hpp"

using namespace match;

namespace {

struct Choices {
  std::string_view bytes;

  int below(int bound) {
    if (bytes.empty()) return 0;
    const int byte = static_cast<unsigned char>(bytes.front());
    bytes.remove_prefix(1);
    return byte % bound;
  }
  bool yes() { return below(2) == 1; }
  Duration length() { return below(64) == 63 ? Duration::max() : std::chrono::seconds{below(8)}; }
  Duration change() { return below(4) < 3 ? Duration{} : yes() ? length() : -length(); }
  Reveal reveal() { return yes() ? Reveal::until_put_away() : Reveal::timed(length()); }
  template <class T>
  std::optional<T> maybe(T value) {
    return yes() ? std::optional(value) : std::nullopt;
  }
};

Rules rules_from(Choices& choose) {
  return {.picking = static_cast<Picking>(choose.below(2)),
          .players = static_cast<std::size_t>(1 + choose.below(max_players)),
          .match_keeps_turn = choose.yes(),
          .peek_allowed = choose.yes(),
          .time_limit = choose.yes() ? TimeLimit::per_group(choose.length()) : TimeLimit{},
          .match_reveal = choose.reveal(),
          .miss_reveal = choose.reveal(),
          .reveal_pauses_clock = choose.yes(),
          .preview = choose.reveal(),
          .lives = choose.maybe(1 + choose.below(5)),
          .life_lost_on = static_cast<LifeLostOn>(choose.below(2)),
          .turn_limit = choose.maybe(1 + choose.below(9)),
          .turn_time = choose.maybe(choose.length()),
          .help_allowed = choose.yes(),
          .face_up = static_cast<FaceUp>(choose.below(3)),
          .time_per_match = choose.change(),
          .time_per_miss = choose.change()};
}

/// Any kind of action, or else the bot's.
Action action_from(Choices& choose, Bot& bot, const View& view) {
  const auto kind = static_cast<Action::Kind>(choose.below(16));
  const std::array slots{Slot{choose.below(17)}};
  if (kind == Action::Kind::grant)
    return Action::grant({choose.length(), choose.below(3), choose.below(3)});
  if (kind == Action::Kind::glimpse) {
    const Reveal length = choose.reveal();
    return choose.yes() ? Action::glimpse(length) : Action::glimpse(length, slots);
  }
  return Action::make(kind, std::span(slots).first(kind == Action::Kind::pick ? 1 : 0))
      .value_or(bot.choose(view));
}

void check(const Record& record) {
  require(*Record::load(*record.save()) == record);
  require(record.resampled(Seed{1}).events() == record.events());
  const View view = record.game().view();
  const std::vector<Review> reviews = review(record);
  const bool by_slip = view.rules.life_lost_on == LifeLostOn::slip;
  for (std::size_t player = 0; player < reviews.size(); ++player) {
    const Stats& stats = view.players[player];
    require(reviews[player].turns == stats.turns);
    auto lost = (by_slip ? reviews[player].slips : stats.misses) + stats.passes + stats.timeouts;
    for (const Move& move : record.moves()) {
      if (move.action.player() == player) lost -= move.action.granted().lives;
    }
    require(!stats.lives_left ||
            (*stats.lives_left >= 0 && *stats.lives_left + lost == view.rules.lives));
  }
  for (const PickReview& pick : review_picks(record)) require(pick.time_taken >= Duration{});
  for (const RecallTest& test : recall_tests(record))
    require(estimate_memory(std::array{test}).has_value());
}

}  // namespace

void fuzz(std::string_view text) {
  Choices choose{text};
  const int group = 2 + choose.below(3);
  const Grid ring = *Grid::from_text("####\n#..#\n#..#\n####");
  const Board board = *Board::deal_on(choose.yes() ? ring : *Grid::make(group, 4), Seed{1},
                                      static_cast<std::size_t>(group), choose.yes());
  auto record = Record::start(board, rules_from(choose));
  if (!record) return check_message(record.error().message);
  const View& view = record->game().live_view();
  const auto bot =
      *(choose.yes() ? make_bot("master", Seed{1}) : make_bot({.half_life = 3}, Seed{1}));
  while (!choose.bytes.empty()) {
    const Duration wait = std::min(choose.length(), Duration::max() - view.now);
    Action action = action_from(choose, *bot, view);
    if (action.kind() == Action::Kind::grant) action = action.by(view.player);
    if (choose.below(8) == 7) action = action.by(static_cast<std::size_t>(choose.below(9)));
    for (const Event& event : record->apply(action, view.now + wait).events) bot->observe(event);
  }
  check(*record);
}
