// Playing and saving. Python's `Game` is a `Record` inside too, since only that can be pickled.
#include <nanobind/stl/pair.h>

#include "module.hpp"
#include "values.hpp"

namespace match::python {

template <>
struct Convert<Record::Notes> {
  static constexpr auto name = const_name("dict[str, str]");
  static nb::object write(const Record::Notes& notes) {
    nb::dict written;
    for (const auto& [key, text] : notes) written[python::write(key)] = python::write(text);
    return written;
  }
  static Record::Notes read(nb::handle object, const char* what) {
    if (!nb::isinstance<nb::dict>(object)) fail_type(what, "a dict", object);
    Record::Notes notes;
    for (const auto [key, text] : nb::borrow<nb::dict>(object)) {
      notes[python::read<std::string>(key, "a note's key")] =
          python::read<std::string>(text, "a note's value");
    }
    return notes;
  }
};

namespace {

Py<Events> events_of(const Outcome& outcome) {
  if (outcome.error) fail(*outcome.error, write(outcome.events));
  return outcome.events;
}

}  // namespace

void bind_games(nb::module_& module) {
  module.def("check_rules", [](const Py<Rules>& rules) { checked(rules.as("rules").check()); });
  module.def("check_player", [](const Py<std::size_t>& player) { return player.as("player"); });
  module.def("view_text",
             [](const Py<View>& view) -> Py<std::string> { return view.as("view").to_text(); });

  nb::class_<Record>(module, "Record")
      .def("copy", [](const Record& self) { return self; })
      .def("resampled",
           [](const Record& self, const Py<Seed>& seed) { return self.resampled(seed.as("seed")); })
      .def("equals", [](const Record& self, const Record& other) { return self == other; })
      .def("apply",
           [](Record& self, const Py<Action>& action, const Py<Duration>& now) {
             return events_of(self.apply(action.as("action"), now.as("now")));
           })
      .def("apply_from",
           [](Record& self, const Py<std::size_t>& seat, const Py<Action>& action,
              const Py<Duration>& now) {
             return events_of(self.apply_from(seat.as("seat"), action.as("action"), now.as("now")));
           })
      .def("advance",
           [](Record& self, const Py<Duration>& now) -> Py<Events> {
             return self.advance(now.as("now"));
           })
      .def("can_apply",
           [](const Record& self, const Py<Action>& action) {
             return self.game().can_apply(action.as("action")).has_value();
           })
      .def("pickable",
           [](const Record& self,
              const Py<std::vector<Slot>>& named) -> Py<ShortList<Slot, max_cards>> {
             return self.game().pickable(named.as("named"));
           })
      .def("hint", [](const Record& self) -> Py<Cards> { return self.game().hint(); })
      .def("view", [](const Record& self) -> Py<View> { return self.game().view(); })
      .def("open_board",
           [](const Record& self) -> Py<Board> { return checked(self.game().board()); })
      .def("board", [](const Record& self) -> Py<Board> { return self.board(); })
      .def("moves", [](const Record& self) -> Py<std::vector<Move>> { return self.moves(); })
      .def("events", [](const Record& self) -> Py<std::vector<Event>> { return self.events(); })
      .def("save", [](Record self, const Py<Record::Notes>& notes) -> Py<std::string> {
        self.notes() = notes.as("notes");
        return checked(self.save());
      });

  module.def("start", [](const Py<Board>& board, const Py<Rules>& rules) {
    return checked(Record::start(board.as("board"), rules.as("rules")));
  });
  // The notes come apart, to live in a plain dict.
  module.def("load", [](const Py<std::string>& text) {
    Record record = checked(Record::load(text.as("text")));
    Py<Record::Notes> notes = std::exchange(record.notes(), {});
    return std::pair(std::move(record), std::move(notes));
  });

  nb::class_<Knowledge>(module, "Knowledge")
      .def(nb::init())
      .def("observe",
           [](Knowledge& self, const Py<Event>& event) { self.observe(event.as("event")); })
      .def("face_at",
           [](const Knowledge& self, const Py<Slot>& slot) -> Py<std::optional<Face>> {
             return self.face_at(slot.as("slot"));
           })
      .def("sure_match", [](const Knowledge& self, const Py<View>& view) -> Py<Cards> {
        return self.sure_match(view.as("view"));
      });
}

}  // namespace match::python
