// A ladder of levels. Each has the lives that win three times in four with the memory measured so
// far, so the fit improves as the tests add up.
#include <match/match.hpp>

#include <iostream>
#include <vector>

int main() {
  const match::Memory person{.half_life = 9};  // a stand-in
  std::vector<match::RecallTest> tests;
  std::uint64_t level = 0;
  for (const char* shape : {"###\n###", "###\n#.#\n###", ".##.\n####\n####\n.##.",
                            "####\n####\n####\n####", "#####\n#####\n##.##\n#####\n#####"}) {
    const match::Grid grid = *match::Grid::from_text(shape);
    const match::MemoryEstimate estimate = *match::estimate_memory(tests);
    match::Rules rules{.life_lost_on = match::LifeLostOn::slip, .help_allowed = true};
    rules.lives = match::fair_limits(estimate.memory, grid.size(), rules, 0.75)->lives;
    std::cout << "Level " << ++level << ": " << grid.size() << " cards and " << *rules.lives
              << " lives, for a half-life of " << estimate.half_life << '\n';

    match::Record record =
        *match::Record::start(*match::Board::deal_on(grid, match::Seed{level}), rules);
    match::MemoryBot player(person, match::Seed{level});
    match::autoplay(record, {&player}).value();
    while (record.game().view().ending != match::Ending::won) {
      std::cout << "  Lost, and given 2 more lives\n";
      record.apply(match::Action::grant({.lives = 2}));
      match::autoplay(record, {&player}).value();
    }
    for (const match::RecallTest& test : match::recall_tests(record)) {
      tests.push_back(test);
    }
  }
}
