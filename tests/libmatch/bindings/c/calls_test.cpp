#include <algorithm>
#include <latch>
#include <thread>

#include "lists.hpp"
#include "support/files.hpp"
#include "support/games.hpp"

namespace test {
namespace {

Handle small_game() { return made_by(match_start, 2, 3, 1U, 2U, nullptr, 0U); }

match_rules helped_rules() {
  match_rules rules{};
  EXPECT_EQ(match_default_rules(&rules, sizeof rules), MATCH_OK);
  rules.help_allowed = 1;
  return rules;
}

Handle small_game(const match_rules& rules) {
  return made_by(match_start, 2, 3, 1U, 2U, &rules, sizeof rules);
}

void expect_constants(const std::string& prefix, const auto& names) {
  const std::string header = project_file("libmatch/bindings/c/include/match/match.h");
  for (std::size_t number = 0; number < names.size(); ++number) {
    std::string name(names[number]);
    // The C library has no call that can give this one.
    if (name.empty() || name == "board-hidden") continue;
    for (char& letter : name)
      letter = letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
    const std::string constant = "MATCH_" + prefix + '_' + name + " = ";
    ASSERT_NE(header.find(constant), std::string::npos) << constant;
    EXPECT_EQ(std::stoul(header.substr(header.find(constant) + constant.size())), number)
        << constant;
  }
}

TEST(C, HasAConstantForEachOfTheLibrarysNames) {
  using detail::names;
  expect_constants("ACTION", names<Action::Kind>);
  expect_constants("CARD", names<CardView::State>);
  expect_constants("ENDING", names<Ending>);
  expect_constants("ERROR", names<ErrorCode>);
  expect_constants("EVENT", names<Kind>);
  expect_constants("FACE_UP", names<FaceUp>);
  expect_constants("LEVEL", levels::names);
  expect_constants("LIFE_LOST_ON", names<LifeLostOn>);
  expect_constants("NOTATION", names<Notation::Kind>);
  expect_constants("PHASE", names<Phase>);
  expect_constants("PICKING", names<Picking>);
  static_assert(MATCH_MAX_CARDS == max_cards && MATCH_MAX_GROUP_SIZE == max_group_size &&
                MATCH_MAX_PLAYERS == max_players && MATCH_RANDOM_BYTES == random_bytes_per_board);
  EXPECT_EQ(match_version(), version);
}

TEST(C, AShortBufferIsLeftAloneAndToldTheCount) {
  const Handle game = small_game();
  std::vector<std::int32_t> slots(5, 99);
  std::size_t count = 0;
  EXPECT_EQ(match_get_pickable(game.get(), nullptr, 0, slots.data(), 5, &count),
            MATCH_ERROR_SHORT_BUFFER);
  EXPECT_EQ(std::pair(count, slots), std::pair(std::size_t{6}, std::vector<std::int32_t>(5, 99)));
  EXPECT_STREQ(match_error_message(), "The buffer holds 5 items, and there are 6.");
}

TEST(C, AStructOfAnotherSizeIsRefusedUnreadAndUnwritten) {
  const Handle game = small_game();
  for (const std::size_t size :
       {std::size_t{0}, sizeof(match_rules) - 4, sizeof(match_rules) + 8}) {
    match_rules rules{};
    match_game* none = nullptr;
    EXPECT_EQ(match_default_rules(&rules, size), MATCH_ERROR_STRUCT_SIZE);
    EXPECT_EQ(match_start(2, 2, 1, 2, &rules, size, &none), MATCH_ERROR_STRUCT_SIZE);
    EXPECT_TRUE(rules.players == 0 && none == nullptr);
  }
}

TEST(C, ANullPointerOrAnUnknownNumberIsNamed) {
  const Handle game = small_game();
  const auto why = [](std::int32_t error) {
    return error == MATCH_ERROR_BAD_ARGUMENT ? match_error_message() : "another error";
  };
  match_move move{};
  std::uint8_t face = 0;
  std::int32_t side = 0;
  EXPECT_STREQ(why(match_fit_grid(4, 1, 1, -1, &side, &side)),
               "The last_row_may_be_short flag must be 0 or 1.");
  EXPECT_STREQ(why(match_advance(nullptr, 0)), "The game cannot be null.");
  EXPECT_STREQ(why(match_deal(nullptr, 4, 1, 2)), "The list of faces cannot be null.");
  EXPECT_STREQ(why(match_deal_many(&face, SIZE_MAX / 2 + 1, 4, 1)),
               "The list of faces is longer than memory.");
  EXPECT_STREQ(why(match_save(game.get(), nullptr, 0, nullptr)),
               "The pointer for the count cannot be null.");
  EXPECT_STREQ(why(match_apply(game.get(), 99, -1, nullptr, 0, 0)),
               "The action is none of the constants for it.");
  EXPECT_STREQ(why(match_choose_bot_move(game.get(), -1, 0, &move, sizeof move)),
               "The level is none of the constants for it.");
}

TEST(C, RulesThatWereNeverFilledInSayWhatToCall) {
  const match_rules zeros{};
  match_game* none = nullptr;
  EXPECT_EQ(match_start(2, 2, 1, 2, &zeros, sizeof zeros, &none), MATCH_ERROR_BAD_RULES);
  EXPECT_TRUE(std::string(match_error_message()).starts_with("Begin with match_default_rules"));
}

TEST(C, EachThreadHasItsOwnGameAndItsOwnMessage) {
  constexpr std::size_t count = 4;
  std::latch all_failed(count);
  const auto play_and_fail = [&all_failed](std::size_t thread) {
    const Handle game = made_by(match_start, 8, 8, 1U, 2U, nullptr, 0U);
    match_move move{};
    while (match_choose_bot_move(game.get(), MATCH_LEVEL_EASY, 1, &move, sizeof move) == MATCH_OK) {
      EXPECT_EQ(match_apply(game.get(), move.action, -1, move.slots, 1, 0), MATCH_OK);
    }
    match_get_view(game.get(), nullptr, thread);
    all_failed.arrive_and_wait();
    EXPECT_TRUE(std::string(match_error_message())
                    .starts_with("The struct's size is given as " + std::to_string(thread)));
  };
  std::vector<std::thread> threads;
  while (threads.size() < count) threads.emplace_back(play_and_fail, threads.size());
  for (std::thread& thread : threads) thread.join();
}

TEST(C, MapsAndReadsPositionsAroundHoles) {
  match_grid ring{};
  ASSERT_EQ(match_grid_from_text("###\n#.#\n###", 11, &ring), MATCH_OK);
  std::size_t count = 0;
  std::int32_t slot = -1;
  std::pair<std::int32_t, std::int32_t> place;
  EXPECT_EQ(match_count_slots(&ring, &count), MATCH_OK);
  EXPECT_EQ(match_slot_at(&ring, 1, 2, &slot), MATCH_OK);
  EXPECT_EQ(match_slot_at(&ring, 1, 1, &slot), MATCH_ERROR_OFF_BOARD);
  EXPECT_EQ(match_coordinate_of(&ring, 5, &place.first, &place.second), MATCH_OK);
  EXPECT_EQ(std::tuple(count, slot, place), std::tuple(8U, 4, std::pair(2, 0)));
  EXPECT_EQ(text_from(match_format_slot_on, 4, &ring, MATCH_NOTATION_COORDINATES_FROM_1, 0), "2,3");
  EXPECT_EQ(list_from<std::int32_t>(match_parse_slots_on, "2,3 3,1", 7U, &ring,
                                    MATCH_NOTATION_COORDINATES_FROM_1, 0),
            (std::vector{4, 5}));
  EXPECT_EQ(match_parse_size("5x4", 3, &ring), MATCH_OK);
  EXPECT_EQ(text_from(match_grid_to_text, &ring).size(), 24U);
  EXPECT_EQ(match_wrap_grid(10, 4, 3, &ring), MATCH_OK);
  EXPECT_EQ(text_from(match_grid_to_text, &ring), "####\n####\n##..");
}

TEST(C, ShufflesAndDealsAsTheLibraryDoes) {
  std::vector<double> items{1, 2, 3, 4, 5, 6, 7, 8, 9};
  std::vector<double> expected = items;
  ASSERT_EQ(match_shuffle(items.data(), sizeof items[0], items.size(), 5), MATCH_OK);
  shuffle(expected, Seed{5});
  EXPECT_EQ(items, expected);

  std::vector<std::uint8_t> many(30);
  std::vector<std::uint8_t> one(15);
  ASSERT_EQ(match_deal_many_groups(many.data(), 2, 15, 8, 3), MATCH_OK);
  ASSERT_EQ(match_deal(one.data(), 15, 9, 3), MATCH_OK);
  EXPECT_EQ(std::vector(many.begin() + 15, many.end()), one);
}

TEST(C, GivesParAndPointsByYourOwnWeights) {
  double turns = 0;
  EXPECT_EQ(match_expected_turns(8, MATCH_PICKING_TOGETHER, &turns), MATCH_OK);
  EXPECT_EQ(turns, expected_turns(8, Picking::together));
  EXPECT_EQ(match_expected_turns(257, MATCH_PICKING_TOGETHER, &turns), MATCH_ERROR_BAD_SIZE);
  EXPECT_EQ(list_from<double>(match_turn_distribution, 3, MATCH_PICKING_TOGETHER),
            turn_distribution(3, Picking::together));

  const Handle game = small_game();  // whose first two cards differ
  for (const std::int32_t slot : {0, 1})
    EXPECT_EQ(match_apply(game.get(), MATCH_ACTION_PICK, 0, &slot, 1, 0), MATCH_OK);
  match_points points{};
  ASSERT_EQ(match_default_points(&points, sizeof points), MATCH_OK);
  points.miss_penalty = 7;
  EXPECT_EQ(list_from<match_standing>(match_get_standings_by_points, game.get(), &points,
                                      sizeof points)[0]
                .score,
            -7);
  EXPECT_EQ(match_can_apply(game.get(), MATCH_ACTION_PUT_AWAY, 0, nullptr, 0),
            MATCH_ERROR_NO_REVEAL);
}

TEST(C, ListsNotesInAnyOrderAndAfterAChange) {
  const Handle game = small_game();
  for (const char* key : {"b", "c", "d"})
    EXPECT_EQ(match_set_note(game.get(), key, 1, "", 0), MATCH_OK);
  const auto key_at = [&](std::size_t index) {
    return text_from(match_get_note_key, game.get(), index);
  };
  EXPECT_EQ(key_at(2), "d");
  EXPECT_EQ(key_at(1), "c");
  EXPECT_EQ(match_remove_note(game.get(), "c", 1), MATCH_OK);
  EXPECT_EQ(key_at(1), "d");
}

TEST(C, AGlimpseOfAnEmptyListShowsNothing) {
  const Handle game = small_game(helped_rules());
  EXPECT_EQ(match_glimpse(game.get(), 0, 1000, nullptr, 0, 0), MATCH_ERROR_BAD_HELP);
  EXPECT_TRUE(list_from<match_event>(match_get_events, game.get(), 0U).empty());
  EXPECT_EQ(match_glimpse(game.get(), 0, 1000, nullptr, MATCH_ALL_CARDS, 0), MATCH_OK);
  EXPECT_EQ(list_from<match_event>(match_get_events, game.get(), 0U).size(), 7U);
}

TEST(C, AClientActsAsItsSeatAndCannotHelpItself) {
  match_rules rules = helped_rules();
  rules.players = 2;
  rules.preview = 1000;
  const Handle game = small_game(rules);
  const auto send = [&](std::int32_t seat, std::int32_t action, std::int64_t now) {
    return match_apply_from(game.get(), seat, action, nullptr, 0, now);
  };
  EXPECT_EQ(send(0, MATCH_ACTION_PUT_AWAY, 0), MATCH_ERROR_REVEAL_SHOWING);
  EXPECT_EQ(send(0, MATCH_ACTION_GLIMPSE, 1000), MATCH_ERROR_HELP_FORBIDDEN);
  EXPECT_EQ(send(MATCH_ABSENT, MATCH_ACTION_RESIGN, 0), MATCH_ERROR_BAD_ARGUMENT);
  EXPECT_EQ(send(1, MATCH_ACTION_PASS, 0), MATCH_ERROR_OUT_OF_TURN);
  EXPECT_EQ(send(0, MATCH_ACTION_PASS, 0), MATCH_OK);
}

TEST(C, DealsFromADeckAndKnowsParWithSides) {
  const std::array<std::uint32_t, 3> questions{26, 34, 55};
  const std::array<std::uint32_t, 3> answers{12, 12, 25};
  match_deck* deck = nullptr;
  EXPECT_EQ(match_make_deck(nullptr, nullptr, 0, &deck), MATCH_ERROR_BAD_SIZE);
  ASSERT_EQ(match_make_deck(questions.data(), answers.data(), 3, &deck), MATCH_OK);
  std::size_t count = 0;
  EXPECT_EQ(match_get_most_pairs(deck, &count), MATCH_OK);
  EXPECT_EQ(count, 3U);
  const match_grid grid{2, 2, {}};
  const std::array first{1, 0};
  std::vector<std::int32_t> rows(4);
  const Handle game = made_by(match_start_from_deck, deck, &grid, 1U, first.data(), 2U, nullptr, 0U,
                              rows.data(), 4U, &count);
  match_free_deck(deck);
  EXPECT_EQ(std::count(rows.begin(), rows.end(), 2), 0);
  for (const std::int32_t slot : {0, 1}) {
    EXPECT_EQ(match_apply(game.get(), MATCH_ACTION_PICK, 0, &slot, 1, 0),
              slot == 0 ? MATCH_OK : MATCH_ERROR_SAME_SIDE);
  }
  double turns = 0;
  EXPECT_EQ(match_expected_turns_with_sides(2, &turns), MATCH_OK);
  EXPECT_EQ(turns, 2.5);
  EXPECT_EQ(list_from<double>(match_turn_distribution_with_sides, 2),
            (std::vector<double>{0, 0, 0.5, 0.5}));
}

}  // namespace
}  // namespace test
