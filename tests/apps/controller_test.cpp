// The controller alone, with lists of inputs and a made-up clock.
#include "common/play/controller.hpp"

#include "support/games.hpp"

namespace test {
namespace {

using Press = app::Input::Kind;

struct Pausing final : app::Hooks {
  bool pauses = false;
  [[nodiscard]] std::optional<std::string_view> question(
      std::optional<std::string_view> usual) const override {
    return pauses ? usual.value_or("go on") : usual;
  }
};

class Playing : public testing::Test {
 protected:
  /// AABB over CCDD, each card two columns wide.
  void start(Rules rules, const char* computer = nullptr) {
    now_ = {};
    places_.clear();
    if (computer != nullptr) computer_ = *make_bot(computer, Seed{1});
    rules.players = computer != nullptr ? 2 : 1;
    record_ = *Record::start(*Board::from_faces(2, 4, board_of("AABBCCDD").faces()), rules);
    hooks_.pauses = rules.miss_reveal == Reveal::until_put_away();
    controller_.emplace(*record_, asking_, hooks_, computer_.get(), true);
    for (std::size_t slot = 0; slot < 8; ++slot) places_.push_back({{slot % 4 * 3, slot / 4}, 2});
  }

  void give(const app::Input& input) { controller_->handle(input, now_, places_); }
  void wait(Duration time) {
    now_ += time;
    give({});
  }
  void press(std::initializer_list<Press> keys) {
    for (const Press key : keys) give({key});
  }
  void type(std::string_view text) {
    for (const char c : text)
      give(c == '\n' ? app::Input{Press::enter} : app::Input{Press::character, {c}});
  }
  void click(std::size_t slot) { give({Press::click, {}, places_[slot].corner}); }

  [[nodiscard]] app::Scene scene() const { return controller_->scene(); }
  [[nodiscard]] std::string entry() const { return scene().prompt->entry; }

