// Raw input through the games' own readers, as a script and as keys and clicks, into a game.
#include "common/draw/presentation.hpp"
#include "common/play/controller.hpp"
#include "common/terminal/keys.hpp"
#include "common/terminal/script.hpp"
#include "target.hpp"

using namespace match;

namespace {

std::vector<app::Input> as_script(std::string_view text, std::size_t piece) {
  app::LineReader reader;
  std::vector<app::Input> lines;
  // The first piece is always as long, since the encoding is judged by it.
  for (std::size_t at = 0, size = 4; at < text.size(); at += std::exchange(size, piece)) {
    reader.feed(text.substr(at, size));
    while (auto line = reader.next(at + size >= text.size())) lines.push_back(*line);
  }
  return lines;
}

std::vector<app::Input> as_keys(std::string_view text) {
  app::KeyReader reader;
  reader.feed(text);
  std::vector<app::Input> keys;
  while (const auto key = reader.next(true)) {
    require(key->text == app::printable(key->text, 1));
    keys.push_back(*key);
  }
  require(!reader.has_part_of_key());
  return keys;
}

/// Has a prompt during each reveal.
class Pausing final : public app::Hooks {
 public:
  [[nodiscard]] std::optional<std::string_view> question(
      std::optional<std::string_view> usual) const override {
    return usual.value_or("3");
  }
};

void play(const std::vector<app::Input>& inputs, Rules rules, Notation notation,
          app::Hooks&& hooks) {
  const app::Asking asking{notation, "1", "2", {}};
  Record record = *Record::start(*Board::deal(4, 4, Seed{42}), rules);
  const auto computer = rules.players > 1 ? *make_bot("master", Seed{1}) : nullptr;
  app::Places places;
  for (std::size_t slot = 0; slot < 16; ++slot) places.push_back({{slot % 4, slot / 4}});
  app::Controller controller(record, asking, hooks, computer.get(), true);
  for (const app::Input& input : inputs) {
    controller.handle(input, record.game().now() + std::chrono::milliseconds{300}, places);
    require(controller.done() || controller.time_to_next_change() > Duration{});
    const auto [before, after] =
        app::fit_prompt(controller.scene().prompt.value_or(app::Prompt{}), 31);
    require(app::most_columns(before + after) <= 31);
    for (const app::News& news : controller.take_news()) {
      if (const auto* told = std::get_if<app::news::Told>(&news)) check_message(told->line);
    }
  }
  require(*Record::load(*record.save()) == record);
}

}  // namespace

void fuzz(std::string_view text) {
  const auto lines = as_script(text, text.size());
  const auto same_text = [](const auto& a, const auto& b) { return a.text == b.text; };
  const auto trickled = as_script(text, 1);
  require(std::equal(lines.begin(), lines.end(), trickled.begin(), trickled.end(), same_text));

  Rules ordinary = presets::match_slots;
  ordinary.picking = Picking::one_at_a_time;
  ordinary.players = 2;
  const Notation from_1{Notation::Kind::coordinates_from_1};
  for (const auto& inputs : {lines, as_keys(text)}) {
    play(inputs, ordinary, {}, app::Hooks{});
    play(inputs, presets::coords, from_1, Pausing{});
    play(inputs, presets::digits, from_1, app::Hooks{});
  }
}
