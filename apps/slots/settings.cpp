#include "settings.hpp"

namespace app::slots {
namespace {

std::size_t people(const Settings& settings) {
  return settings.rules.players - (settings.computer ? 1 : 0);
}

Settings from_options(const Options& options) {
  Settings settings{match::presets::slots, options.text("computer")};
  match::Rules& rules = settings.rules;
  if (settings.computer) {
    const auto level = match::parse_level(*settings.computer);
    if (!level) options.reject("computer", level.error().message);
  }
  const std::size_t computers = settings.computer ? 1 : 0;
  rules.players =
      computers + static_cast<std::size_t>(
                      options.number("players", 1, match::max_players - computers).value_or(1));
  if (rules.players > 1) rules.time_limit = {};
  if (const auto each = options.seconds("seconds-per-pair")) {
    if (*each == match::Duration{}) options.reject("seconds-per-pair", "give more than 0");
    rules.time_limit = match::TimeLimit::per_group(*each);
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

Settings read_settings(const Setup& setup) {
  const Options& options = setup.options();
  Settings asked = from_options(options);
  if (!setup.saved()) return asked;

  Settings saved{setup.saved()->rules(), setup.saved_note("opponent")};
  if (saved.computer && (!match::parse_level(*saved.computer) || saved.rules.players < 2)) {
    setup.reject_save("its opponent, " + in_quotes(*saved.computer) + ", is not one this game has");
  }
  options.check_against_save("computer", asked.computer == saved.computer);
  options.check_against_save("players", people(asked) == people(saved));
  options.check_against_save("seconds-per-pair", asked.rules.time_limit == saved.rules.time_limit);
  options.check_against_save("reveal-seconds", asked.rules.miss_reveal == saved.rules.miss_reveal);
  return saved;
}

}  // namespace app::slots
