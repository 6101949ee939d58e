// simulate [GAMES]: how many turns a perfect memory needs at 4 x 4, over a million games.
#include <match/match.hpp>

#include <cstdint>
#include <iomanip>
#include <iostream>
#include <map>
#include <string>

int main(int argc, char** argv) {
  const int games = argc > 1 ? match::parse_number(argv[1]).value_or(0) : 1'000'000;
  if (games == 0) {
    std::cerr << "Usage: simulate [GAMES]\n";
    return 2;
  }
  std::map<std::int64_t, int> histogram;
  for (int number = 0; number < games; ++number) {
    const match::Seed seed{static_cast<std::uint64_t>(number)};
    auto game = *match::Game::start(*match::Board::deal(4, 4, seed));
    match::MemoryBot bot(match::levels::perfect, seed);
    match::autoplay(game, {&bot}).value();
    ++histogram[game.view().turns];
  }

  double mean = 0;
  for (const auto& [turns, count] : histogram) {
    const double share = static_cast<double>(count) / games;
    mean += share * static_cast<double>(turns);
    std::cout << std::setw(2) << turns << " turns " << std::setw(7) << count << " |"
              << std::string(static_cast<std::size_t>(share * 100), '#') << '\n';
  }
  std::cout << "Mean " << mean << ", expected "
            << match::expected_turns(8, match::Picking::one_at_a_time) << '\n';
}
