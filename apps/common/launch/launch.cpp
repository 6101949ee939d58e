#include "launch.hpp"

#include <match/version.hpp>

#include <cstdlib>
#include <exception>

#include "common/text/failure.hpp"

namespace app {
namespace {

constexpr int failed = 1;
constexpr int bad_usage = 2;

bool wants_color(const Options& options) {
  const std::string choice = options.text("color").value_or("auto");
  if (choice != "auto" && choice != "always" && choice != "never") {
    options.reject("color", "give auto, always or never");
  }
  if (options.has("plain") || choice == "never") return false;
  const char* const no_color = std::getenv("NO_COLOR");
  return choice == "always" ||
         (platform::output_takes_escapes() && (no_color == nullptr || *no_color == '\0'));
}

Lines run(const App& app, const Options& options,
          void (*play)(const App&, const Options&, Console&)) {
  if (options.has("help") || options.has("version")) {
    const auto error = platform::write_output(
        options.has("help") ? help_text(app.name, app.help)
                            : std::string(app.name) + " " + std::string(match::version) + "\n");
    return error ? Lines{"cannot write to standard output: " + error.message()} : Lines{};
  }
  const Palette palette{wants_color(options), platform::output_takes_unicode()};
  Console console({.full_screen = !options.has("plain") && platform::output_takes_escapes(),
                   .mouse = !options.has("no-mouse"),
                   .palette = palette});
  play(app, options, console);
  return console.finish();
}

}  // namespace

int launch(const App& app, int argc, char** argv,
           void (*play)(const App&, const Options&, Console&)) {
  const std::string name(app.name);
  Lines failures;
  int status = failed;
  try {
    platform::start();
    failures = run(app, Options(platform::arguments(argc, argv), app.help), play);
  } catch (const UsageError& error) {
    failures = {error.what() + ("\nTry '" + name + " --help'.")};
    status = bad_usage;
  } catch (const std::exception& error) {
    failures = {error.what()};
  }
  for (const std::string& failure : failures) {
    platform::write_error((name + ": ").append(failure) + '\n');
  }
  platform::obey_stop_request();
  return failures.empty() ? 0 : status;
}

}  // namespace app
