#include "support/files.hpp"
#include "support/games.hpp"

namespace test {
namespace {

// That file is never to change: it stands for every version 1 file that users have.
std::string version_1() { return project_file("tests/data/record-v1.txt"); }

TEST(Record, OpensAVersion1FileWhole) {
  const Record record = *Record::load(version_1());
  EXPECT_EQ(record.board(), *Board::deal(3, 4, Seed{42}));
  EXPECT_EQ(record.rules(), (Rules{Picking::one_at_a_time, 3, true, true, TimeLimit::per_group(30s),
                                   Reveal::until_put_away(), Reveal::timed(1500ms), true}));
  EXPECT_EQ(record.notes(), (Record::Notes{{"app", "a front end"}, {"name", " Zoë \"Z\"\n\\ "}}));
  EXPECT_EQ(record.moves()[1], (Move{pick(1).by(0), 2250ms}));
  const View view = record.game().view();
  EXPECT_EQ(view.turned, (Cards{{Slot{11}, Face{2}}}));
  EXPECT_EQ(view.time_left, 180s - 10250ms);
  EXPECT_TRUE(view.assisted && view.players[2].resigned && view.turns == 3);
  EXPECT_EQ(*record.save(), version_1());
}

TEST(Record, OpensAVersion2FileWholeAndWritesThatVersionOnlyForAPreview) {
  const std::string text = project_file("tests/data/record-v2.txt");  // never to change either
  const Record record = *Record::load(text);
  EXPECT_EQ(record.rules().preview, Reveal::timed(5s));
  EXPECT_EQ(record.game().view().time_left, 60s - 4500ms);
  EXPECT_EQ(record.game().view().groups_found, 1U);
  EXPECT_EQ(*record.save(), text);

  EXPECT_TRUE(
      Record::start(record.board()).value().save().value().starts_with("libmatch record 1"));
  EXPECT_EQ(Record::load(replaced(text, "record 2", "record 1")).error().message,
            "Line 10: Expected 'group'.");
}

TEST(Record, OpensAVersion3FileWholeAndWritesThatVersionOnlyForALimitOnAPlayer) {
  const std::string text = project_file("tests/data/record-v3.txt");  // never to change either
  const Record record = *Record::load(text);
  EXPECT_EQ(record.rules(), (Rules{.players = 2,
                                   .lives = 2,
                                   .life_lost_on = LifeLostOn::slip,
                                   .turn_limit = 20,
                                   .turn_time = 5500ms}));
  const View view = record.game().view();
  EXPECT_EQ(std::pair(view.players[0].lives_left, view.players[1].lives_left),
            std::pair(std::optional<std::int64_t>(1), std::optional<std::int64_t>(1)));
  EXPECT_EQ(view.players[1].timeouts, 1);
  EXPECT_EQ(view.turn_time_left, 4500ms);
  EXPECT_EQ(*record.save(), text);

  for (const Rules& rules : {Rules{.lives = 1},
                             {.life_lost_on = LifeLostOn::slip},
                             {.turn_limit = 1},
                             {.turn_time = 1s}}) {
    const std::string saved = *Record::start(record.board(), rules).value().save();
    EXPECT_TRUE(saved.starts_with("libmatch record 3"));
    EXPECT_EQ(Record::load(saved).value().rules(), rules);
  }
  EXPECT_EQ(Record::load(replaced(text, "lives 2", "lives 0")).error().message,
            "Line 11: A player needs at least 1 life.");
}

TEST(Record, ResamplesEachUnseenArrangementEquallyWhereverTheCardsWere) {
  Record record = *Record::start(board_of("ABCABC"), {.peek_allowed = true});
  Record other = *Record::start(board_of("ABBCCA"), {.peek_allowed = true});
  for (Record* each : {&record, &other}) play(*each, {pick(0), Action::peek(), pick(1)}, 1s);
  std::map<std::vector<Face>, int> counts;
  for (std::uint64_t seed = 0; seed < 2400; ++seed) {
    const Record twin = record.resampled(Seed{seed});
    ASSERT_EQ(twin, other.resampled(Seed{seed}));
    ++counts[twin.board().faces()];
  }
  ASSERT_EQ(counts.size(), 12U);
  for (const auto& [faces, count] : counts) EXPECT_NEAR(count, 200, 55);  // 4 standard deviations
}

TEST(Record, ResampledHasNoSeedAndDoesNotGiveItsOwnSeedsBoardAway) {
  const Board board = *Board::deal(4, 4, Seed{42});
  const Board twin = Record::start(board).value().resampled(Seed{42}).board();
  EXPECT_EQ(twin.seed(), std::nullopt);
  EXPECT_NE(twin.faces(), board.faces());
  const Record previewed = *Record::start(board, {.preview = Reveal::timed(1s)});
  EXPECT_EQ(previewed.resampled(Seed{1}).board().faces(), board.faces());
}

TEST(Record, ReplaysActionByAction) {
  const Record record = *Record::load(version_1());
  Game game = record.opening();
  for (const auto& [action, time] : record.moves()) play(game, {action}, time);
  game.advance(record.game().now());
  EXPECT_EQ(game, record.game());
}

TEST(Record, KeepsAnyBytesInNotes) {
  Record record = *Record::start(board_of("AA"));
  std::string bytes;
  for (int byte = 0; byte < 256; ++byte) bytes += static_cast<char>(byte);
  record.notes() = {{bytes, bytes}, {"", ""}, {"end", "\nend\n"}};
  EXPECT_EQ(*Record::load(*record.save()), record);
}

TEST(Record, LoadsTheSameAfterAnEditorHasSavedIt) {
  const std::string text = version_1();
  for (const std::string& form : {replaced(text, "\n", "\r\n"), replaced(text, "\n", "\r"),
                                  "\xef\xbb\xbf" + text, replaced("\n" + text, "\n", "\n \n"),
                                  replaced(text, "\n", " \t\n"), text.substr(0, text.size() - 1)}) {
    EXPECT_EQ(*Record::load(form), *Record::load(text));
  }
}

TEST(Record, RefusesAFileCutShortAnywhere) {
  const std::string text = version_1();
  for (std::size_t size = 0; size < text.size() - 1; ++size) {
    const auto cut = Record::load(text.substr(0, size));
    ASSERT_EQ(code(cut), ErrorCode::bad_record) << size;
    EXPECT_TRUE(cut.error().message.starts_with("Line "));
    if (size > text.find('\n')) {
      EXPECT_NE(cut.error().message.find("cut short"), std::string::npos) << cut.error().message;
    }
  }
}

TEST(Record, NamesTheLineAndTheCauseOfAFault) {
  const std::vector<std::array<const char*, 3>> faults{
      {"libmatch record", "P6", "Line 1: This is not a libmatch record"},
      {"record 1", "record 0", "Line 1: There is no format version 0."},
      {"players 3", "players 9", "Line 3: A game takes 1 to 8 players."},
      {"players 3", "players 3 4", "Line 3: The line has extra text"},
      {"allowed yes", "allowed maybe", "Line 5: Expected one of 'no' 'yes'."},
      {"row 1 1 2 4", "row 1 1 2", "Line 12: Expected a row of 4 faces."},
      {"row 1 1 2 4", "row 1 1 2 256", "Line 12: Expected a face"},
      {"row 1 1 2 4", "row 1 1 2 7", "Line 14: The board above is impossible."},
      {"seed 42", "seed 43", "Line 14: Expected the seed that deals"},
      {"\"name\"", "\"app\"", "Line 16: An earlier note has the same key."},
      {"\\x0a", "\\n", "Line 16: A backslash must"},
      {"by 1", "by 2", "Line 18: The move is impossible. It is another player's turn."},
      {"pick 3", "pick 1", "Line 20: The move is impossible. That card is already matched."},
      {"pick 3", "pick 0", "Line 20: The move is impossible. That position is off the board."},
      {"at 5 ", "at 3 ", "Line 21: Expected a time no earlier"},
      {"at 9 ", "at 900 ", "Line 24: The move is impossible. The time is up."},
      {"end\n", "end\nend\n", "Line 28: There is text after the end mark."},
  };
  for (const auto& [from, to, message] : faults) {
    const std::string text = replaced(version_1(), from, to);
    const auto loaded = Record::load(text);
    ASSERT_EQ(code(loaded), ErrorCode::bad_record) << to;
    EXPECT_EQ(Record::load(replaced(text, "\n", "\r\n")).error(), loaded.error());
    EXPECT_TRUE(loaded.error().message.starts_with(message)) << loaded.error().message;
  }
  EXPECT_EQ(code(Record::load(replaced(version_1(), "record 1", "record 6"))),
            ErrorCode::newer_record);
}

TEST(Record, LoadsAndSavesUpToItsLimitAndNoFurther) {
  std::string text = version_1();
  text.resize(max_record_bytes, ' ');
  EXPECT_TRUE(Record::load(text));
  EXPECT_EQ(code(Record::load(text + ' ')), ErrorCode::record_too_large);

  Record record = *Record::load(version_1());
  record.notes()["large"].assign(max_record_bytes / 4, '\n');
  EXPECT_EQ(code(record.save()), ErrorCode::record_too_large);
}

}  // namespace
}  // namespace test
