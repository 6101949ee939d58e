#include <gtest/gtest.h>

#include "common/terminal/keys.hpp"
#include "common/terminal/script.hpp"

namespace test {
namespace {

using namespace std::string_view_literals;
using Press = app::Input::Kind;

TEST(Decoding, LinesAreWholeHoweverTheBytesArrive) {
  for (const std::string_view bytes :
       {"a\r\n𝄞\rb"sv, "\xff\xfe\x61\0\r\0\n\0\x34\xd8\x1e\xdd\r\0b\0"sv,
        "\xfe\xff\0a\0\r\0\n\xd8\x34\xdd\x1e\0\r\0b"sv}) {
    app::LineReader reader;
    std::string lines;
    for (std::size_t at = 0; at < bytes.size(); ++at) {
      reader.feed(bytes.substr(at, 1));
      while (const auto line = reader.next(at + 1 == bytes.size())) lines += line->text + '/';
    }
    EXPECT_EQ(lines, "a/𝄞/b/");
  }
}

TEST(Decoding, HalfASurrogatePairSpoilsOnlyItself) {
  EXPECT_EQ(app::Utf8Converter().convert("\xff\xfe\x34\xd8\n\0\x1e\xdd!\0"sv),
            "\ufeff\ufffd\n\ufffd!");
}

TEST(Decoding, OnlyAPressOfTheLeftButtonIsAClickInEitherFormOfReport) {
  app::KeyReader reader;
  reader.feed(
      "\x1b[<0;230;7M\x1b[M \xe9'\x1b[<0;230;7m\x1b[<64;1;1M\x1b[<2;1;1M\x1b[M#!!\x1b[<0;0;0M");
  for (const std::size_t column : {229U, 200U}) {
    const app::Input input = reader.next(false).value();
    EXPECT_TRUE(input.kind == Press::click && input.point.column == column && input.point.row == 6);
  }
  for (int other = 0; other < 5; ++other) EXPECT_EQ(reader.next(false).value().kind, Press::tick);
  EXPECT_FALSE(reader.has_part_of_key());
}

}  // namespace
}  // namespace test
