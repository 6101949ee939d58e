// A bot of your own, against a built-in one.
#include <match/match.hpp>

#include <iostream>
#include <map>

/// Remembers only where it last saw each face, and otherwise sweeps the board.
class Sweeper final : public match::Bot {
 public:
  void observe(const match::Event& event) override {
    if (event.kind != match::Event::Kind::hidden) return;
    for (const match::Card card : event.cards) last_seen_[card.face] = card.slot;
  }

  match::Action choose(const match::View& view) override {
    if (!view.turned.empty()) {
      const auto seen = last_seen_.find(view.turned.front().face);
      if (seen != last_seen_.end() && !view.cards[seen->second.index()].face) {
        return match::Action::pick(seen->second);
      }
    }
    do {
      next_ = (next_ + 1) % view.cards.size();
    } while (view.cards[next_].face);
    return match::Action::pick(match::Slot{next_});
  }

 private:
  std::map<match::Face, match::Slot> last_seen_;
  std::size_t next_ = 0;
};

int main() {
  auto game = *match::Game::start(*match::Board::deal(4, 5, match::Seed{9}), {.players = 2});
  Sweeper mine;
  match::MemoryBot theirs(match::levels::easy, match::Seed{1});
  match::autoplay(game, {&mine, &theirs}).value();
  const match::View view = game.view();
  std::cout << view.players[0].matches << " pairs to " << view.players[1].matches << '\n';
}
