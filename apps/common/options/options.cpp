#include "options.hpp"

#include <boost/program_options/errors.hpp>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/value_semantic.hpp>

#include <array>
#include <charconv>
#include <sstream>

#include "common/text/failure.hpp"
#include "common/text/lines.hpp"

namespace app {
namespace {

namespace po = boost::program_options;

constexpr std::array<Option, 8> common_options{{
    {"seed", "N", "deal the board with this number, from 0 to 2^64-1 (default: random)"},
    {"board", "ROWS", "play this board: symbols or . for a hole, with / between rows"},
    {"save", "FILE", "save the game to this new file after every turn"},
    {"resume", "FILE", "go on with a saved game, and keep saving to it"},
    {"plain", nullptr, "a running log without escape codes, for screen readers"},
    {"color", "WHEN", "auto (default; honours NO_COLOR), always or never"},
    {"help", nullptr, "show this help"},
    {"version", nullptr, "show the version"},
}};

po::options_description describe(const Help& help) {
  po::options_description description("Options");
  std::vector<Option> all = help.options;
  all.insert(all.end(), common_options.begin(), common_options.end());
  for (const Option& option : all) {
    if (option.value_name == nullptr) {
      description.add_options()(option.name, option.description);
    } else {
      // Always a string, since Boost's own conversion would wrap "-1" around.
      description.add_options()(
          option.name, po::value<std::string>()->value_name(option.value_name), option.description);
    }
  }
  return description;
}

std::vector<po::option> parse(const std::vector<std::string>& arguments, const Help& help) {
  namespace style = po::command_line_style;
  const po::options_description description = describe(help);
  try {
    return po::command_line_parser(arguments)
        .options(description)
        .style(style::allow_long | style::long_allow_adjacent | style::long_allow_next)
        .run()
        .options;
  } catch (const po::unknown_option& error) {
    throw UsageError("unknown option " + in_quotes(error.get_option_name()));
  } catch (const po::error& error) {
    throw UsageError(printable(error.what(), 200));
  }
}

std::string dashed(std::string_view name) { return "--" + std::string(name); }

}  // namespace

std::string help_text(std::string_view program, const Help& help) {
  std::ostringstream text;
  text << "Usage: " << program << " [options]\n\n";
  for (const std::string& line : wrap(help.summary, 79)) text << line << '\n';
  text << '\n' << describe(help) << "\nExample:\n  " << program << ' ' << help.example << '\n';
  return text.str();
}

Options::Options(std::vector<std::string> arguments, const Help& help) {
  if (!arguments.empty()) {
    program_ = arguments.front();
    arguments.erase(arguments.begin());
  }
  for (const po::option& option : parse(arguments, help)) {
    const std::string value = option.value.empty() ? "" : option.value.front();
    if (option.position_key >= 0) throw UsageError("unexpected argument " + in_quotes(value));
    const std::string name = dashed(option.string_key);
    // Boost takes the next word as the value even if it is another option.
    const bool took_an_option = option.original_tokens.size() > 1 && value.starts_with("--");
    if (took_an_option || (!option.value.empty() && value.empty())) {
      throw UsageError(name + " needs a value");
    }
    if (!given_.emplace(option.string_key, value).second) {
      throw UsageError(name + " is given more than once");
    }
  }
}

std::optional<std::string> Options::text(std::string_view name) const {
  const auto found = given_.find(name);
  return found == given_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::uint64_t> Options::number(std::string_view name, std::uint64_t least,
                                             std::uint64_t most) const {
  const auto digits = text(name);
  if (!digits) return std::nullopt;
  std::uint64_t value = 0;
  const char* const end = digits->data() + digits->size();
  const auto [stop, error] = std::from_chars(digits->data(), end, value);
  if (error != std::errc{} || stop != end || value < least || value > most) {
    reject(name,
           "give a whole number from " + std::to_string(least) + " to " + std::to_string(most));
  }
  return value;
}

std::optional<match::Duration> Options::seconds(std::string_view name, Sign sign) const {
  const auto typed = text(name);
  if (!typed) return std::nullopt;
  const bool has_sign =
      sign == Sign::allowed && (typed->starts_with('-') || typed->starts_with('+'));
  const auto duration = match::parse_seconds(typed->substr(has_sign ? 1 : 0));
  if (!duration || *duration > std::chrono::hours{24}) {
    reject(name, sign == Sign::allowed ? "give seconds such as 5 or -2, up to 86400 either way"
                                       : "give seconds such as 30 or 0.5, up to 86400");
  }
  return typed->starts_with('-') ? -*duration : *duration;
}

void Options::reject(std::string_view name, std::string_view why) const {
  const std::string value = text(name).value_or("");
  throw UsageError(dashed(name) + (value.empty() ? "" : " " + in_quotes(value)) + ": " +
                   std::string(why));
}

void Options::forbid_together(std::string_view one, std::string_view other) const {
  if (has(one) && has(other)) {
    throw UsageError(dashed(one) + " cannot be used with " + dashed(other));
  }
}

void Options::check_against_save(std::string_view name, bool agrees) const {
  if (has(name) && !agrees) reject(name, "the saved game differs; leave this option out");
}

}  // namespace app
