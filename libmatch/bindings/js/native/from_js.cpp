#include "from_js.hpp"

#include <cmath>
#include <optional>
#include <string>
#include <type_traits>

namespace binding {
namespace {

template <class Item>
std::vector<Item> items_from(const val& list) {
  std::vector<Item> items(list["length"].as<unsigned>());
  for (unsigned index = 0; index < items.size(); ++index) {
    items[index] = static_cast<Item>(list[index].as<int>());
  }
  return items;
}

/// Reads an object's fields into a struct's, and keeps the last failure.
struct Reader {
  std::optional<match::Error> error;

  template <class T>
  void read(const val& object, const char* key, T& field) {
    const val value = object[key];
    if (value.isUndefined()) return;
    if constexpr (std::is_same_v<T, match::Duration>) {
      field = duration_from(value.as<double>());
    } else if constexpr (std::is_class_v<T>) {  // a Reveal or a TimeLimit
      read(value, "kind", field.kind);
      read(value, "duration", field.duration);
    } else if constexpr (std::is_enum_v<T>) {
      const auto named = match::parse_name<T>(text_from(value));
      field = named.value_or(field);
      if (!named) error = named.error();
    } else {
      field = value.as<T>();
    }
  }
};

match::Action action_of(match::Action::Kind kind, const val& slots) {
  using Kind = match::Action::Kind;
  switch (kind) {
    case Kind::put_away:
      return match::Action::put_away();
    case Kind::pass:
      return match::Action::pass();
    case Kind::peek:
      return match::Action::peek();
    case Kind::resign:
      return match::Action::resign();
    case Kind::pick:
      break;
  }
  return match::Action::pick(slots_from(slots));
}

}  // namespace

std::string text_from(const val& text) {
  std::string bytes(val::module_property("lengthBytesUTF8")(text).as<unsigned>(), '\0');
  val::module_property("stringToUTF8")(text, reinterpret_cast<std::uintptr_t>(bytes.data()),
                                       bytes.size() + 1);
  return bytes;
}

match::Duration duration_from(double milliseconds) {
  const double ticks = milliseconds * 1000;
  return ticks < 0x1p63 ? match::Duration{std::llround(ticks)} : match::Duration::max();
}

match::Seed seed_from(const val& halves) {
  return match::Seed{std::uint64_t{halves[0].as<unsigned>()} << 32 | halves[1].as<unsigned>()};
}

std::vector<match::Slot> slots_from(const val& list) { return items_from<match::Slot>(list); }

match::Result<match::Action> action_from(const val& action) {
  const auto kind = match::parse_name<match::Action::Kind>(text_from(action["kind"]));
  if (!kind) return kind.error();
  const match::Action bare = action_of(*kind, action["slots"]);
  const val player = action["player"];
  return player.isUndefined() ? bare : bare.by(player.as<unsigned>());
}

match::Result<match::Board> board_from(const val& board) {
  const auto rows = board["rows"].as<int>();
  const auto columns = board["columns"].as<int>();
  const auto group_size = board["groupSize"].as<unsigned>();
  const val faces = board["faces"];
  if (const val bytes = board["randomBytes"]; !bytes.isUndefined()) {
    return match::Board::from_random_bytes(rows, columns, items_from<std::byte>(bytes), group_size);
  }
  if (board["seed"].isUndefined()) {
    return match::Board::from_faces(rows, columns, items_from<match::Face>(faces), group_size);
  }
  const match::Seed seed = seed_from(board["seed"]);
  auto dealt = match::Board::deal(rows, columns, seed, group_size);
  if (dealt && !faces.isUndefined() && dealt->faces() != items_from<match::Face>(faces)) {
    return match::Error{match::ErrorCode::bad_board, "The seed does not deal those faces."};
  }
  return dealt;
}

match::Result<match::Rules> rules_from(const val& rules) {
  match::Rules read;
  Reader reader;
  reader.read(rules, "picking", read.picking);
  reader.read(rules, "players", read.players);
  reader.read(rules, "matchKeepsTurn", read.match_keeps_turn);
  reader.read(rules, "peekAllowed", read.peek_allowed);
  reader.read(rules, "timeLimit", read.time_limit);
  reader.read(rules, "matchReveal", read.match_reveal);
  reader.read(rules, "missReveal", read.miss_reveal);
  reader.read(rules, "revealPausesClock", read.reveal_pauses_clock);
  reader.read(rules, "preview", read.preview);
  if (reader.error) return *reader.error;
  return read;
}

}  // namespace binding
