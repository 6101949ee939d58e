#include "common/text/symbols.hpp"
#include "target.hpp"

void fuzz(std::string_view text) {
  using app::Symbols;
  for (const Symbols symbols :
       {Symbols{Symbols::Kind::letters, 32}, {Symbols::Kind::numbers, 128}}) {
    if (const auto board = parse_board(text, symbols)) {
      require(*parse_board(format_board(*board, symbols), symbols) == *board);
    } else {
      check_message(board.error().message);
    }
  }
}
