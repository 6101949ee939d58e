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
  return number < 0x1p63 ? std::llround(number) : std::numeric_limits<std::int64_t>::max();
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
          [&](const char* name, auto& part) { read(value[Key(name).text()], part); }, field);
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

match::Result<match::Action> action_from(const val& action) {
  const auto kind = match::parse_name<match::Action::Kind>(text_from(action["kind"]));
  if (!kind) return kind.error();
  const val slots = action["slots"];
  const auto bare =
      match::Action::make(*kind, slots_from(slots.isUndefined() ? val::array() : slots));
  const val player = action["player"];
  return !bare || player.isUndefined() ? bare : bare->by(player.as<unsigned>());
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
  reader.read(rules, read);
  if (reader.error) return *reader.error;
  return read;
}

}  // namespace binding
