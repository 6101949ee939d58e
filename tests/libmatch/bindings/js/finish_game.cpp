// Loads the game for two on standard input, lets two bots finish it, and prints its record.
#include <match/match.hpp>

#include <iostream>
#include <iterator>
#include <string>

int main() {
  auto record = match::Record::load(std::string(std::istreambuf_iterator<char>(std::cin), {}));
  if (!record) {
    std::cerr << record.error().message << '\n';
    return 1;
  }
  const auto first = match::make_bot("normal", match::Seed{1}).value();
  const auto second = match::make_bot("master", match::Seed{2}).value();
  for (const match::Event& event : record->events()) {
    first->observe(event);
    second->observe(event);
  }
  match::autoplay(*record, {first.get(), second.get()}).value();
  record->notes()["finished by"] = "C++";
  std::cout << record->save().value();
}
