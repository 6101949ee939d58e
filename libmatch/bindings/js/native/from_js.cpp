#include "from_js.hpp"

#include <cmath>
#include <limits>
#include <optional>
#include <string>
#include <type_traits>

#include "to_js.hpp"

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

std::int64_t saturated(double number) {
  using Limits = std::numeric_limits<std::int64_t>;
  if (std::abs(number) < 0x1p63) return std::llround(number);
  return number > 0 ? Limits::max() : Limits::min();
}

/// Reads a value into a field, unless it is undefined. Keeps the last failure.
struct Reader {
  std::optional<match::Error> error;

  template <class T>
  void read(const val& value, T& field) {
    if (value.isUndefined()) return;
    if constexpr (match::detail::Optional<T>) {
      if (!value.isNull()) read(value, field.emplace());
    } else if constexpr (match::detail::Listed<T>) {
      match::detail::for_each_field(
          [&](const char* name, auto& part) { read(value[name_to_js(name)], part); }, field);
    } else if constexpr (std::is_same_v<T, match::Duration>) {
      field = duration_from(value.as<double>());
    } else if constexpr (std::is_same_v<T, std::int64_t>) {
      field = saturated(value.as<double>());
    } else if constexpr (std::is_enum_v<T>) {
      const auto named = match::parse_name<T>(text_from(value));
      field = named.value_or(field);
      if (!named) error = named.error();
    } else {
      field = value.as<T>();
    }
  }
};

/// For a struct of numbers, which cannot be misread.
template <class T>
T fields_from(const val& value) {
  T fields;
  Reader().read(value, fields);
  return fields;
}

template <class T>
std::vector<T> list_from(const val& list, T (*item_from)(const val&)) {
  std::vector<T> items;
  const auto length = list.isUndefined() ? 0 : list["length"].as<unsigned>();
  // NOLINTNEXTLINE(*-vector-operation): a sparse array's length is not worth reserving.
  for (unsigned index = 0; index < length; ++index) items.push_back(item_from(list[index]));
  return items;
}

match::Result<match::Action> unnamed_action_from(const val& action) {
  using match::Action;
  const auto kind = match::parse_name<Action::Kind>(text_from(action["kind"]));
  if (!kind) return kind.error();
  if (*kind == Action::Kind::grant) return Action::grant(fields_from<match::Grant>(action));
  const val slots = action["slots"];
  if (*kind != Action::Kind::glimpse)
    return Action::make(*kind, slots_from(slots.isUndefined() ? val::array() : slots));
  match::Reveal length;
  Reader reader;
  reader.read(action["length"], length);
  if (reader.error) return *reader.error;
  return slots.isUndefined() ? Action::glimpse(length) : Action::glimpse(length, slots_from(slots));
}

}  // namespace

std::string text_from(const val& text) {
  std::string bytes(val::module_property("lengthBytesUTF8")(text).as<unsigned>(), '\0');
  val::module_property("stringToUTF8")(text, reinterpret_cast<std::uintptr_t>(bytes.data()),
                                       bytes.size() + 1);
  return bytes;
}

match::Duration duration_from(double milliseconds) {
  return match::Duration{saturated(milliseconds * 1000)};
}

match::Seed seed_from(const val& halves) {
  return match::Seed{std::uint64_t{halves[0].as<unsigned>()} << 32 | halves[1].as<unsigned>()};
}

std::vector<match::Slot> slots_from(const val& list) { return items_from<match::Slot>(list); }

std::vector<std::size_t> indexes_from(const val& list) { return items_from<std::size_t>(list); }

match::Result<match::Action> action_from(const val& action) {
  const auto bare = unnamed_action_from(action);
  const val player = action["player"];
  return !bare || player.isUndefined() ? bare : bare->by(player.as<unsigned>());
}

std::vector<match::Seed> seeds_from(const val& list) { return list_from(list, seed_from); }
match::Memory memory_from(const val& memory) { return fields_from<match::Memory>(memory); }
match::scoring::Points points_from(const val& points) {
  return fields_from<match::scoring::Points>(points);
}

BotChoice bot_from(const val& bot) {
  return bot.isString() ? BotChoice(text_from(bot)) : BotChoice(memory_from(bot));
}

std::vector<match::RecallTest> recall_tests_from(const val& list) {
  return list_from(list, fields_from<match::RecallTest>);
}

match::Result<match::Grid> grid_from(const val& grid) {
  return match::Grid::make(grid["rows"].as<int>(), grid["columns"].as<int>(),
                           list_from(grid["holes"], fields_from<match::Coordinate>));
}

match::Result<match::Board> board_from(const val& board) {
  const auto grid = grid_from(board);
  if (!grid) return grid.error();
  const auto group_size = board["groupSize"].as<unsigned>();
  const bool sides = board["sides"].as<bool>();
  const val faces = board["faces"];
  if (const val bytes = board["randomBytes"]; !bytes.isUndefined()) {
    return match::Board::from_random_bytes(*grid, items_from<std::byte>(bytes), group_size, sides);
  }
  if (board["seed"].isUndefined()) {
    return match::Board::from_faces(*grid, items_from<match::Face>(faces), group_size, sides);
  }
  const match::Seed seed = seed_from(board["seed"]);
  auto dealt = match::Board::deal_on(*grid, seed, group_size, sides);
  if (dealt && !faces.isUndefined() && dealt->faces() != items_from<match::Face>(faces)) {
    return match::Error{match::ErrorCode::bad_board, "The seed does not deal those faces."};
  }
  return dealt;
}

match::Result<match::Rules> rules_from(const val& rules) {
  match::Rules read;
  Reader reader;
  reader.read(rules, read);
  if (reader.error) return *reader.error;
  return read;
}

}  // namespace binding
