#include <match/record.hpp>

#include <type_traits>

#include "record_words.hpp"

namespace match {
namespace {

template <class Value>
std::string spell(const Value& value) {
  if constexpr (detail::Optional<Value>) {
    return value ? spell(*value) : "none";
  } else if constexpr (detail::Timing<Value>) {
    return spell(value.kind) +
           (detail::has_duration(value.kind) ? ' ' + spell(value.duration) : "");
  } else if constexpr (std::is_same_v<Value, Duration>) {
    return format_seconds(value);
  } else if constexpr (std::is_same_v<Value, bool>) {
    return value ? "yes" : "no";
  } else if constexpr (std::is_integral_v<Value>) {
    return std::to_string(value);
  } else {
    return std::string(name_of(value));
  }
}

/// Any bytes as one word on one line.
std::string quote(std::string_view text) {
  constexpr std::string_view hex = "0123456789abcdef";
  std::string quoted = "\"";
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte < ' ' || byte == 0x7f || c == '"' || c == '\\') {
      quoted += {'\\', 'x', hex[byte / 16U], hex[byte % 16U]};
    } else {
      quoted += c;
    }
  }
  return quoted + '"';
}

void write_board(const Board& board, std::uint64_t version, std::string& text) {
  text += "group " + spell(board.group_size()) + '\n';
  if (version >= detail::version_with_sides) text += "sides " + spell(board.sides()) + '\n';
  const Grid grid = board.grid();
  for (int row = 0; row < grid.rows(); ++row) {
    text += "row";
    for (int column = 0; column < grid.columns(); ++column) {
      const auto slot = grid.slot_at({row, column});
      text += slot ? ' ' + spell(static_cast<std::size_t>(board.faces()[slot->index()])) : " .";
    }
    text += '\n';
  }
  if (const auto seed = board.seed()) text += "seed " + std::to_string(seed->value()) + '\n';
}

void write_slots(std::span<const Slot> slots, std::string& text) {
  for (const Slot slot : slots) text += ' ' + spell(slot.index() + 1);
}

void write_move(const Move& move, std::string& text) {
  text += "at " + format_seconds(move.time);
  if (const auto player = move.action.player()) text += " by " + spell(*player + 1);
  text += ' ' + spell(move.action.kind());
  write_slots(move.action.picks(), text);
  if (move.action.kind() == Action::Kind::grant) {
    const Grant grant = move.action.granted();
    text += " time " + spell(grant.time) + " lives " + spell(grant.lives) + " turns " +
            spell(grant.turns) + (grant.clocks_wait ? " clocks-wait" : "");
  } else if (move.action.kind() == Action::Kind::glimpse) {
    text += ' ' + spell(move.action.glimpse_length());
    if (const auto slots = move.action.glimpse_slots()) {
      write_slots(*slots, text);
    } else {
      text += " all";
    }
  }
  text += '\n';
}

}  // namespace

Result<std::string> Record::save() const {
  detail::require(!board_.faces().empty());  // or it has been moved from
  const std::uint64_t version = detail::record_version_for(*this);
  std::string text = "libmatch record " + std::to_string(version) + '\n';
  detail::for_each_rule(version, rules_, [&text](const std::string& keyword, const auto& field) {
    text += keyword + ' ' + spell(field) + '\n';
  });
  write_board(board_, version, text);
  for (const auto& [key, value] : notes_) text += "note " + quote(key) + ' ' + quote(value) + '\n';
  for (const Move& move : moves_) write_move(move, text);
  text += "clock ";
  text += is_untold() ? std::string(detail::clock_before_first_call) : spell(game_.now());
  text += "\nend\n";
  if (text.size() > max_record_bytes) return detail::record_too_large();
  return text;
}

}  // namespace match
