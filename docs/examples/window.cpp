// Memory in a window, against the computer, on SDL2. Closing the window saves the game.
#include <match/match.hpp>

#include <SDL.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <random>
#include <sstream>
#include <string>
#include <vector>

namespace starter {

using namespace std::chrono_literals;

constexpr std::size_t person = 0;
constexpr std::size_t computer = 1;
constexpr match::Duration time_limit = 180s;
constexpr match::Duration flip_time = 250ms;
constexpr match::Duration thinking_time = 700ms;

match::Record new_game() {
  const match::Seed seed{std::random_device{}()};
  const match::Rules rules{.players = 2,
                           .time_limit = match::TimeLimit::fixed(time_limit),
                           .miss_reveal = match::Reveal::timed(1200ms)};
  return match::Record::start(match::Board::deal(4, 4, seed).value(), rules).value();
}

/// How one card is drawn. A view has no face for a card that is turning back, so this keeps it.
struct Flip {
  match::Face face{};
  bool up = false;
  match::Duration began = -flip_time;
  bool open = false;  // by `Rules::face_up`, so that it never turns
};

/// A game, with what follows it: its clock, the bot, and the cards' animations.
struct Table {
  match::Record record;
  match::Stopwatch clock{record.game().now()};
  match::MemoryBot bot{match::levels::normal, match::Seed{1}};
  std::vector<Flip> flips = std::vector<Flip>(view().cards.size());
  match::Duration last_event{};

  explicit Table(match::Record saved) : record(std::move(saved)) {
    for (const match::Event& event : record.events()) follow(event);
  }

  [[nodiscard]] const match::View& view() const { return record.game().live_view(); }

  // The rules never wait for an animation. An event starts one, and drawing works out from the
  // time how far it has come, so a slow frame or a fast click cannot put the two out of step.
  void follow(const match::Event& event) {
    bot.observe(event);
    last_event = event.time;
    using enum match::Event::Kind;
    for (const match::Card card : event.cards) {
      Flip& flip = flips[card.slot.index()];
      if (event.kind == opened) flip = {card.face, true, -flip_time, true};
      if (flip.open || (event.kind != shown && event.kind != hidden)) continue;
      flip = {card.face, event.kind == shown, event.time};
    }
  }

  /// A move that the rules refuse, such as a click on the computer's turn, does nothing.
  void play(std::size_t seat, const match::Action& action, match::Duration now) {
    for (const match::Event& event : record.apply_from(seat, action, now).events) follow(event);
  }

