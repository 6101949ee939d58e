// The grammar of a record. Whether its game is possible is for `Board` and `Game` to say.
#include <match/record.hpp>

#include <cstdint>
#include <type_traits>
#include <utility>

#include "record_reader.hpp"

namespace match {
namespace {

using detail::RecordReader;

std::uint64_t read_version(RecordReader& reader) {
  if (!reader.take("libmatch") || !reader.take("record")) {
    reader.fail("This is not a libmatch record, which starts with 'libmatch record' in UTF-8.");
  }
  const auto version = reader.number<std::uint64_t>("a format version");
  if (version > detail::newest_record_version) {
    reader.fail("Format version " + std::to_string(version) + " needs a newer release: this one " +
                    "reads up to version " + std::to_string(detail::newest_record_version) + ".",
                ErrorCode::newer_record);
  }
  if (version == 0) reader.fail("There is no format version 0.");
  reader.next_line();
  return version;
}

void too_old(RecordReader& reader, const std::string& what) {
  reader.fail("The format version on the first line is older than " + what + ".");
}

template <class Value>
Value read_value(RecordReader& reader) {
  if constexpr (detail::Optional<Value>) {
    if (reader.take("none")) return std::nullopt;
    return read_value<typename Value::value_type>(reader);
  } else if constexpr (detail::Timing<Value>) {
    const auto kind = reader.choice<typename Value::Kind>();
    return {kind, detail::has_duration(kind) ? reader.seconds() : Duration{}};
  } else if constexpr (std::is_same_v<Value, Duration>) {
    return reader.signed_seconds();
  } else if constexpr (std::is_same_v<Value, bool>) {
    return reader.yes_or_no();
  } else if constexpr (std::is_integral_v<Value>) {
    return reader.number<Value>("a number");
  } else {
    return reader.choice<Value>();
  }
}

Rules read_rules(RecordReader& reader, std::uint64_t version) {
  Rules rules;
  detail::for_each_rule(version, rules, [&]<class Field>(std::string_view keyword, Field& field) {
    reader.expect(keyword);
    field = read_value<Field>(reader);
    // After each line, so that a failure names it.
    if (const auto checked = rules.check(); !checked) reader.fail(checked.error().message);
    reader.next_line();
  });
  return rules;
}

Result<Board> read_rows(RecordReader& reader, std::uint64_t version, std::size_t group_size,
                        bool sides) {
  std::vector<Face> faces;
  std::vector<Coordinate> holes;
  int rows = 0;
  int columns = 0;
  for (; reader.take("row"); ++rows) {
    int column = 0;
    do {
      if (reader.take(".")) {
        if (version < detail::version_with_holes) too_old(reader, "holes");
        holes.push_back({rows, column});
      } else {
        faces.push_back(Face{reader.number<std::uint8_t>("a face from 0 to 255")});
      }
      ++column;
      if (faces.size() + holes.size() > max_cards) reader.fail("The board has too many cards.");
    } while (!reader.line_done());
    if (rows == 0) columns = column;
    if (column != columns) reader.expected("a row of " + std::to_string(columns) + " faces");
    reader.next_line();
  }
  if (rows == 0) reader.expected("'row'");
  const auto grid = Grid::make(rows, columns, holes);
  if (!grid) return grid.error();
  return Board::from_faces(*grid, std::move(faces), group_size, sides);
}

std::optional<Board> read_board(RecordReader& reader, std::uint64_t version) {
  reader.expect("group");
  const auto group_size = reader.number<std::size_t>("a group size");
  reader.next_line();
  bool sides = false;
  if (version >= detail::version_with_sides) {
    reader.expect("sides");
    sides = reader.yes_or_no();
    reader.next_line();
  }

  auto board = read_rows(reader, version, group_size, sides);
  if (!board) {
    reader.fail("The board above is impossible. " + board.error().message);
  } else if (reader.take("seed")) {
    const Seed seed{reader.number<std::uint64_t>("a seed")};
    auto dealt = Board::deal_on(board->grid(), seed, group_size, sides);
    if (dealt->faces() != board->faces()) reader.expected("the seed that deals the board above");
    board = std::move(dealt);
    reader.next_line();
  }
  return reader.failure() ? std::nullopt : std::optional(std::move(*board));
}

void read_notes(RecordReader& reader, Record::Notes& notes) {
  while (reader.take("note")) {
    std::string key = reader.quoted();
    if (!notes.emplace(std::move(key), reader.quoted()).second) {
      reader.fail("An earlier note has the same key.");
    }
    reader.next_line();
  }
}

template <std::size_t Most>
ShortList<Slot, Most> read_slots(RecordReader& reader) {
  ShortList<Slot, Most> slots;
  do {
    slots.push_back(Slot{reader.number<std::uint64_t>("a slot number") - 1});
  } while (!reader.line_done() && slots.size() < Most);
  return slots;
}

Action read_grant(RecordReader& reader) {
  Grant grant;
  const auto read_amount = [&reader]<class Amount>(std::string_view name, Amount& amount) {
    reader.expect(name);
    amount = read_value<Amount>(reader);
  };
  read_amount("time", grant.time);
  read_amount("lives", grant.lives);
  read_amount("turns", grant.turns);
  grant.clocks_wait = reader.take("clocks-wait");
  return Action::grant(grant);
}

Action read_glimpse(RecordReader& reader) {
  const auto length = read_value<Reveal>(reader);
  return reader.take("all") ? Action::glimpse(length)
                            : Action::glimpse(length, read_slots<max_cards>(reader));
}

Action read_action(RecordReader& reader) {
  const auto kind = reader.choice<Action::Kind>();
  if (kind == Action::Kind::pick) return Action::pick(read_slots<max_group_size>(reader));
  if (kind == Action::Kind::grant) return read_grant(reader);
  if (kind == Action::Kind::glimpse) return read_glimpse(reader);
  return *Action::make(kind);
}

Duration read_time(RecordReader& reader, const Game& game) {
  const Duration time = reader.seconds();
  if (time < game.now()) reader.expected("a time no earlier than the last move's");
  return time;
}

/// Version 4 let a grant of lives or turns name nobody, and gave them to whoever had the turn.
Action with_grantee(const Action& action, const View& view) {
  const bool needs_name = action.granted().lives > 0 || action.granted().turns > 0;
  return needs_name && view.players.size() > 1 ? action.by(view.player) : action;
}

void read_moves(RecordReader& reader, std::uint64_t version, Record& record) {
  while (reader.take("at")) {
    const Duration time = read_time(reader, record.game());
    const bool named = reader.take("by");
    const std::size_t player = named ? reader.number<std::size_t>("a player number") - 1 : 0;
    const Action action = read_action(reader);
    if (detail::version_with(action) > version) too_old(reader, "this action");
    record.advance(time);
    const Outcome outcome = record.apply(
        named ? action.by(player) : with_grantee(action, record.game().live_view()), time);
    if (!outcome) reader.fail("The move is impossible. " + outcome.error->message);
    reader.next_line();
  }
}

}  // namespace

Result<Record> Record::load(std::string_view text) {
  if (text.size() > max_record_bytes) return detail::record_too_large();
  RecordReader reader(text);
  const std::uint64_t version = read_version(reader);
  reader.set_end_mark_due(true);
  const Rules rules = read_rules(reader, version);
  auto board = read_board(reader, version);
  if (!board) return *reader.failure();

  auto started = start(std::move(*board), rules);
  if (!started) {
    reader.fail("The rules do not fit the board above. " + started.error().message);
    return *reader.failure();
  }
  Record record = *std::move(started);
  read_notes(reader, record.notes_);
  read_moves(reader, version, record);
  if (!reader.take("clock")) {
    reader.set_end_mark_due(!reader.take("end"));
    reader.expected("a move or 'clock'");
  }
  if (!record.is_untold() || !reader.take(detail::clock_before_first_call)) {
    record.advance(read_time(reader, record.game_));
  }
  reader.next_line();
  reader.expect("end");
  reader.set_end_mark_due(false);
  reader.next_line();
  if (!reader.line_done()) reader.fail("There is text after the end mark.");
  if (reader.failure()) return *reader.failure();
  return record;
}

}  // namespace match
