// Calls into every part of the library, so that a symbol left unexported fails to link.
#include <match/match.hpp>

#include <iostream>

int main() {
  using namespace match;
  std::vector<Face> faces(16);
  if (!deal(faces, Seed{42}) || !deal_many(faces, 16, Seed{42})) return 1;
  shuffle(faces, Seed{1});
  const Grid grid = *parse_size(normalize_entry(" 4x4"));
  Record record = *Record::start(*Board::deal(*parse_number("4"), grid.columns(), Seed{42}));
  MemoryBot bot(*parse_level("perfect"), Seed{1});
  Game game = record.opening();
  game.apply(Action::pick(parse_slots("1", grid, {}).value().front()),
             Stopwatch().elapsed(Duration{}));
  autoplay(record, {&bot}).value();
  const View view = Record::load(*record.save()).value().game().view();
  for (const Scoring& policy :
       {scoring::accuracy(), scoring::fewest_turns(), scoring::groups_found(), scoring::points()}) {
    if (standings(view.players, policy).front().rank != 1) return 1;
  }
  const auto master = *make_bot("master", Seed{1});
  Knowledge knowledge;
  for (const Event& event : record.events()) knowledge.observe(event);
  const bool all_agree =
      autoplay(record, {master.get()}, {}) && knowledge.sure_match(view).empty() &&
      !game.apply_from(1, Action::pass()) && !game.pickable().empty() &&
      *Grid::fit(16, 1, 1) == grid && record.board().copies(Seed{1}).size() == grid.size() &&
      par_distribution(record) == turn_distribution(8, Picking::one_at_a_time) &&
      review_turns(record).back().matched;
  if (!Deck::from_text({{"2 x 6", "12"}}).value().deal(*Grid::make(1, 2), Seed{1})) return 1;
  if (Layout{grid, {0, 0, 4, 4}}.slot_at(0.5, 0.5) != Slot{0}) return 1;
  if (!all_agree) return 1;
  std::cout << static_cast<int>(game.view().turned.front().face) << ' '
            << *format_slot(*parse_slot("07", grid, {}), grid, {}) << ' '
            << format_seconds(*parse_seconds("1.50")) << ' ' << view.groups_found << ' '
            << review(record).front().slips << ' ' << expected_turns(8, Picking::together) << '\n';
}
