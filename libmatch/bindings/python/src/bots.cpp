// The built-in bots, bots written in Python, and whole games between them.
#include <nanobind/stl/tuple.h>

#include <atomic>
#include <memory>
#include <tuple>

#include "array.hpp"
#include "interpreter.hpp"
#include "module.hpp"
#include "values.hpp"

namespace match::python {

namespace {

using BotTuple = nb::typed<nb::tuple, nb::object, nb::ellipsis>;

/// A built-in bot as Python holds it. Its moves depend only on its level, its seed and the events,
/// so it keeps those, and a copy or a pickle is made from them.
class BuiltInBot final : public Bot {
 public:
  BuiltInBot(nb::object level, Seed seed, std::shared_ptr<Bot> bot)
      : level_(std::move(level)), seed_(seed), bot_(std::move(bot)) {}

  void observe(const Event& event) override {
    events_.push_back(event);
    bot_->observe(event);
  }
  Action choose(const View& view) override { return bot_->choose(view); }
  [[nodiscard]] std::optional<std::size_t> events_observed() const override {
    return events_.size();
  }

  [[nodiscard]] const nb::object& level() const { return level_; }
  [[nodiscard]] Seed seed() const { return seed_; }
  [[nodiscard]] const std::vector<Event>& events() const { return events_; }

 private:
  nb::object level_;
  Seed seed_;
  std::shared_ptr<Bot> bot_;
  std::vector<Event> events_;
};

/// A Python object as a bot. Its exceptions pass through `autoplay` and come out as themselves.
class PythonBot final : public Bot {
 public:
  explicit PythonBot(nb::object bot) : bot_(std::move(bot)) {
    if (!nb::hasattr(bot_, "observe") || !nb::hasattr(bot_, "choose")) {
      fail_type("a bot", "an object with the methods observe and choose", bot_);
    }
  }

  void observe(const Event& event) override { call(bot_.attr("observe"), write(event)); }
  Action choose(const View& view) override {
    return read<Action>(call(bot_.attr("choose"), write(view)), "a bot's choice");
  }

 private:
  nb::object bot_;
};

/// A built-in bot that Python owns, played without converting each event.
class BorrowedBot final : public Bot {
 public:
  explicit BorrowedBot(nb::object owner)
      : owner_(std::move(owner)), bot_(nb::cast<BuiltInBot*>(owner_)) {}

  void observe(const Event& event) override { bot_->observe(event); }
  Action choose(const View& view) override { return bot_->choose(view); }
  [[nodiscard]] std::optional<std::size_t> events_observed() const override {
    return bot_->events_observed();
  }

 private:
  nb::object owner_;
  Bot* bot_;
};

std::unique_ptr<Bot> read_bot(nb::handle bot) {
  if (nb::isinstance<BuiltInBot>(bot)) return std::make_unique<BorrowedBot>(nb::borrow(bot));
  return std::make_unique<PythonBot>(nb::borrow(bot));
}

/// For a level's name or a `Memory`. The maker needs no GIL.
BotMaker read_level(nb::handle level) {
  if (nb::isinstance(level, class_of<Memory>())) return bot_maker(read<Memory>(level, "level"));
  if (!nb::isinstance<nb::str>(level)) fail_type("a level", "a name or a libmatch.Memory", level);
  const auto name = read<std::string>(level, "level");
  checked(make_bot(name, Seed{0}));
  return bot_maker(name);
}

BuiltInBot new_bot(nb::handle level, Seed seed) {
  return {nb::borrow(level), seed, checked(read_level(level)(seed))};
}

BuiltInBot copy_of(const BuiltInBot& bot) {
  BuiltInBot copy = new_bot(bot.level(), bot.seed());
  for (const Event& event : bot.events()) copy.observe(event);
  return copy;
}

AutoplayOptions read_options(const Py<std::int64_t>& give_up_after,
                             const Py<Duration>& time_per_move) {
  return {give_up_after.as("give_up_after"), time_per_move.as("time_per_move")};
}

void play_record(Record& record, const BotTuple& bots, const Py<std::int64_t>& give_up_after,
                 const Py<Duration>& time_per_move) {
  LongWork work;
  std::vector<std::unique_ptr<Bot>> owned;
  std::vector<Bot*> seats;
  for (const nb::handle bot : bots) seats.push_back(owned.emplace_back(read_bot(bot)).get());
  AutoplayOptions options = read_options(give_up_after, time_per_move);
  options.should_stop = [&work] {
    work.tick();
    return false;
  };
  checked(autoplay(record, seats, options));
}

/// The boards of a simulation. They stay in C++, since there may be millions.
struct Seeds {
  explicit Seeds(std::vector<Seed> seeds) : list(std::move(seeds)) {}
  explicit Seeds(nb::handle seeds) {
    if (!nb::hasattr(seeds, "__iter__")) fail_type("seeds", "a sequence", seeds);
    LongWork work;
    for (const nb::handle seed : seeds) {
      work.tick();
      list.push_back(read<Seed>(seed, "each item of seeds"));
    }
  }

