// Runs the built programs as a script would, in a folder of their own.
#pragma once

#include <string>

namespace test {

struct Finished {
  int status = 0;  ///< As a shell reports it.
  std::string out;
  std::string err;
};

class Sandbox {
 public:
  Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  /// Runs a bash command line, with the programs on its path and this on its standard input.
  // NOLINTNEXTLINE(modernize-use-nodiscard): some commands are run only for what they do.
  Finished run(const std::string& command, const std::string& input = {}) const;
  /// Turns this process into that command line. For use after a fork.
  [[noreturn]] void become(const std::string& command) const;

  [[nodiscard]] std::string read(const std::string& name) const;
  void write(const std::string& name, const std::string& text) const;
  /// Every file's name, hidden ones too, each on a line.
  [[nodiscard]] std::string list() const { return run("ls -A").out; }

 private:
  std::string root_;
};

/// How many times `part` occurs.
std::size_t count(const std::string& text, const std::string& part);

}  // namespace test

#define EXPECT_HAS(text, part) EXPECT_PRED_FORMAT2(testing::IsSubstring, std::string(part), text)
#define EXPECT_LACKS(text, part) \
  EXPECT_PRED_FORMAT2(testing::IsNotSubstring, std::string(part), text)
