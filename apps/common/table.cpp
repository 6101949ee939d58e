#include "table.hpp"

#include <algorithm>
#include <utility>

#include "words.hpp"

namespace app {

using State = match::CardView::State;

Table::Table(Session& session, Console& console, TableStyle style)
    : session_(session), console_(console), display_(console.display()), style_(std::move(style)) {
  if (session.going()) display_.open_scene([this] { return scene(session_.view()); });
}

Table::~Table() { display_.close_scene(); }

void Table::log_board() { display_.log_board(scene(session_.view())); }

void Table::log_status() {
  display_.log("");
  for (const Lines& row : status(session_.view(), Ink{})) {
    for (const std::string& line : flow(row, "    ", Size{}.columns - 1)) display_.log(line);
  }
}

std::optional<Turn> Table::ask_turn() {
  const App& app = session_.setup().app();
  const match::View view = session_.view();
  while (picks_.size() < view.group_size) {
    const auto entry = console_.ask(picks_.empty() ? style_.first_prompt : style_.second_prompt,
                                    [this] { return session_.tick(); });
    if (!entry) {
      picks_.clear();
      return std::nullopt;
    }
    if (auto picks = add_picks(picks_, *entry, session_.game(), view.grid, app.notation)) {
      picks_ = std::move(*picks);
    } else if (picks.error().code == match::ErrorCode::already_matched) {
      display_.say(style_.already_matched);
    } else {
      display_.say(picks.error().message);
    }
  }
  return session_.play(match::Action::pick(std::exchange(picks_, {})));
}

std::optional<Turn> Table::act_out(const match::Action& pick, match::Duration pace) {
  for (const match::Slot slot : pick.slots()) {
    console_.pause(pace, [this] { return session_.tick(); });
    picks_.push_back(slot);
  }
  picks_.clear();
  display_.clear_messages();
  return session_.going() ? session_.play(pick) : std::nullopt;
}

void Table::show(const Turn& turn) {
  const App& app = session_.setup().app();
  match::View view = session_.view();
  for (const match::Card card : turn.cards) {
    display_.log(std::string(style_.card_noun) + " " +
                 *match::format_slot(card.slot, view.grid, app.notation) + " is " +
                 app.symbols(card.face) + ".");
    // A reveal of no length has already ended, but the log must still show its cards.
    view.cards[card.slot.index()].face = card.face;
  }
  if (session_.over()) display_.close_scene();
  display_.log_board(scene(std::move(view)));
}

void Table::hold_reveal() {
  const auto revealing = [this] { return session_.game().phase() == match::Phase::revealing; };
  if (revealing()) {
    console_.pause(endless(), [&] {
      const match::Duration wait = session_.tick();
      return revealing() ? wait : match::Duration{};
    });
  }
  session_.put_away();
  if (session_.view().rules.miss_reveal.duration > match::Duration{}) display_.clear_messages();
}

void Table::close() {
  display_.close_scene();
  session_.close();
}

void Table::log_last_board() {
  match::View view = session_.view();
  view.turned.clear();
  const bool show_all = view.ending == match::Ending::timed_out;
  for (match::CardView& card : view.cards) {
    if (card.state != State::matched) card = {card.slot};
    if (show_all) card.face = session_.record().board().faces()[card.slot.index()];
  }
  display_.log_board(scene(std::move(view)));
}

Scene Table::scene(match::View view) const {
  // Against a computer or other players, everyone gets to read the directions.
  const bool first_round = std::any_of(view.players.begin(), view.players.end(),
                                       [](const match::Stats& stats) { return stats.turns == 0; });
  return {.status = status(view, display_.ink()),
          .board =
              [this, view](Size room, bool marks) {
                return style_.draw(view, cells(view, marks), room, display_.ink());
              },
          .directions = style_.directions,
          .show_directions = first_round};
}

std::vector<Lines> Table::status(const match::View& view, Ink ink) const {
  const auto item = [ink](const std::string& label, const std::string& value, Tone tone) {
    return label + ": " + ink(tone, value);
  };
  Lines progress{item("Pairs found",
                      std::to_string(view.groups_found) + " of " +
                          std::to_string(view.groups_found + view.groups_left),
                      Tone::strong),
                 item("Turns", std::to_string(view.turns), Tone::strong)};
  if (view.time_left) {
    const bool running_out = *view.time_left <= std::chrono::seconds{10};
    progress.push_back(
        item("Time left", countdown(*view.time_left), running_out ? Tone::bad : Tone::strong));
  }
  Lines scores;
  for (std::size_t player = 0; player < style_.players.size(); ++player) {
    const std::string score =
        style_.players[player] + ": " + std::to_string(view.players[player].matches);
    scores.push_back(player == view.player ? ink(Tone::picked, "> " + score) : "  " + score);
  }
  return {progress, scores};
}

std::vector<Cell> Table::cells(const match::View& view, bool marks) const {
  const Symbols symbols = session_.setup().app().symbols;
  std::vector<Cell> cells;
  cells.reserve(view.cards.size());
  for (const match::CardView& card : view.cards) {
    cells.push_back({card.face ? symbols(*card.face) : style_.back(card.slot),
                     card.state == State::matched ? Tone::good : Tone::normal});
  }
  const auto highlight = [&](match::Slot slot, Tone tone) {
    cells[slot.index()].tone = tone;
    cells[slot.index()].marked = marks;
  };
  for (const match::Card card : view.turned) highlight(card.slot, Tone::turned);
  for (const match::Slot slot : picks_) highlight(slot, Tone::picked);
  return cells;
}

}  // namespace app
