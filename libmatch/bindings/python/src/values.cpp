#include "values.hpp"

#include "interpreter.hpp"

namespace match::python {

void check(const Memory& memory) { checked(memory.check()); }

void check(const View& view) {
  if (view.cards.size() != view.grid.size()) {
    fail_value("a view", "needs one face and one state for each slot of its grid");
  }
  if (view.group_size < 2 || view.group_size > max_group_size) {
    fail_value("a view", "has a group_size that no board has");
  }
}

namespace {

Action read_unnamed(const Reader<Action>& fields, Action::Kind kind, std::span<const Slot> slots) {
  if (kind == Action::Kind::grant) {
    Grant grant;
    detail::for_each_field(fields, grant);
    return Action::grant(grant);
  }
  if (kind == Action::Kind::glimpse) {
    const auto length = fields.get<Reveal>("length");
    return fields.get<bool>("every_card") ? Action::glimpse(length)
                                          : Action::glimpse(length, slots);
  }
  return checked(Action::make(kind, slots));
}

}  // namespace

nb::object Convert<Action>::write(const Action& value) {
  const Writer<Action> field;
  field("kind", value.kind());
  const auto glimpsed = value.glimpse_slots();
  field("slots", glimpsed.value_or(std::vector(value.picks().begin(), value.picks().end())));
  field("player", value.player());
  const Grant grant = value.granted();
  detail::for_each_field(field, grant);
  field("length", value.glimpse_length());
  field("every_card", value.kind() == Action::Kind::glimpse && !glimpsed);
  return field.object();
}

Action Convert<Action>::read(nb::handle object, const char* what) {
  const Reader<Action> fields(object, what);
  const auto kind = fields.get<Action::Kind>("kind");
  const auto slots = fields.get<std::vector<Slot>>("slots");
  const auto player = fields.get<std::optional<std::size_t>>("player");
  const Action action = read_unnamed(fields, kind, slots);
  return player ? action.by(*player) : action;
}

nb::object Convert<Board>::write(const Board& value) {
  const Writer<Board> field;
  field("grid", value.grid());
  field("faces", value.faces());
  field("group_size", value.group_size());
  field("seed", value.seed());
  field("sides", value.sides());
  return field.object();
}

Board Convert<Board>::read(nb::handle object, const char* what) {
  const Reader<Board> fields(object, what);
  const auto grid = fields.get<Grid>("grid");
  const auto group_size = fields.get<std::size_t>("group_size");
  const bool sides = fields.get<bool>("sides");
  if (const auto seed = fields.get<std::optional<Seed>>("seed")) {
    return checked(Board::deal_on(grid, *seed, group_size, sides));
  }
  return checked(
      Board::from_faces(grid, fields.get<std::vector<Face>>("faces"), group_size, sides));
}

nb::object Convert<Card>::write(const Card& value) {
  return call(class_of<Card>(), python::write(value.slot), python::write(value.face));
}

Card Convert<Card>::read(nb::handle object, const char* what) {
  const Reader<Card> fields(object, what);
  return {fields.get<Slot>("slot"), fields.get<Face>("face")};
}

nb::object Convert<Coordinate>::write(const Coordinate& value) {
  return nb::make_tuple(value.row, value.column);
}

Coordinate Convert<Coordinate>::read(nb::handle object, const char* what) {
  const auto numbers = python::read<std::vector<int>>(object, what);
  if (numbers.size() != 2) fail_value(what, "must be a row and a column");
  return {numbers[0], numbers[1]};
}

nb::object Convert<Grid>::write(const Grid& value) {
  const Writer<Grid> field;
  field("rows", value.rows());
  field("columns", value.columns());
  field("holes", value.holes());
  return field.object();
}

Grid Convert<Grid>::read(nb::handle object, const char* what) {
  const Reader<Grid> fields(object, what);
  const int rows = fields.get<int>("rows");
  const int columns = fields.get<int>("columns");
  return checked(Grid::make(rows, columns, fields.get<std::vector<Coordinate>>("holes")));
}

nb::object Convert<Reveal>::write(const Reveal& value) {
  if (value.kind == Reveal::Kind::none) return nb::none();
  if (value.kind == Reveal::Kind::timed) return python::write(value.duration);
  return python::write(value.kind);
}

Reveal Convert<Reveal>::read(nb::handle object, const char* what) {
  if (object.is_none()) return {};
  if (!nb::isinstance<nb::str>(object)) return Reveal::timed(python::read<Duration>(object, what));
  if (python::read<std::string>(object, what) != name_of(Reveal::Kind::until_put_away)) {
    fail({ErrorCode::bad_rules, std::string(what) + " is None, seconds or 'until-put-away'."});
  }
  return Reveal::until_put_away();
}

}  // namespace match::python
