// A two-player host. Clients get views and nothing else, and a move out of turn is refused.
#include <match/match.hpp>

#include <iostream>
#include <random>
#include <vector>

/// A client knows only what it has been sent.
struct Client {
  std::size_t seat;
  match::View view{};

  [[nodiscard]] match::Action first_face_down() const {
    for (const match::CardView& card : view.cards) {
      if (!card.face) return match::Action::pick(card.slot);
    }
    return match::Action::pass();
  }
};

/// Players with a reason to cheat could work out a seed, so the host uses its own generator.
match::Board secret_board() {
  std::vector<match::Face> faces(16);
  match::deal(faces, match::Seed{0}).value();
  match::shuffle(faces, std::random_device{});
  return match::Board::from_faces(4, 4, faces).value();
}

int main() {
  auto game = match::Game::start(secret_board(), {.players = 2}).value();
  std::vector<Client> clients{{0, game.view()}, {1, game.view()}};

  const auto receive = [&](std::size_t seat, const match::Action& action) {
    const match::Outcome outcome = game.apply_from(seat, action);
    std::cout << "Seat " << seat << ": " << (outcome ? "accepted" : outcome.error->message) << '\n';
    for (Client& client : clients) client.view = game.view();
  };
  receive(1, clients[1].first_face_down());
  receive(0, clients[0].first_face_down());
  receive(0, match::Action::pass());
  receive(1, clients[1].first_face_down());
  receive(0, match::Action::resign());  // allowed out of turn

  const auto places = match::standings(game.view().players, match::scoring::groups_found());
  std::cout << "Seat " << places.front().player << " wins\n";
}
