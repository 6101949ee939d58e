// The built-in bots, bots written in Python, and whole games between them.
#include <nanobind/stl/tuple.h>

#include <functional>
#include <memory>
#include <tuple>

#include "array.hpp"
#include "interpreter.hpp"
#include "module.hpp"
#include "values.hpp"

namespace match::python {

namespace {

using BotTuple = nb::typed<nb::tuple, nb::object, nb::ellipsis>;
using BotMaker = std::function<std::shared_ptr<Bot>(Seed)>;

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

/// A bot whose moves let Ctrl-C in, so that even one long game can be stopped.
class Interruptible final : public Bot {
 public:
  Interruptible(std::shared_ptr<Bot> bot, LongWork& work) : bot_(std::move(bot)), work_(work) {}

  void observe(const Event& event) override { bot_->observe(event); }
  Action choose(const View& view) override {
    work_.tick();
    return bot_->choose(view);
  }

 private:
  std::shared_ptr<Bot> bot_;
  LongWork& work_;
};

template <class GameOrRecord>
Result<void> play_out(GameOrRecord& game, std::vector<Interruptible>& bots,
                      const AutoplayOptions& options) {
  std::vector<Bot*> seats;
  seats.reserve(bots.size());
  for (Bot& bot : bots) seats.push_back(&bot);
  return autoplay(game, seats, options);
}

std::shared_ptr<Bot> read_bot(nb::handle bot) {
  if (!nb::isinstance<BuiltInBot>(bot)) return std::make_shared<PythonBot>(nb::borrow(bot));
  return {std::make_shared<nb::object>(nb::borrow(bot)), nb::cast<BuiltInBot*>(bot)};
}

/// For a level's name or a `Memory`. The maker needs no GIL.
BotMaker read_level(nb::handle level) {
  if (nb::isinstance(level, class_of<Memory>())) {
    return [memory = read<Memory>(level, "level")](Seed seed) {
      return std::make_shared<MemoryBot>(memory, seed);
    };
  }
  if (!nb::isinstance<nb::str>(level)) fail_type("a level", "a name or a libmatch.Memory", level);
  const auto name = read<std::string>(level, "level");
  checked(make_bot(name, Seed{0}));
  return [name](Seed seed) { return make_bot(name, seed).value(); };
}

BuiltInBot new_bot(nb::handle level, Seed seed) {
  return {nb::borrow(level), seed, read_level(level)(seed)};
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
  std::vector<Interruptible> seated;
  for (const nb::handle bot : bots) seated.emplace_back(read_bot(bot), work);
  checked(play_out(record, seated, read_options(give_up_after, time_per_move)));
}

/// Many games, on boards like `first` from its seed on.
struct Simulation {
  Board first;
  Rules rules;
  AutoplayOptions options;
  std::vector<BotMaker> makers{};
  bool calls_python = false;

  /// Calls `keep(game number, final view)` after each game.
  [[nodiscard]] Result<void> run(std::size_t games, const auto& keep) const {
    LongWork work;
    if (!calls_python) work.unlock();
    std::vector<Interruptible> bots;
    const Grid grid = first.grid();
    for (std::size_t number = 0; number < games; ++number) {
      work.tick();  // A game may time out before any move.
      const Seed seed{first.seed().value_or(Seed{0}).value() + number};
      bots.clear();
      for (const BotMaker& make : makers) {
        bots.emplace_back(make(Seed{seed.value() * max_players + bots.size()}), work);
      }
      auto game = Game::start(
          Board::deal(grid.rows(), grid.columns(), seed, first.group_size()).value(), rules);
      if (!game) return game.error();
      if (const auto played = play_out(*game, bots, options); !played) {
        return Error{played.error().code,
                     "Seed " + std::to_string(seed.value()) + ": " + played.error().message};
      }
      keep(number, game->live_view());
    }
    return {};
  }
};

auto simulate(const Py<std::size_t>& games, const BotTuple& bots, const Py<Board>& first,
              const Py<Rules>& rules, const Py<std::int64_t>& give_up_after,
              const Py<Duration>& time_per_move) {
  Simulation simulation{first.as("board"), rules.as("rules"),
                        read_options(give_up_after, time_per_move)};
  for (const nb::handle bot : bots) {
    const bool is_maker = PyCallable_Check(bot.ptr()) != 0;
    simulation.calls_python |= is_maker;
    simulation.makers.push_back(
        is_maker ? [bot](Seed seed) { return read_bot(call(bot, write(seed))); } : read_level(bot));
  }

  const std::size_t count = games.as("games");
  const std::size_t players = simulation.rules.players;
  const Array<std::int64_t> turns(count, players);
  const Array<std::int64_t> matches(count, players);
  const Array<bool> cleared(count);
  const auto keep = [&](std::size_t game, const View& view) {
    for (std::size_t player = 0; player < players; ++player) {
      turns.items()[game * players + player] = view.players[player].turns;
      matches.items()[game * players + player] = view.players[player].matches;
    }
    cleared.items()[game] = view.ending == Ending::won;
  };
  checked(simulation.run(count, keep));
  return std::tuple(turns, matches, cleared);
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
  module.def("simulate", simulate);
  module.attr("give_up_after") = AutoplayOptions{}.give_up_after;
}

}  // namespace match::python
