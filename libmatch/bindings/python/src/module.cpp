#include "module.hpp"

#include "convert.hpp"

NB_MODULE(_core, module) {
  using namespace match::python;
  // `Imported` keeps the package alive to the end, which is no leak.
  nb::set_leak_warnings(false);
  module.attr("version") = write(std::string(match::version));
  module.attr("max_cards") = match::max_cards;
  module.attr("max_record_bytes") = match::max_record_bytes;
  module.attr("random_bytes_per_board") = match::random_bytes_per_board;
  bind_boards(module);
  bind_games(module);
  bind_analysis(module);
  bind_bots(module);
  bind_environments(module);
}
