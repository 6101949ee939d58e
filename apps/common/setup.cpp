#include "setup.hpp"

#include <algorithm>
#include <limits>
#include <random>
#include <utility>

#include "failure.hpp"
#include "platform/platform.hpp"

namespace app {
namespace {

match::Seed random_seed() {
  std::random_device device;
  return match::Seed{std::uniform_int_distribution<std::uint64_t>{}(device)};
}

/// Why the app cannot play this board, if it cannot.
std::optional<std::string> fault_of(const match::Board& board, const App& app) {
  if (!app.allows(board.grid())) return "the board must be " + std::string(app.size_rule);
  if (board.group_size() != 2) return "the board must be one of pairs";
  const auto& faces = board.faces();
  if (static_cast<std::size_t>(*std::max_element(faces.begin(), faces.end())) >=
      app.symbols.count) {
    return "the board has a face that this game has no symbol for";
  }
  for (std::size_t id = 0; app.all_symbols && id < app.symbols.count; ++id) {
    if (const auto face = static_cast<match::Face>(id);
        std::count(faces.begin(), faces.end(), face) != 2) {
      return "the board must have " + app.symbols(face) + " exactly twice";
    }
  }
  return std::nullopt;
}

bool plays_by(match::Rules rules, const App& app) {
  if (app.adjustable && rules.match_reveal == rules.miss_reveal &&
      rules.time_limit.kind != match::TimeLimit::Kind::fixed) {
    rules.players = app.rules.players;
    rules.time_limit = app.rules.time_limit;
    rules.match_reveal.duration = rules.miss_reveal.duration = app.rules.miss_reveal.duration;
  }
  return rules == app.rules;
}

}  // namespace

Setup::Setup(const App& app, const Options& options)
    : app_(app),
      options_(options),
      save_path_(options.has("save") ? options.text("save") : options.text("resume")) {
  options.forbid_together("board", "seed");
  options.forbid_together("save", "resume");
  if (const auto seed = options.number("seed", 0, std::numeric_limits<std::uint64_t>::max())) {
    seed_ = match::Seed{*seed};
  }
  read_size();
  read_board();
  if (options.has("resume")) read_save();
}

void Setup::read_size() {
  const auto rows = options_.number("rows", 1, match::max_cards);
  const auto columns = options_.number("cols", 1, match::max_cards);
  if (!rows && !columns) return;
  if (!rows || !columns) throw UsageError("--rows and --cols must be given together");
  const auto size = match::Grid::make(static_cast<int>(*rows), static_cast<int>(*columns));
  if (!size || !app_.allows(*size)) {
    throw UsageError("--rows " + std::to_string(*rows) + " --cols " + std::to_string(*columns) +
                     ": the board must be " + std::string(app_.size_rule));
  }
  size_ = *size;
}

void Setup::read_board() {
  const auto text = options_.text("board");
  if (!text) return;
  const auto board = parse_board(*text, app_.symbols);
  if (!board) options_.reject("board", board.error().message);
  if (const auto fault = fault_of(*board, app_)) options_.reject("board", *fault);
  if (size_ && size_ != board->grid()) options_.reject("board", "--rows and --cols differ from it");
  size_ = board->grid();
  board_ = *board;
}

void Setup::read_save() {
  std::string text;
  if (const auto error = platform::read_file(*save_path_, match::max_record_bytes + 1, text)) {
    reject_save(error.message());
  }
  auto record = match::Record::load(text);
  if (!record) reject_save(record.error().message);
  saved_ = std::move(*record);

  if (const auto writer = saved_note("app"); writer != app_.name) {
    const auto before = std::string_view(text).substr(0, text.find("note \"app\""));
    const auto line = std::count(before.begin(), before.end(), '\n') + 1;
    reject_save(writer ? "Line " + std::to_string(line) + ": This is a game of " +
                             in_quotes(*writer) + ", not of " + std::string(app_.name) + "."
                       : "it has no 'app' note, so " + std::string(app_.name) + " did not save it");
  }
  const match::Board& board = saved_->board();
  if (const auto fault = fault_of(board, app_)) reject_save(*fault);
  if (!plays_by(saved_->rules(), app_)) reject_save("its rules are not this game's");

  options_.check_against_save("seed", seed_ == board.seed());
  options_.check_against_save("board", board_ && board_->to_rows() == board.to_rows());
  options_.check_against_save("rows", size_ && size_->rows() == board.grid().rows());
  options_.check_against_save("cols", size_ == board.grid());
  size_ = board.grid();
}

std::optional<std::string> Setup::saved_note(std::string_view key) const {
  if (!saved_) return std::nullopt;
  const auto found = saved_->notes().find(key);
  return found == saved_->notes().end() ? std::nullopt : std::optional(found->second);
}

void Setup::reject_save(std::string_view why) const {
  throw FileError(cannot("resume", save_path_.value_or(""), why));
}

void Setup::check_save_is_new() const {
  if (saved_ || !save_path_) return;
  if (platform::exists(*save_path_)) {
    throw FileError(path_in_quotes(*save_path_) +
                    " already exists. Go on with it by --resume, or choose another name.");
  }
  if (const auto error = platform::check_appendable(*save_path_)) {
    throw FileError(cannot("save to", *save_path_, error.message()));
  }
}

match::Record Setup::open(match::Grid size, const match::Rules& rules,
                          match::Record::Notes notes) const {
  if (saved_) return *saved_;
  match::Board board =
      board_ ? *board_
             : *match::Board::deal(size.rows(), size.columns(), seed_ ? *seed_ : random_seed());
  match::Record record = *match::Record::start(std::move(board), rules);
  record.notes() = std::move(notes);
  record.notes()["app"] = app_.name;
  return record;
}

}  // namespace app
