// Reviews, par and scoring.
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

/// The library answers other numbers with NaN or with nothing, where Python expects an error.
std::int64_t read_pairs(const Py<std::int64_t>& pairs) {
  constexpr std::int64_t most = max_cards / 2;
  const std::int64_t count = pairs.as("pairs");
  if (count < 0 || count > most) {
    fail({ErrorCode::bad_size, "There can be 0 to " + std::to_string(most) + " pairs."});
  }
  return count;
}

Py<std::vector<Standing>> rank(const Py<std::vector<Stats>>& players, nb::handle score,
                               const Py<Scoring::Direction>& direction) {
  const auto call_score = [score](const Stats& stats) {
    return read<std::optional<double>>(call(score, write(stats)), "a score");
  };
  Scoring by = nb::isinstance<Scoring>(score) ? nb::cast<Scoring>(score) : Scoring{call_score};
  by.direction = direction.as("direction");
  return standings(players.as("players"), by);
}

void bind_scoring(nb::module_& module) {
  nb::class_<Scoring>(module, "Scoring")
      .def("__call__",
           [](const Scoring& self, const Py<Stats>& stats) -> Py<std::optional<double>> {
             return self.score(stats.as("stats"));
           })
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
  module.def("expected_turns", [](const Py<std::int64_t>& pairs, const Py<Picking>& picking) {
    return expected_turns(read_pairs(pairs), picking.as("picking"));
  });
  module.def("turn_distribution", [](const Py<std::int64_t>& pairs, const Py<Picking>& picking) {
    return to_array(turn_distribution(read_pairs(pairs), picking.as("picking")));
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
  bind_scoring(module);
}

}  // namespace match::python