  static constexpr Rules ordinary{.match_reveal = Reveal::timed(3s),
                                  .miss_reveal = Reveal::timed(3s)};
  app::Asking asking_{{}, "first", "second", {}};
  Pausing hooks_;
  std::optional<Record> record_;
  std::unique_ptr<Bot> computer_;
  std::optional<app::Controller> controller_;
  app::Places places_;
  Duration now_{};
};

TEST_F(Playing, AClickNamesACardAndOneBetweenCardsDoesNothing) {
  start(presets::match_slots);
  give({Press::click, {}, {2, 0}});
  click(5);
  EXPECT_EQ(scene().named, std::vector{Slot{5}});
  EXPECT_FALSE(scene().view.cards[5].face);
  type("6\n");
  EXPECT_EQ(scene().refusal, "That card is already picked: choose a different one.");
  click(4);
  EXPECT_EQ(scene().view.groups_found, 1U);
}

TEST_F(Playing, ADoubleClickKeepsAMissUpAndALaterClickBeginsTheNextTurn) {
  for (const Rules& rules : {presets::match_slots, presets::coords}) {
    start(rules);
    for (const std::size_t slot : {0U, 2U, 2U, 7U}) click(slot);
    EXPECT_EQ(scene().view.phase, Phase::revealing);
    wait(500ms);
    click(2);
    EXPECT_EQ(scene().named, std::vector{Slot{2}});
  }
}

TEST_F(Playing, ABareEnterAsksAgainUntilAnArrowHasBroughtTheCursor) {
  start(ordinary);
  press({Press::enter});
  EXPECT_TRUE(scene().view.turned.empty() && !scene().cursor);
  press(
      {Press::left, Press::left, Press::up, Press::down, Press::down, Press::right, Press::enter});
  EXPECT_EQ(scene().view.turned, (Cards{{Slot{5}, Face{2}}}));
  EXPECT_EQ(controller_->question(), "second");
}

TEST_F(Playing, ArrowsFollowTheScreenOnAFoldedBoard) {
  start(ordinary);
  for (std::size_t slot = 0; slot < 8; ++slot) {  // in two bands of two columns
    places_[slot].corner = {slot % 2 * 3, slot % 4 / 2 * 3 + slot / 4};
  }
  press({Press::down, Press::right, Press::right, Press::down, Press::down});
  EXPECT_EQ(scene().cursor, Slot{3});
}

TEST_F(Playing, AnEnterJustAfterARevealHasRunOutPicksNothing) {
  start(ordinary);
  press({Press::down, Press::enter, Press::down, Press::enter});
  wait(3100ms);
  press({Press::enter});
  EXPECT_TRUE(scene().view.turned.empty());
  wait(200ms);
  press({Press::enter});
  EXPECT_EQ(scene().view.turned.size(), 1U);
}

TEST_F(Playing, KeysEditWhatIsTypedInsteadOfMovingTheCursor) {
  start(ordinary);
  type("2");
  press({Press::left});
  type("1");
  EXPECT_EQ(entry(), "12");
  press({Press::end});
  type(" 34  ");
  press({Press::erase_word, Press::home, Press::erase_forward, Press::right, Press::erase_back});
  EXPECT_EQ(entry(), " ");
  EXPECT_FALSE(scene().cursor);
}

TEST_F(Playing, WhatIsTypedDuringARevealIsDroppedWithItsEnter) {
  start(ordinary);
  type("1 3\n\n");
  wait(1s);
  type("5\n");
  EXPECT_EQ(controller_->question(), std::nullopt);
  EXPECT_EQ(scene().refusal, "That came too soon, and was dropped. Enter alone goes on.");
  EXPECT_EQ(controller_->time_to_next_change(), 2s);
  type("\n");
  EXPECT_EQ(entry(), "");
}

TEST_F(Playing, HalfAnEntryFromARevealDoesNotReachTheNextPrompt) {
  start(ordinary);
  type("1 3\n5");
  wait(3s);
  EXPECT_EQ(entry(), "");
}

TEST_F(Playing, APairTypedStraightAfterAMatchIsPlayed) {
  start(presets::match_slots);
  type("1 2\n3 4\n");
  EXPECT_EQ(scene().view.groups_found, 2U);
}

TEST_F(Playing, QLeavesDuringAnyRevealAndTheComputersTurn) {
  for (const auto& [turn, time] : {std::pair("1 2\n", 0s), {"1 3\n", 0s}, {"1 3\n", 3s}}) {
    start(ordinary, "perfect");
    type(turn);
    wait(time);
    type("q");
    EXPECT_FALSE(controller_->done());
    type("\n");
    EXPECT_TRUE(controller_->done());
  }
}

TEST_F(Playing, SpacePicksAtTheCursorAndNeverFreezesTheArrows) {
  start(ordinary);
  type(" ");
  press({Press::down});
  type(" ");
  press({Press::right});
  EXPECT_EQ(scene().view.turned, (Cards{{Slot{0}, Face{0}}}));
  EXPECT_EQ(scene().cursor, Slot{1});
}

TEST_F(Playing, AFirstPickThatIsStillFaceDownCanBeTakenBack) {
  const std::vector<std::function<void()>> ways{
      [this] { press({Press::escape}); }, [this] { press({Press::erase_back}); },
      [this] { click(0); }, [this] { press({Press::enter}); }};
  for (const auto& take_back : ways) {
    start(presets::match_slots);
    press({Press::down, Press::enter});
    type("7");
    press({Press::erase_back});
    EXPECT_EQ(controller_->question(), "second");
    take_back();
    EXPECT_TRUE(controller_->question() == "first" && scene().named.empty() &&
                scene().refusal.empty());
  }
  start(ordinary);
  click(0);
  press({Press::escape});
  EXPECT_EQ(controller_->question(), "second");
}

TEST_F(Playing, HelpTypedAtAPauseKeepsItsFirstLetter) {
  start(presets::coords);
  type("1 3\nhelp\n");
  EXPECT_TRUE(scene().shows_help);
}

TEST_F(Playing, TheComputerTurnsItsCardsAtAPaceAndNoClickPlaysForIt) {
  start(ordinary, "perfect");
  type("1 3\n");
  wait(1s);
  click(4);
  click(5);
  EXPECT_EQ(scene().view.player, 1U);
  EXPECT_EQ(controller_->time_to_next_change(), 800ms);
  wait(799ms);
  EXPECT_TRUE(scene().view.turned.empty());
  wait(1ms);
  EXPECT_EQ(scene().view.turned.size(), 1U);
  wait(800ms);
  EXPECT_EQ(scene().view.turns, 2);
}

TEST_F(Playing, TheCountdownWakesItEverySecondAndEndsTheGameMidEntry) {
  start(presets::match_slots);
  type("1");
  wait(250ms);
  EXPECT_EQ(controller_->time_to_next_change(), 750ms);
  now_ = 120s;
  type(" 2\n");
  EXPECT_TRUE(controller_->done() && record_->moves().empty());
}

TEST_F(Playing, HelpStaysUntilTheNextKeyAndCostsNothing) {
  start(presets::match_slots);
  type("1\n?\n");
  wait(1s);
  EXPECT_TRUE(scene().shows_help);
  type("2\n");
  EXPECT_FALSE(scene().shows_help);
  EXPECT_EQ(scene().view.players[0].matches, 1);
}

TEST_F(Playing, ArrowsJumpAHoleButSkipNoRowThatWouldBeOutOfReach) {
  start(ordinary);
  const std::array<app::Point, 8> ring{
      {{0, 0}, {1, 0}, {2, 0}, {0, 1}, {2, 1}, {0, 2}, {1, 2}, {2, 2}}};
  for (std::size_t slot = 0; slot < 8; ++slot) places_[slot].corner = ring[slot];
  press({Press::down, Press::right, Press::down});
  EXPECT_EQ(scene().cursor, Slot{6});
  places_[3].corner = {3, 1};
  places_[4].corner = {4, 1};
  press({Press::up});
  EXPECT_EQ(scene().cursor, Slot{3});
}

}  // namespace
}  // namespace test