  std::vector<Seed> list;
  // Shared with its parts. Only the main thread sees Ctrl-C, so it stops the others by this.
  std::shared_ptr<std::atomic<bool>> stopped = std::make_shared<std::atomic<bool>>();
};

/// For a level, or for a function that makes a bot.
BotMaker read_maker(nb::handle bot) {
  if (PyCallable_Check(bot.ptr()) == 0) return read_level(bot);
  return [bot](Seed seed) { return read_bot(call(bot, write(seed))); };
}

auto simulate_columns(const Seeds& seeds, const BotTuple& bots, const Py<Grid>& grid,
                      const Py<std::size_t>& group_size, const Py<Rules>& rules,
                      const Py<std::int64_t>& give_up_after, const Py<Duration>& time_per_move,
                      const Py<bool>& sides) {
  SimulationOptions options{grid.as("grid"), group_size.as("group_size"), rules.as("rules"),
                            read_options(give_up_after, time_per_move), sides.as("sides")};
  checked(Board::deal_on(options.grid, Seed{0}, options.group_size));  // even for no games
  const std::size_t games = seeds.list.size();
  const std::size_t players = options.rules.players;
  const Array<std::uint64_t> played(games);
  const Array<std::int64_t> turns(games, players);
  const Array<std::int64_t> matches(games, players);
  const Array<std::int64_t> misses(games, players);
  const Array<std::int64_t> slips(games, players);
  const Array<double> time_used(games, players);
  const Array<std::int8_t> endings(games);
  const auto keep = [&](std::size_t game, const SimulationRow& row) {
    const std::size_t cell = game * players + row.player;
    played.items()[game] = row.seed.value();
    turns.items()[cell] = row.turns;
    matches.items()[cell] = row.matches;
    misses.items()[cell] = row.misses;
    slips.items()[cell] = row.slips;
    time_used.items()[cell] = std::chrono::duration<double>(row.time_used).count();
    endings.items()[game] = static_cast<std::int8_t>(row.ending);
  };
  const auto play_all = [&]() -> Result<void> {
    LongWork work;
    std::vector<BotMaker> makers;
    bool calls_python = false;
    for (const nb::handle bot : bots) {
      calls_python |= PyCallable_Check(bot.ptr()) != 0;
      makers.push_back(read_maker(bot));
    }
    options.autoplay.should_stop = [&] {
      work.tick();
      return seeds.stopped->load();
    };
    if (!calls_python) work.unlock();
    constexpr std::size_t batch = 1024;  // so that the rows are never all held twice
    for (std::size_t first = 0; first < games; first += batch) {
      const auto some = std::span(seeds.list).subspan(first, std::min(batch, games - first));
      const auto rows = simulate(makers, some, options);
      if (!rows) return rows.error();
      for (std::size_t row = 0; row < rows->size(); ++row)
        keep(first + row / players, (*rows)[row]);
    }
    return {};
  };
  checked(play_all());
  return std::tuple(played, turns, matches, misses, slips, time_used, endings);
}

}  // namespace

void bind_bots(nb::module_& module) {
  using nb::literals::operator""_a;
  nb::class_<BuiltInBot>(module, "BuiltInBot")
      .def(
          "observe",
          [](BuiltInBot& self, const Py<Event>& event) { self.observe(event.as("event")); },
          "event"_a, "Take in an event of the game.")
      .def(
          "choose",
          [](BuiltInBot& self, const Py<View>& view) -> Py<Action> {
            return self.choose(view.as("view"));
          },
          "view"_a, "Return a move.")
      .def("__copy__", copy_of)
      .def("__deepcopy__",
           [](const BuiltInBot& self, nb::handle /*memo*/) { return copy_of(self); })
      .def("__reduce__",
           [](const BuiltInBot& self) -> nb::typed<nb::tuple, nb::object, nb::object> {
             static constinit Imported make("libmatch", "make_bot");
             return nb::make_tuple(make.get(), nb::make_tuple(self.level(), write(self.seed()),
                                                              write(std::vector(self.events()))));
           })
      .def("__repr__", [](const BuiltInBot& self) -> Py<std::string> {
        return std::string("make_bot(") + nb::repr(self.level()).c_str() +
               ", seed=" + std::to_string(self.seed().value()) + ")";
      });

  module.def("make_bot", [](nb::handle level, const Py<Seed>& seed) {
    return new_bot(level, seed.as("seed"));
  });
  module.def("levels", []() -> Py<std::vector<std::string>> {
    return std::vector<std::string>(levels::names.begin(), levels::names.end());
  });
  module.def("check_memory", [](const Py<Memory>& memory) { std::ignore = memory.as("memory"); });
  module.def("autoplay", play_record);
  module.def("parse_level", [](const Py<std::string>& level) -> Py<Memory> {
    return checked(parse_level(level.as("level")));
  });
  nb::class_<Seeds>(module, "Seeds")
      .def(nb::init<nb::handle>())
      .def("__len__", [](const Seeds& self) { return self.list.size(); })
      .def("part",
           [](const Seeds& self, const Py<std::size_t>& first, const Py<std::size_t>& most) {
             const auto rest =
                 std::span(self.list).subspan(std::min(first.as("first"), self.list.size()));
             const auto some = rest.first(std::min(most.as("most"), rest.size()));
             Seeds part(std::vector(some.begin(), some.end()));
             part.stopped = self.stopped;
             return part;
           })
      .def("stop", [](const Seeds& self) { *self.stopped = true; });
  module.def("simulation_seeds", [](const Py<Seed>& seed, const Py<std::size_t>& games) {
    return Seeds(simulation_seeds(seed.as("seed"), games.as("games")));
  });
  module.def("simulate", simulate_columns);
  module.attr("give_up_after") = AutoplayOptions{}.give_up_after;
}

}  // namespace match::python
