// Reviews, par, fitting and scoring.
#include <algorithm>

#include "array.hpp"
#include "interpreter.hpp"
#include "module.hpp"
#include "values.hpp"

namespace match::python {

namespace {

Array<double> to_array(const std::vector<double>& chances) {
  Array<double> array(chances.size());
  std::copy(chances.begin(), chances.end(), array.items().begin());
  return array;
}

/// The library answers other arguments with NaN or with nothing, where Python expects an error.
std::tuple<std::int64_t, Picking, bool> read_par(const Py<std::int64_t>& pairs,
                                                 const Py<Picking>& picking,
                                                 const Py<bool>& sides) {
  constexpr std::int64_t most = max_cards / 2;
  const std::tuple arguments{pairs.as("pairs"), picking.as("picking"), sides.as("sides")};
  const auto [count, how, has_sides] = arguments;
  if (count < 0 || count > most) {
    fail({ErrorCode::bad_size, "There can be 0 to " + std::to_string(most) + " pairs."});
  }
  if (has_sides && how == Picking::together) {
    fail({ErrorCode::bad_rules, "Par is not known for sides with picking together."});
  }
  return arguments;
}

Py<std::vector<Standing>> rank(const Py<std::vector<Stats>>& players, nb::handle scoring) {
  const nb::object score = scoring.attr("score");
  const nb::object ranks_last = scoring.attr("ranks_last");
  const auto call_score = [&](const Stats& stats) {
    return read<std::optional<double>>(call(score, write(stats)), "a score");
  };
  const auto call_ranks_last = [&](const Stats& stats) {
    return !ranks_last.is_none() &&
           read<bool>(call(ranks_last, write(stats)), "the result of ranks_last");
  };
  return standings(players.as("players"),
                   {call_score, read<Scoring::Direction>(scoring.attr("direction"), "direction"),
                    call_ranks_last, read<bool>(scoring.attr("matches_first"), "matches_first")});
}

/// Any rows with these three attributes will do, so that a data frame's can be given.
Py<MemoryEstimate> estimate(nb::handle tests, const Py<double>& expected) {
  if (!nb::hasattr(tests, "__iter__")) fail_type("tests", "a sequence", tests);
  std::vector<RecallTest> rows;
  for (const nb::handle test : tests) {
    const auto field = [test]<class T>(const char* name, T& value) {
      if (!nb::hasattr(test, name))
        fail_type("each test", "a row with age, choices and recalled", test);
      value = read<T>(test.attr(name), name);
    };
    RecallTest& row = rows.emplace_back();
    if (nb::hasattr(test, "player")) field("player", row.player);
    field("age", row.age);
    field("choices", row.choices);
    field("recalled", row.recalled);
  }
  return checked(estimate_memory(rows, expected.as("expected")));
}

Py<FairLimits> find_limits(const Py<Memory>& memory, const Py<std::size_t>& cards,
                           const Py<Rules>& rules, const Py<double>& chance,
                           const Py<std::size_t>& group_size, const Py<bool>& sides) {
  const std::tuple arguments{memory.as("memory"), cards.as("cards"),           rules.as("rules"),
                             chance.as("chance"), group_size.as("group_size"), sides.as("sides")};
  const auto find = [&arguments] {
    LongWork work;
    work.unlock();
    return std::apply(fair_limits, arguments);
  };
  return checked(find());
}

void bind_fitting(nb::module_& module) {
  module.def("recall_tests", [](const Record& record) -> Py<std::vector<RecallTest>> {
    return recall_tests(record);
  });
  module.def("recall_chance", [](const Py<double>& half_life, const Py<double>& age,
                                 const Py<double>& choices) {
    return recall_chance(half_life.as("half_life"), age.as("age"), choices.as("choices"));
  });
  module.attr("usual_half_life") = usual_half_life;
  module.def("estimate_memory", estimate);
  module.def("fair_limits", find_limits);
}

void bind_scoring(nb::module_& module) {
  nb::class_<Scoring>(module, "Scoring")
      .def("__call__",
           [](const Scoring& self, const Py<Stats>& stats) -> Py<std::optional<double>> {
             return self.score(stats.as("stats"));
           })
      .def("ranks_last",
           [](const Scoring& self, const Py<Stats>& stats) {
             return self.ranks_last && self.ranks_last(stats.as("stats"));
           })
      .def("matches_first", [](const Scoring& self) { return self.matches_first; })
      .def("lower_wins",
           [](const Scoring& self) { return self.direction == Scoring::Direction::lower_wins; });
  module.def("fewest_turns", scoring::fewest_turns);
  module.def("accuracy", scoring::accuracy);
  module.def("groups_found", scoring::groups_found);
  module.def("points", [](const Py<double>& per_match, const Py<double>& streak_bonus,
                          const Py<double>& miss_penalty, const Py<double>& per_second_left) {
    return scoring::points({per_match.as("per_match"), streak_bonus.as("streak_bonus"),
                            miss_penalty.as("miss_penalty"),
                            per_second_left.as("per_second_left")});
  });
  module.def("standings", rank);
}

}  // namespace

void bind_analysis(nb::module_& module) {
  module.def("expected_turns",
             [](const Py<std::int64_t>& pairs, const Py<Picking>& picking, const Py<bool>& sides) {
               return std::apply(expected_turns, read_par(pairs, picking, sides));
             });
  module.def("turn_distribution",
             [](const Py<std::int64_t>& pairs, const Py<Picking>& picking, const Py<bool>& sides) {
               return to_array(std::apply(turn_distribution, read_par(pairs, picking, sides)));
             });
  module.def("par_distribution",
             [](const Record& record) { return to_array(par_distribution(record)); });
  module.def("review",
             [](const Record& record) -> Py<std::vector<Review>> { return review(record); });
  module.def("review_turns", [](const Record& record) -> Py<std::vector<TurnReview>> {
    return review_turns(record);
  });
  module.def("review_picks", [](const Record& record) -> Py<std::vector<PickReview>> {
    return review_picks(record);
  });
  module.def("is_out", [](const Py<Stats>& stats) { return stats.as("stats").out(); });
  bind_fitting(module);
  bind_scoring(module);
}

}  // namespace match::python
