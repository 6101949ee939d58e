// Save a game, resume it and review it.
#include <match/match.hpp>

#include <iostream>
#include <string>

using namespace std::chrono_literals;

int main() {
  auto record = match::Record::start(*match::Board::deal(2, 3, match::Seed{1})).value();
  record.notes()["name"] = "Ada";
  record.apply(match::Action::pick(match::Slot{0}), 1500ms);
  record.apply(match::Action::pick(match::Slot{1}), 2s);
  record.advance(5s);                              // or the time since the last move is not saved
  const std::string text = record.save().value();  // yours to write to a file

  auto loaded = match::Record::load(text);
  if (!loaded) {
    std::cout << loaded.error().message << '\n';
    return 1;
  }
  const match::Stopwatch clock(loaded->game().now());  // goes on from the saved time once started

  match::MemoryBot bot(match::levels::perfect, match::Seed{0});
  match::autoplay(*loaded, {&bot}).value();

  const match::Review review = match::review(*loaded).front();
  std::cout << text << "Resumed at " << match::format_seconds(clock.elapsed(0s)) << " s. "
            << review.turns << " turns against a par of " << review.par.value_or(0) << ".\n";
}
