// What the controller gives the renderers. No face-down card's face is in it, short of a peek.
#pragma once

#include <match/board.hpp>
#include <match/view.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace app {

struct Prompt {
  std::string_view question;
  std::string entry{};
  std::size_t caret = entry.size();
};

/// How things stand. The screen is drawn from this.
struct Scene {
  match::View view;
  std::vector<match::Slot> named{};  ///< Picked, and still face down.
  std::optional<match::Slot> cursor{};
  std::optional<match::Event> verdict{};  ///< The last turn's `matched` or `missed`, for a while.
  std::string refusal{};
  bool shows_help = false;
  std::optional<Prompt> prompt{};
};

/// What has happened. The log is written from these.
namespace news {

struct TurnBegan {
  match::View view;
};
struct Answered {
  Prompt prompt;
};
struct Told {
  std::string line;
};
struct AskedForHelp {};
struct Picked {
  std::vector<match::Event> events;
  match::View view;  ///< Afterwards.
};
struct Peeked {
  match::Board board;
};

}  // namespace news

using News = std::variant<news::TurnBegan, news::Answered, news::Told, news::AskedForHelp,
                          news::Picked, news::Peeked>;

}  // namespace app
