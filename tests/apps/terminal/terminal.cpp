#include "terminal.hpp"

#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <stdexcept>

#include "support/files.hpp"

namespace test {
namespace {

constexpr std::chrono::seconds patience{30};

winsize size_of(int columns, int rows) {
  return {static_cast<unsigned short>(rows), static_cast<unsigned short>(columns), 0, 0};
}

}  // namespace

Terminal::Terminal(const Sandbox& sandbox, const std::string& command, int columns, int rows)
    : emulator_(vterm_new(rows, columns)) {
  static const VTermScreenCallbacks callbacks = [] {
    VTermScreenCallbacks all{};
    all.settermprop = [](VTermProp property, VTermValue* value, void* user) {
      auto& self = *static_cast<Terminal*>(user);
      if (property == VTERM_PROP_ALTSCREEN) self.alternate_screen_ = value->boolean != 0;
      if (property == VTERM_PROP_CURSORVISIBLE) self.cursor_visible_ = value->boolean != 0;
      if (property == VTERM_PROP_MOUSE) self.reports_mouse_ = value->number != 0;
      return 1;
    };
    return all;
  }();
  vterm_set_utf8(emulator_, 1);
  VTermScreen* const screen = vterm_obtain_screen(emulator_);
  vterm_screen_enable_altscreen(screen, 1);
  vterm_screen_set_callbacks(screen, &callbacks, this);
  vterm_screen_reset(screen, 1);

  const winsize size = size_of(columns, rows);
  child_ = forkpty(&master_, nullptr, nullptr, &size);
  if (child_ == 0) sandbox.become(command);
  if (child_ < 0) throw std::runtime_error("cannot open a pseudo-terminal");
}

Terminal::~Terminal() {
  if (child_ > 0) {
    kill(-child_, SIGKILL);
    waitpid(child_, nullptr, 0);
  }
  close(master_);
  vterm_free(emulator_);
}

void Terminal::type(const std::string& keys) const {
  if (write(master_, keys.data(), keys.size()) < 0) throw std::runtime_error("cannot type");
}

void Terminal::click(const std::string& text, int from_row) {
  std::istringstream lines(screen());
  int row = 0;
  for (std::string line; std::getline(lines, line); ++row) {
    const std::size_t start = line.find(text);
    if (row < from_row || start == std::string::npos) continue;
    const std::string before = line.substr(0, start + text.size() / 2);
    const auto column =
        std::count_if(before.begin(), before.end(), [](char c) { return (c & 0xc0) != 0x80; });
    // The emulator words the report, in whichever form the program has asked for.
    vterm_mouse_move(emulator_, row, static_cast<int>(column), VTERM_MOD_NONE);
    for (const bool pressed : {true, false})
      vterm_mouse_button(emulator_, 1, pressed, VTERM_MOD_NONE);
    std::string report(64, ' ');
    report.resize(vterm_output_read(emulator_, report.data(), report.size()));
    return type(report);
  }
  throw std::runtime_error("no '" + text + "' to click in:\n" + screen());
}

void Terminal::lose_alternate_screen() { has_alternate_screen_ = false; }

void Terminal::signal(int number) const { kill(child_, number); }

void Terminal::resize(int columns, int rows) {
  vterm_set_size(emulator_, rows, columns);
  const winsize size = size_of(columns, rows);
  ioctl(master_, TIOCSWINSZ, &size);
}

bool Terminal::read_some() {
  pollfd master{master_, POLLIN, 0};
  if (poll(&master, 1, 50) <= 0) return true;
  std::array<char, 16384> bytes{};
  const ssize_t count = read(master_, bytes.data(), bytes.size());
  if (count <= 0) return false;
  output_.append(bytes.data(), static_cast<std::size_t>(count));
  std::string shown(bytes.data(), static_cast<std::size_t>(count));
  if (!has_alternate_screen_ && test::count(shown, "?1049") > 0)
    shown = replaced(shown, "?1049", "?9999");
  vterm_input_write(emulator_, shown.data(), shown.size());
  return true;
}

void Terminal::await(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  for (bool open = true; !condition(); open = read_some()) {
    if (!open || std::chrono::steady_clock::now() > deadline) {
      throw std::runtime_error("waited in vain; the screen shows:\n" + screen());
    }
  }
}

void Terminal::await(const std::string& text) {
  try {
    await([&] { return shows(text); });
  } catch (const std::runtime_error& error) {
    throw std::runtime_error("For '" + text + "', " + error.what());
  }
}

void Terminal::await_tick() {
  const std::string status = screen().substr(0, screen().find('\n'));
  await([&] { return !shows(status); });
}

void Terminal::answer(const std::string& keys, const std::string& text) {
  type(keys);
  await(text);
}

int Terminal::await_exit() {
  await([this] { return !read_some(); });
  int status = 0;
  waitpid(child_, &status, 0);
  child_ = -1;
  return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

std::string Terminal::screen() const {
  int rows = 0;
  int columns = 0;
  vterm_get_size(emulator_, &rows, &columns);
  std::string text;
  for (int row = 0; row < rows; ++row) {
    std::string line(static_cast<std::size_t>(columns) * 4, ' ');
    line.resize(vterm_screen_get_text(vterm_obtain_screen(emulator_), line.data(), line.size(),
                                      {row, row + 1, 0, columns}));
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

bool Terminal::shows(const std::string& text) const { return count(screen(), text) > 0; }

bool Terminal::restored() const {
  termios settings{};
  constexpr tcflag_t cooked = ECHO | ICANON;
  return tcgetattr(master_, &settings) == 0 && (settings.c_lflag & cooked) == cooked &&
         (settings.c_iflag & ICRNL) != 0 && settings.c_cc[VSUSP] != _POSIX_VDISABLE &&
         !alternate_screen_ && cursor_visible_ && !reports_mouse_;
}

long Terminal::sleeps() const {
  const std::string status = read_file("/proc/" + std::to_string(child_) + "/status");
  const std::string label = "\nvoluntary_ctxt_switches:";
  return std::stol(status.substr(status.find(label) + label.size()));
}

}  // namespace test
