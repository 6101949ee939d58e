#include "setup.hpp"

#include <match/detail/fields.hpp>
#include <match/names.hpp>

#include <algorithm>
#include <limits>
#include <random>
#include <utility>

#include "common/text/failure.hpp"

namespace app {
namespace {

match::Seed random_seed() {
  std::random_device device;
  return match::Seed{std::uniform_int_distribution<std::uint64_t>{}(device)};
}

bool has_shape(const match::Grid& grid, const match::Grid& size) {
  return grid.rows() == size.rows() && grid.columns() == size.columns();
}

/// Why the app cannot play this board, if it cannot.
std::optional<std::string> fault_of(const match::Board& board, const Boards& boards) {
  if (!boards.allows(board.grid())) return "the board must be " + std::string(boards.size_rule);
  if (board.group_size() != 2) return "the board must be one of pairs";
  if (board.sides() && !boards.may_have_sides) return "the board has sides, which this game lacks";
  const auto& faces = board.faces();
  if (static_cast<std::size_t>(*std::max_element(faces.begin(), faces.end())) >=
      boards.symbols.count) {
    return "the board has a face that this game has no symbol for";
  }
  return std::nullopt;
}

/// The first of a save's rules that is not as expected, in the words of its record.
std::string odd_rule(const match::Record& record, const match::Rules& expected) {
  std::string keyword;
  const auto compare = [&keyword](const char* name, const auto& found, const auto& usual) {
    if (keyword.empty() && found != usual) keyword = name;
  };
  match::detail::for_each_field(compare, record.game().live_view().rules, expected);
  std::replace(keyword.begin(), keyword.end(), '_', '-');
  const std::string text = record.save().value_or("");
  const std::size_t start = text.find('\n' + keyword + ' ') + 1;
  return text.substr(start, text.find('\n', start) - start);
}

}  // namespace

Setup::Setup(const App& app, const Options& options)
    : app_(app),
      save_file_(options.has("save") ? options.text("save") : options.text("resume")),
      sides_(options.has("sides")) {
  options.forbid_together("board", "seed");
  options.forbid_together("save", "resume");
  if (const auto seed = options.number("seed", 0, std::numeric_limits<std::uint64_t>::max())) {
    seed_ = match::Seed{*seed};
  }
  if (const auto name = options.text("picking")) {
    const auto picking = match::parse_name<match::Picking>(*name);
    if (!picking) options.reject("picking", "give together or one-at-a-time");
    picking_ = *picking;
  }
  read_size(options);
  read_board(options);
  if (options.has("resume")) read_save(options);
}

void Setup::read_size(const Options& options) {
  const auto rows = options.number("rows", 1, match::max_cards);
  const auto columns = options.number("cols", 1, match::max_cards);
  if (!rows && !columns) return;
  if (!rows || !columns) throw UsageError("--rows and --cols must be given together");
  const auto size = match::Grid::make(static_cast<int>(*rows), static_cast<int>(*columns));
  if (!size || !app_.boards.allows(*size)) {
    throw UsageError("--rows " + std::to_string(*rows) + " --cols " + std::to_string(*columns) +
                     ": the board must be " + std::string(app_.boards.size_rule));
  }
  size_ = *size;
}

void Setup::read_board(const Options& options) {
  const auto text = options.text("board");
  if (!text) return;
  auto board = parse_board(*text, app_.boards.symbols);
  if (board && sides_)
    board = match::Board::from_faces(board->grid(), board->faces(), 2, match::with_sides);
  if (!board) options.reject("board", board.error().message);
  if (const auto fault = fault_of(*board, app_.boards)) options.reject("board", *fault);
  if (size_ && !has_shape(board->grid(), *size_))
    options.reject("board", "--rows and --cols differ from it");
  size_ = board->grid();
  board_ = *board;
}

void Setup::read_save(const Options& options) {
  const std::string text = save_file_.open();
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
  if (const auto fault = fault_of(board, app_.boards)) reject_save(*fault);

  options.check_against_save("seed", seed_ == board.seed());
  options.check_against_save(
      "board", board_ && board_->grid() == board.grid() && board_->faces() == board.faces());
  options.check_against_save("rows", size_ && size_->rows() == board.grid().rows());
  options.check_against_save("cols", size_ && has_shape(board.grid(), *size_));
  options.check_against_save("sides", board.sides());
  options.check_against_save("picking", picking_ == saved_->rules().picking);
  size_ = board.grid();
  picking_ = saved_->rules().picking;
}

match::Rules Setup::rules_with_picking() const {
  match::Rules rules = app_.rules;
  rules.picking = picking_.value_or(rules.picking);
  return rules;
}

std::optional<std::string> Setup::saved_note(std::string_view key) const {
  if (!saved_) return std::nullopt;
  const auto found = saved_->notes().find(key);
  return found == saved_->notes().end() ? std::nullopt : std::optional(found->second);
}

void Setup::reject_save(std::string_view why) const {
  throw FileError(cannot("resume", save_file_.path().value_or(""), why));
}

void Setup::check_save(const match::Rules& rules) const {
  if (!saved_) return save_file_.check_new();
  if (saved_->rules() != rules) {
    reject_save(std::string(app_.name) + " has no rule " + in_quotes(odd_rule(*saved_, rules)));
  }
  if (!finished()) save_file_.check_replaceable();
}

match::Record Setup::open(const match::Grid& size, const match::Rules& rules) const {
  if (saved_) return *saved_;
  match::Board board =
      board_ ? *board_ : *match::Board::deal_on(size, seed_ ? *seed_ : random_seed(), 2, sides_);
  match::Record record = *match::Record::start(std::move(board), rules);
  record.notes()["app"] = app_.name;
  return record;
}

}  // namespace app
