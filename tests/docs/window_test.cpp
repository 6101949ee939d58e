// Plays docs/examples/window.cpp, which is built to take its clock and its frames from here.
#include <match/match.hpp>

#include <SDL.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <functional>
#include <sstream>

int window_main(int argc, char** argv);

namespace {

Uint64 ticks = 0;
std::function<void(SDL_Renderer*)> on_frame;

}  // namespace

extern "C" {
Uint64 test_ticks() { return ticks; }
void test_delay(Uint32 /*milliseconds*/) { ticks += 50; }
void test_present(SDL_Renderer* renderer) { on_frame(renderer); }
}

namespace test {
namespace {

using namespace std::chrono_literals;

match::Box card_in(SDL_Renderer* renderer, std::size_t slot) {
  int width = 0;
  int height = 0;
  SDL_GetWindowSize(SDL_RenderGetWindow(renderer), &width, &height);
  return match::Layout{{}, {0, 16, 1.0 * width, height - 16.0}, 0.8}.box_of(match::Slot{slot});
}

void click(SDL_Renderer* renderer, std::size_t slot) {
  const match::Box card = card_in(renderer, slot);
  SDL_Event event{};
  event.button = {.type = SDL_MOUSEBUTTONDOWN,
                  .timestamp = 0,
                  .windowID = 0,
                  .which = 0,
                  .button = SDL_BUTTON_LEFT,
                  .state = SDL_PRESSED,
                  .clicks = 1,
                  .padding1 = 0,
                  .x = static_cast<int>(card.x + 5),
                  .y = static_cast<int>(card.y + 5)};
  SDL_PushEvent(&event);
}

void close_window() {
  SDL_Event event{};
  event.type = SDL_QUIT;
  SDL_PushEvent(&event);
}

/// How much red there is at a card's left edge, which tells its back, its paper and the felt apart.
int red_at(SDL_Renderer* renderer, std::size_t slot) {
  const match::Box card = card_in(renderer, slot);
  const SDL_Rect point{static_cast<int>(card.x + 3), static_cast<int>(card.y + 3), 1, 1};
  std::array<Uint8, 4> pixel{};
  SDL_RenderReadPixels(renderer, &point, SDL_PIXELFORMAT_RGBA32, pixel.data(), 4);
  return pixel[0];
}

/// With SCREENSHOTS=folder, it saves the frame.
void photograph(SDL_Renderer* renderer, const std::string& name) {
  const char* const folder = SDL_getenv("SCREENSHOTS");
  if (folder == nullptr) return;
  int width = 0;
  int height = 0;
  SDL_GetRendererOutputSize(renderer, &width, &height);
  SDL_Surface* frame = SDL_CreateRGBSurfaceWithFormat(0, width, height, 24, SDL_PIXELFORMAT_RGB24);
  SDL_RenderReadPixels(renderer, nullptr, SDL_PIXELFORMAT_RGB24, frame->pixels, frame->pitch);
  SDL_SaveBMP(frame, (std::string(folder) + "/window-" + name + ".bmp").c_str());
  SDL_FreeSurface(frame);
}

class Window : public testing::Test {
 protected:
  // On this board the pairs in slots 0 to 2 end in slots 12, 13 and 5.
  void SetUp() override {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", 1);
    const match::Rules rules{.players = 2,
                             .time_limit = match::TimeLimit::fixed(180s),
                             .miss_reveal = match::Reveal::timed(1200ms)};
    std::ofstream(path)
        << *match::Record::start(*match::Board::deal(4, 4, match::Seed{42}), rules).value().save();
  }
  void TearDown() override { std::filesystem::remove(path); }

  /// Calls `each` with every frame and its number.
  int open(const std::function<void(SDL_Renderer*, int)>& each) {
    on_frame = [each, frame = 0](SDL_Renderer* renderer) mutable { each(renderer, frame++); };
    std::string name = "window";
    std::array arguments{name.data(), path.data()};
    return window_main(2, arguments.data());
  }

  [[nodiscard]] std::string saved_text() const {
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    return text.str();
  }
  [[nodiscard]] match::View saved_view() const {
    return match::Record::load(saved_text()).value().game().view();
  }

  std::string path =
      testing::TempDir() + testing::UnitTest::GetInstance()->current_test_info()->name();
};

TEST_F(Window, ACardFlipsThroughItsEdgeAndIsStillUpAfterASave) {
  std::vector<int> reds;
  const auto click_and_watch = [&](SDL_Renderer* renderer, int frame) {
    if (frame == 0) click(renderer, 0);
    if (frame % 3 == 0) reds.push_back(red_at(renderer, 0));
    if (frame == 9) close_window();
  };
  ASSERT_EQ(open(click_and_watch), 0);
  ASSERT_EQ(open(click_and_watch), 0);
  EXPECT_EQ(reds, (std::vector{190, 24, 250, 250, 250, 250, 250, 250}));
  EXPECT_EQ(saved_view().turned.size(), 1U);
}

TEST_F(Window, HastyClicksPlayItToTheEndInAWindowThatIsResized) {
  constexpr std::array<std::size_t, 6> opening{0, 12, 1, 13, 2, 3};
  ASSERT_EQ(open([&](SDL_Renderer* renderer, int number) {
              const auto frame = static_cast<std::size_t>(number);
              SDL_Window* const window = SDL_RenderGetWindow(renderer);
              if (frame == 53) photograph(renderer, "playing");
              if (frame == 100) SDL_SetWindowSize(window, 900, 400);
              if (std::string(SDL_GetWindowTitle(window)).ends_with("play again")) {
                close_window();
              } else if (frame > 60) {
                click(renderer, frame * frame / 7 % 16);
              } else if (frame % 10 == 0 && frame < 60) {
                click(renderer, opening.at(frame / 10));
              }
            }),
            0);
  const match::View view = saved_view();
  EXPECT_NE(saved_text().find("seed 42"), std::string::npos);
  EXPECT_EQ(view.ending, match::Ending::won);
  EXPECT_GE(view.players[0].matches, 2);
  EXPECT_GE(view.players[1].matches, 1);
}

TEST_F(Window, AFileThatIsNoSaveIsLeftAlone) {
  std::ofstream(path) << "shopping";
  EXPECT_EQ(open([](SDL_Renderer*, int) { close_window(); }), 1);
  EXPECT_EQ(saved_text(), "shopping");
}

}  // namespace
}  // namespace test
