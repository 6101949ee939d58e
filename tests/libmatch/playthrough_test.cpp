// Holds the JSON in tests/data/playthroughs/ to the library, as each binding's tests hold the
// binding to that JSON. With MATCH_REWRITE set, this writes the files instead.
#include <match/detail/fields.hpp>

#include <cstdlib>
#include <iomanip>
#include <set>
#include <sstream>

#include "support/games.hpp"
#include "support/playthroughs.hpp"

namespace test {
namespace {

using detail::for_each_field;
using Members = std::vector<std::string>;

std::string joined(const Members& members, const std::string& between = ",") {
  std::string text;
  for (const std::string& member : members) text += (text.empty() ? "" : between) + member;
  return text;
}

std::string in_quotes(std::string_view text) { return '"' + std::string(text) + '"'; }
std::string object_of(const Members& members) { return '{' + joined(members) + '}'; }

template <class T>
std::string json(const T& value);

std::string member(std::string_view name, const auto& value) {
  return in_quotes(name) + ':' + json(value);
}

template <detail::Listed Struct>
std::string json_of_struct(const Struct& value) {
  if constexpr (detail::Timing<Struct>) {
    if (!detail::has_duration(value.kind)) return object_of({member("kind", value.kind)});
  }
  Members members;
  for_each_field([&](const char* name, auto& field) { members.push_back(member(name, field)); },
                 value);
  return object_of(members);
}

/// A time is a string such as "1.5s", so that each language can give it its own unit.
template <class T>
std::string json(const T& value) {
  if constexpr (std::is_same_v<T, std::string_view>) {
    return in_quotes(value);
  } else if constexpr (std::is_same_v<T, Duration>) {
    return in_quotes(format_seconds(value) + 's');
  } else if constexpr (std::is_same_v<T, Slot>) {
    return json(value.index());
  } else if constexpr (std::is_same_v<T, Face> || std::is_same_v<T, std::uint8_t>) {
    return json(static_cast<int>(value));
  } else if constexpr (std::is_same_v<T, Grid>) {
    Members members{member("rows", value.rows()), member("columns", value.columns())};
    if (!value.holes().empty()) members.push_back(member("holes", value.holes()));
    return object_of(members);
  } else if constexpr (std::is_arithmetic_v<T>) {
    std::ostringstream text;
    text << std::boolalpha << std::setprecision(10) << value;  // Par's last bits vary by CPU.
    return text.str();
  } else if constexpr (std::is_enum_v<T>) {
    return in_quotes(name_of(value));
  } else if constexpr (detail::Optional<T>) {
    return value ? json(*value) : "null";
  } else if constexpr (detail::Listed<T>) {
    return json_of_struct(value);
  } else {
    Members items;
    for (const auto& item : value) items.push_back(json(item));
    return '[' + joined(items) + ']';
  }
}

void expect_file(const std::string& name, const Members& lines) {
  const std::string text = "{\n" + joined(lines, ",\n") + "\n}\n";
  const std::string path = playthrough_folder + name + ".json";
  if (std::getenv("MATCH_REWRITE") != nullptr) std::ofstream(path, std::ios::binary) << text;
  EXPECT_EQ(read_file(path), text);
}

/// A step's events, and the fields of the view that it changed.
std::string step_of(const Events& events, const View& before, const Game& game) {
  Members changed;
  const auto compare = [&](const char* name, const auto& was, const auto& is) {
    if (was != is) changed.push_back(member(name, is));
  };
  for_each_field(compare, before, game.live_view());
  return object_of({member("events", events), "\"view\":" + object_of(changed)});
}

/// What a memory that is fitted to this game would do on its board.
void add_fitting(const Record& record, Members& lines) {
  const View& view = record.game().live_view();
  const MemoryEstimate estimate = *estimate_memory(pooled_tests(record));
  const std::vector bots(view.rules.players, bot_maker(estimate.memory));
  std::vector<std::int64_t> turns;
  for (const SimulationRow& row :
       *simulate(bots, simulation_seeds(Seed{7}, 5),
                 {view.grid, view.group_size, view.rules, {}, view.sides})) {
    turns.push_back(row.turns);
  }
  lines.insert(lines.end(),
               {member("tests", recall_tests(record)), member("estimate", estimate),
                member("limits", *fair_limits(estimate.memory, view.cards.size(), view.rules, 0.9,
                                              view.group_size, view.sides)),
                member("simulated", turns)});
}

TEST(Playthroughs, GiveTheRecordedEventsViewsReviewsAndSave) {
  for (const auto& [name, save] : playthroughs()) {
    const Record saved = *Record::load(save);
    Record record = *Record::start(saved.board(), saved.rules());
    const View& view = record.game().live_view();
    Members lines{member("opening", view)};
    Members steps;
    for (const Move& move : saved.moves()) {
      const View before = view;
      steps.push_back(step_of(record.apply(move.action, move.time).events, before, record.game()));
    }
    const View before = view;
    steps.push_back(step_of(record.advance(saved.game().now()), before, record.game()));
    lines.insert(lines.end(),
                 {"\"steps\":[\n" + joined(steps, ",\n") + "\n]", member("review", review(record)),
                  member("turns", review_turns(record)), member("picks", review_picks(record)),
                  member("standings", standings(view.players, scoring::points()))});
    add_fitting(record, lines);
    expect_file(name, lines);
    EXPECT_EQ(*record.save(), save);
  }
}

TEST(Playthroughs, CoverEveryRuleActionEventAndEnding) {
  std::set<std::string> rules;
  std::set<Action::Kind> actions;
  std::set<Kind> events;
  std::set<Ending> endings;
  const Rules defaults;
  for (const auto& [name, save] : playthroughs()) {
    const Record record = *Record::load(save);
    const auto note = [&rules](const char* rule, const auto& value, const auto& usual) {
      if (value != usual) rules.insert(rule);
    };
    for_each_field(note, record.game().live_view().rules, defaults);
    for (const Move& move : record.moves()) actions.insert(move.action.kind());
    for (const Event& event : record.events()) {
      events.insert(event.kind);
      if (event.ending) endings.insert(*event.ending);
    }
  }
  EXPECT_EQ(rules.size(), detail::field_count<Rules>);
  EXPECT_EQ(actions.size(), detail::names<Action::Kind>.size());
  EXPECT_EQ(events.size(), detail::names<Kind>.size());
  EXPECT_EQ(endings.size(), detail::names<Ending>.size());
}

/// Each field with its type's names if it is an enumeration, and otherwise with null.
template <class Struct>
std::string declaration_of(std::string_view type, const Struct& any = {}) {
  Members members;
  const auto declare = [&]<class Field>(const char* name, const Field& /*field*/) {
    if constexpr (std::is_enum_v<Field> && !std::is_same_v<Field, Face>) {
      members.push_back(member(name, detail::names<Field>));
    } else if constexpr (std::is_same_v<Field, std::optional<Ending>>) {
      members.push_back(member(name, detail::names<Ending>));
    } else if constexpr (std::is_same_v<Field, std::optional<Kind>>) {
      members.push_back(member(
          name, std::array{Kind::matched, Kind::missed, Kind::passed, Kind::turn_timed_out}));
    } else {
      members.push_back(in_quotes(name) + ":null");
    }
  };
  for_each_field(declare, any);
  return in_quotes(type) + ':' + object_of(members);
}

TEST(Playthroughs, ListTheTypesThatTheBindingsDeclare) {
  expect_file(
      "types",
      {"\"Action\":" + object_of({member("kind", detail::names<Action::Kind>), "\"slots\":null",
                                  "\"player\":null", "\"time\":null", "\"lives\":null",
                                  "\"turns\":null", "\"length\":null", "\"clocks_wait\":null"}),
       declaration_of<Card>("Card"), declaration_of<CardView>("CardView"),
       declaration_of<Error>("Error"), declaration_of<Event>("Event"),
       declaration_of<FairLimits>("FairLimits"), declaration_of<Memory>("Memory"),
       declaration_of<MemoryEstimate>("MemoryEstimate"), declaration_of<RecallTest>("RecallTest"),
       declaration_of("Move", Move{Action::pass()}), declaration_of<PickReview>("PickReview"),
       declaration_of<Reveal>("Reveal"), declaration_of<Review>("Review"),
       declaration_of<Rules>("Rules"), declaration_of<Standing>("Standing"),
       declaration_of<Stats>("Stats"), declaration_of<TimeLimit>("TimeLimit"),
       declaration_of<TurnReview>("TurnReview"), declaration_of<View>("View")});
}

}  // namespace
}  // namespace test
