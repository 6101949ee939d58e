#include "settings.hpp"

#include <array>
#include <utility>

#include "common/play/entry.hpp"
#include "common/text/utf8.hpp"

namespace app::slots {
namespace {

std::size_t people(const Settings& settings) {
  return settings.rules.players - (settings.computer ? 1 : 0);
}

constexpr std::string_view fading = "half-life ";

constexpr std::array<std::pair<const char*, match::Duration match::Rules::*>, 2> clock_options{
    {{"seconds-per-match", &match::Rules::time_per_match},
     {"seconds-per-miss", &match::Rules::time_per_miss}}};

/// For a level's name, or for "half-life" and a number of cards.
match::Result<std::unique_ptr<match::Bot>> make_computer(std::string_view name, match::Seed seed) {
  if (!name.starts_with(fading)) return match::make_bot(name, seed);
  // The library's one reader of decimals is for seconds.
  const auto cards = match::parse_seconds(name.substr(fading.size())).value_or({});
  return match::make_bot({.half_life = std::chrono::duration<double>(cards).count()}, seed);
}

Settings from_options(const Options& options, const match::Rules& usual) {
  Settings settings{usual, options.text("computer")};
  match::Rules& rules = settings.rules;
  if (settings.computer) {
    const auto level = match::make_bot(*settings.computer, match::Seed{0});
    if (!level) options.reject("computer", level.error().message);
  }
  options.forbid_together("computer", "half-life");
  if (const auto typed = options.text("half-life")) {
    const auto cards = match::parse_seconds(*typed).value_or({});
    if (cards <= match::Duration{})
      options.reject("half-life", "give a number of cards over 0, such as 6 or 4.5");
    settings.computer = std::string(fading) + match::format_seconds(cards);
  }
  rules.players =
      static_cast<std::size_t>(options.number("players", 1, match::max_players).value_or(1));
  if (settings.computer && ++rules.players > match::max_players) {
    options.reject("players", "the computer is one of the at most 8 players");
  }
  if (rules.players > 1) rules.time_limit = {};
  if (const auto each = options.seconds("seconds-per-pair")) {
    if (*each == match::Duration{}) options.reject("seconds-per-pair", "give more than 0");
    rules.time_limit = match::TimeLimit::per_group(*each);
  }
  for (const auto& [name, change] : clock_options) {
    rules.*change = options.seconds(name, Options::Sign::allowed).value_or(match::Duration{});
    if (!rules.check()) options.reject(name, "there is no clock; give --seconds-per-pair too");
  }
  if (const auto length = options.seconds("reveal-seconds")) {
    rules.match_reveal = rules.miss_reveal = match::Reveal::timed(*length);
  }
  return settings;
}

}  // namespace

Lines Settings::names() const {
  Lines names;
  if (rules.players == 1) return names;
  for (std::size_t person = 1; person <= people(*this); ++person) {
    names.push_back("Player " + std::to_string(person));
  }
  if (computer) names.emplace_back("Computer");
  return names;
}

std::unique_ptr<match::Bot> Settings::seat_computer(match::Record& record) const {
  if (!computer) return nullptr;
  record.notes()["opponent"] = *computer;
  return *make_computer(*computer, record.board().seed().value_or(match::Seed{0}));
}

Settings read_settings(const Options& options, const Setup& setup) {
  Settings asked = from_options(options, setup.rules_with_picking());
  if (!setup.saved()) return asked;

  // Only what an option could have set is taken from the save.
  Settings saved{setup.rules_with_picking(), setup.saved_note("opponent")};
  const match::Rules its = setup.saved()->rules();
  saved.rules.players = its.players;
  if (its.time_limit.kind != match::TimeLimit::Kind::fixed) saved.rules.time_limit = its.time_limit;
  saved.rules.match_reveal = saved.rules.miss_reveal =
      match::Reveal::timed(its.miss_reveal.duration);
  if (saved.computer &&
      (!make_computer(*saved.computer, match::Seed{0}) || saved.rules.players < 2)) {
    setup.reject_save("its opponent, " + in_quotes(*saved.computer) + ", is not one this game has");
  }
  options.check_against_save("computer", asked.computer == saved.computer);
  options.check_against_save("half-life", asked.computer == saved.computer);
  options.check_against_save("players", people(asked) == people(saved));
  options.check_against_save("seconds-per-pair", asked.rules.time_limit == saved.rules.time_limit);
  options.check_against_save("reveal-seconds", asked.rules.miss_reveal == saved.rules.miss_reveal);
  for (const auto& [name, change] : clock_options) {
    saved.rules.*change = its.*change;
    options.check_against_save(name, asked.rules.*change == its.*change);
  }
  return saved;
}

std::optional<match::Grid> ask_size(const Boards& boards, Console& console) {
  const auto ask = [&console](std::string_view question) -> std::optional<std::string> {
    const auto entry = console.ask(question);
    if (!entry || is_quit(*entry)) return std::nullopt;
    return check_length(*entry) ? *entry : "";
  };
  while (true) {
    console.log().say("Size requirement: rows x columns must be even and from 16 to 64.");
    const auto rows = ask("Enter rows: ");
    if (!rows) return std::nullopt;
    auto size = match::parse_size(*rows);
    if (!size && size.error().code == match::ErrorCode::bad_text) {
      const auto columns = ask("Enter columns: ");
      if (!columns) return std::nullopt;
      size = match::Grid::make(match::parse_number(*rows).value_or(0),
                               match::parse_number(*columns).value_or(0));
    }
    if (size && boards.allows(*size)) return *size;
  }
}

}  // namespace app::slots