  void advance(match::Duration now) {
    for (const match::Event& event : record.advance(now)) follow(event);
    const bool to_pick = view().phase == match::Phase::picking && view().player == computer;
    if (to_pick && now >= last_event + thinking_time) play(computer, bot.choose(view()), now);
  }
};

constexpr SDL_Color felt{24, 60, 58, 255};
constexpr SDL_Color paper{250, 246, 236, 255};
constexpr SDL_Color back{190, 70, 45, 255};
constexpr std::array<SDL_Color, 2> seats{{{150, 215, 205, 255}, {240, 205, 133, 255}}};
constexpr std::array<SDL_Color, 4> inks{
    {{200, 40, 60, 255}, {30, 90, 190, 255}, {20, 120, 60, 255}, {40, 40, 45, 255}}};
constexpr double bar_height = 16;

void fill(SDL_Renderer* renderer, match::Box box, SDL_Color colour) {
  const SDL_FRect area{static_cast<float>(box.x), static_cast<float>(box.y),
                       static_cast<float>(box.width), static_cast<float>(box.height)};
  SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
  SDL_RenderFillRectF(renderer, &area);
}

/// Face n is n + 1 pips. Draw your own pictures here.
void draw_face(SDL_Renderer* renderer, match::Box card, match::Face face) {
  const auto number = static_cast<std::size_t>(face);
  const match::Box inner{card.x + card.width / 8, card.y + card.height / 8, card.width * 0.75,
                         card.height * 0.75};
  const match::Layout pips{*match::Grid::wrap(number + 1, 1, 1), inner, card.width / card.height,
                           0.4};
  for (std::size_t pip = 0; pip <= number; ++pip) {
    fill(renderer, pips.box_of(match::Slot{pip}), inks.at(number % inks.size()));
  }
}

/// A card narrows to its edge, and widens again with its other side showing.
void draw_card(SDL_Renderer* renderer, match::Box box, const match::CardView& card,
               const Flip& flip, match::Duration now) {
  const double done = std::clamp(1.0 * (now - flip.began) / flip_time, 0.0, 1.0);
  const double width = box.width * std::abs(1 - 2 * done);
  box = {box.x + (box.width - width) / 2, box.y, width, box.height};
  const bool shows_face = flip.up == (done >= 0.5);
  if (flip.open && card.state == match::CardView::State::turned) box.y -= box.height / 12;
  fill(renderer, box, !shows_face ? back : card.matched_by ? seats.at(*card.matched_by) : paper);
  if (shows_face) draw_face(renderer, box, flip.face);
}

match::Layout layout_in(SDL_Window* window, const match::View& view) {
  int width = 0;
  int height = 0;
  SDL_GetWindowSize(window, &width, &height);
  return {view.grid, {0, bar_height, 1.0 * width, height - bar_height}, 0.8};
}

std::string status_of(const match::View& view) {
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(view.time_left.value_or(0s));
  const char* const turn = view.player == person ? "Your turn" : "The computer's turn";
  return "You " + std::to_string(view.players[person].matches) + ", computer " +
         std::to_string(view.players[computer].matches) + ". " + match::format_seconds(seconds) +
         " s left. " + (view.ending ? "Click to play again" : turn);
}

void draw(SDL_Window* window, SDL_Renderer* renderer, const Table& table, match::Duration now) {
  const match::View& view = table.view();
  const match::Layout layout = layout_in(window, view);
  SDL_SetRenderDrawColor(renderer, felt.r, felt.g, felt.b, felt.a);
  SDL_RenderClear(renderer);
  const double left = 1.0 * view.time_left.value_or(0s) / time_limit;
  fill(renderer, {0, 0, layout.area.width * left, bar_height}, seats.at(view.player));
  for (const match::CardView& card : view.cards) {
    draw_card(renderer, layout.box_of(card.slot), card, table.flips[card.slot.index()], now);
  }
  SDL_SetWindowTitle(window, status_of(view).c_str());
  SDL_RenderPresent(renderer);
}

/// The saved game if there is one, or else a new one.
match::Result<match::Record> load(const std::filesystem::path& path) {
  if (!std::filesystem::exists(path)) return new_game();
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return match::Record::load(text.str());
}

/// Until the window is closed.
void run(SDL_Window* window, SDL_Renderer* renderer, Table& table) {
  for (;; SDL_Delay(10)) {
    const std::chrono::milliseconds ticks(SDL_GetTicks64());
    table.clock.start(ticks);  // which does nothing once it runs
    table.advance(table.clock.elapsed(ticks));
    for (SDL_Event input; SDL_PollEvent(&input) != 0;) {
      if (input.type == SDL_QUIT) return;
      if (input.type != SDL_MOUSEBUTTONDOWN) continue;
      const auto slot = layout_in(window, table.view()).slot_at(input.button.x, input.button.y);
      // The wait keeps a hasty click from wiping the result away.
      if (table.view().ending && table.clock.elapsed(ticks) > table.last_event + 2s) {
        table = Table(new_game());
      } else if (slot) {
        table.play(person, match::Action::pick(*slot), table.clock.elapsed(ticks));
      }
    }
    draw(window, renderer, table, table.clock.elapsed(ticks));
  }
}

int fail(const std::string& message) {
  std::cerr << message << '\n';
  return 1;
}

}  // namespace starter

int main(int argc, char** argv) {
  using starter::fail;
  const std::string path = argc > 1 ? argv[1] : "window.save";
  const auto saved = starter::load(path);
  if (!saved) return fail(path + ": " + saved.error().message);
  if (saved->rules() != starter::new_game().rules()) return fail(path + " is another game's save.");
  starter::Table table(*saved);

  SDL_Window* window = nullptr;
  SDL_Renderer* renderer = nullptr;
  if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
      SDL_CreateWindowAndRenderer(560, 680, SDL_WINDOW_RESIZABLE, &window, &renderer) != 0) {
    return fail(SDL_GetError());
  }
  starter::run(window, renderer, table);
  SDL_DestroyRenderer(renderer);
  SDL_DestroyWindow(window);
  SDL_Quit();

  std::ofstream file(path, std::ios::binary);
  file << table.record.save().value() << std::flush;
  return file ? 0 : fail("The game could not be saved as " + path + ".");
}
