#include "results.hpp"

#include "common/files/paths.hpp"
#include "common/play/entry.hpp"
#include "common/text/failure.hpp"

namespace app::coords {
namespace {

constexpr const char* not_utf8 = "That name is not valid UTF-8.";

std::string clean_name(std::string_view text) {
  return trimmed(printable(trimmed(printable(text)), 100));
}

bool is_garbled(const std::string& name) {
  return name.find(replacement_character) != std::string::npos;
}

/// Whether two paths lead to one file, or will once it is made.
bool same_file(const std::string& one, const std::string& other) {
  std::error_code ignored;
  const auto resolve = [&ignored](const std::string& path) {
    return weakly_canonical(absolute(as_path(path), ignored), ignored);
  };
  return !resolve(one).empty() && resolve(one) == resolve(other);
}

/// Why a line would spoil this file, if it would.
std::optional<std::string> fault_of(const std::string& path) {
  std::string start;
  (void)platform::read_file(path, 256, start);  // It need not exist yet.
  Utf8Converter converter;
  if (trimmed(printable(converter.convert(start))).starts_with("libmatch record ")) {
    return "it is a saved game, not a results file";
  }
  if (converter.is_utf16()) return "it is in UTF-16; save it as UTF-8, or give another --output";
  const auto error = platform::check_writable(path);
  return error ? std::optional(error.message()) : std::nullopt;
}

}  // namespace

std::optional<std::string> known_name(const Options& options, const Setup& setup) {
  const std::string given = clean_name(options.text("name").value_or(""));
  if (options.has("name") && given.empty()) options.reject("name", "a name cannot be blank");
  if (!setup.saved()) {
    if (is_garbled(given)) options.reject("name", not_utf8);
    return given.empty() ? std::nullopt : std::optional(given);
  }
  const std::string note = setup.saved_note("name").value_or("");
  std::string saved = clean_name(note);
  if (saved.empty()) setup.reject_save("it has no 'name' note");
  if (is_garbled(saved) && !is_garbled(note)) setup.reject_save("its name is not valid UTF-8");
  options.check_against_save("name", given == saved);
  return saved;
}

std::optional<std::string> ask_name(Console& console) {
  while (const auto entry = console.ask("Please enter your full name: ")) {
    std::string name = clean_name(*entry);
    if (const auto length = check_length(*entry); !length) {
      console.log().say(length.error().message);
    } else if (is_garbled(name)) {
      console.log().say(not_utf8);
    } else if (!name.empty()) {
      return name;
    }
  }
  return std::nullopt;
}

Results::Results(const Options& options, Setup& setup)
    : path_(options.text("output").value_or("match-results.txt")),
      save_file_(setup.save_file()),
      is_due_(!setup.finished() || setup.saved_note("result") == "due") {
  if (save_file_.path() && same_file(*save_file_.path(), path_)) {
    options.reject(setup.saved() ? "resume" : "save", "that is the results file (--output)");
  }
  if (!is_due_) return;
  if (setup.finished()) save_file_.check_replaceable();
  if (const auto fault = fault_of(path_)) throw FileError(cannot("write", path_, *fault));
}

void Results::expect_line(match::Record& record) const {
  if (is_due_) record.notes()["result"] = "due";
}

bool Results::add(const std::string& line, match::Record& record, Console& console) const {
  const bool won = record.game().view().ending == match::Ending::won;
  if (!is_due_ || (save_file_.path() && !won)) return false;
  auto fault = fault_of(path_);  // The file may have changed during play.
  if (const auto error = fault ? std::error_code{} : platform::append_line(path_, line)) {
    fault = error.message();
  }
  if (fault) {
    console.fail(cannot("write", path_, *fault) +
                 (save_file_.is_intact() ? " (resume the saved game to try again)" : ""));
    return false;
  }
  record.notes().erase("result");
  console.save(record, save_file_);
  return true;
}

}  // namespace app::coords
