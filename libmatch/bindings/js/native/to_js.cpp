#include "to_js.hpp"

#include <array>
#include <string>
#include <utility>

namespace binding {

val name_to_js(std::string_view name) {
  // Of a fixed size, so that telling of a move never runs out of memory.
  static std::array<std::optional<std::pair<const char*, val>>, 1021> made;
  auto& entry = made[reinterpret_cast<std::uintptr_t>(name.data()) % made.size()];
  if (!entry || entry->first != name.data()) {
    std::array<char, 32> text{};
    match::detail::require(name.size() < text.size());
    for (std::size_t from = 0, to = 0; from < name.size(); ++from) {
      text[to++] = name[from] == '_' ? static_cast<char>(name[++from] - 'a' + 'A') : name[from];
    }
    entry.emplace(name.data(), val(static_cast<const char*>(text.data())));
  }
  return entry->second;
}

val bytes_of(std::span<const std::byte> bytes) {
  const auto* const first = reinterpret_cast<const std::uint8_t*>(bytes.data());
  return val(emscripten::typed_memory_view(bytes.size(), first)).call<val>("slice");
}

val success(const val& value) { return Object().with("value", value); }
val failure(const match::Error& error) { return Object().with("error", error); }

val to_js(std::string_view text) {
  static const val decode = val::module_property("UTF8ToString");
  return decode(reinterpret_cast<std::uintptr_t>(text.data()), text.size());
}

val to_js(match::Duration duration) { return val(static_cast<double>(duration.count()) / 1000); }
val to_js(match::Slot slot) { return to_js(slot.index()); }
val to_js(match::Face face) { return to_js(static_cast<int>(face)); }
val to_js(match::Seed seed) { return val::global("BigInt")(to_js(std::to_string(seed.value()))); }

val to_js(const match::Grid& grid) {
  Object object;
  object.with("rows", grid.rows()).with("columns", grid.columns());
  const std::vector<match::Coordinate> holes = grid.holes();
  return holes.empty() ? object : object.with("holes", holes);
}

val to_js(const match::Action& action) {
  Object object;
  object.with("kind", action.kind());
  if (action.kind() == match::Action::Kind::pick) object.with("slots", action.picks());
  if (action.kind() == match::Action::Kind::grant) {
    const match::Grant grant = action.granted();
    object.with("time", grant.time).with("lives", grant.lives).with("turns", grant.turns);
    if (grant.clocks_wait) object.with("clocks_wait", true);
  }
  if (action.kind() == match::Action::Kind::glimpse) object.with("length", action.glimpse_length());
  if (const auto slots = action.glimpse_slots()) object.with("slots", *slots);
  return action.player() ? object.with("player", action.player()) : object;
}

val to_js(const match::Board& board) {
  return Object(to_js(board.grid()))
      .with("group_size", board.group_size())
      .with("faces", bytes_of(std::as_bytes(std::span(board.faces()))))
      .with("seed", board.seed())
      .with("sides", board.sides());
}

}  // namespace binding
