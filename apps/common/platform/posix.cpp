#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <optional>

#include "platform.hpp"

namespace app::platform {
namespace {

constexpr std::size_t chunk_size = 16384;

volatile std::sig_atomic_t stop_signal = 0;
std::array<int, 2> signal_pipe{-1, -1};  // carries each signal's number to `wait`
std::optional<termios> original_terminal;

std::error_code last_error() { return {errno, std::generic_category()}; }

extern "C" void on_signal(int number) {
  const int saved_errno = errno;
  if (number != SIGWINCH && number != SIGTSTP && number != SIGCONT) stop_signal = number;
  const auto byte = static_cast<char>(number);
  [[maybe_unused]] const auto written = write(signal_pipe[1], &byte, 1);
  errno = saved_errno;
}

void handle(int number, void (*handler)(int)) {
  struct sigaction action {};
  action.sa_handler = handler;  // no SA_RESTART: a blocked write must notice a stop request
  sigaction(number, &action, nullptr);
}

/// An open file that closes itself.
class File {
 public:
  explicit File(int descriptor) : descriptor_(descriptor) {}
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File() {
    if (descriptor_ >= 0) close(descriptor_);
  }

  explicit operator bool() const { return descriptor_ >= 0; }
  int operator*() const { return descriptor_; }

 private:
  int descriptor_;
};

std::error_code write_and_sync(const File& file, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(*file, text.data(), text.size());
    if (written < 0 && errno != EINTR) return last_error();
    if (written > 0) text.remove_prefix(static_cast<std::size_t>(written));
  }
  const bool synced = fsync(*file) == 0 || errno == EINVAL;  // devices and pipes cannot sync
  return synced ? std::error_code{} : last_error();
}

std::string folder_of(const std::string& path) {
  const std::size_t slash = path.rfind('/');
  return slash == std::string::npos ? "./" : path.substr(0, slash + 1);
}

/// A pattern for `mkstemp` on the same file system as `path`.
std::string temporary_beside(const std::string& path) { return folder_of(path) + ".match-XXXXXX"; }

/// The permissions that the file has, or that a new one would get.
mode_t permissions_for(const std::string& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) == 0) return status.st_mode & 0777;
  const mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

std::error_code move_into_place(const std::string& from, const std::string& to,
                                IfExists if_exists) {
  if (if_exists == IfExists::fail) {
    // Unlike a rename, a link never replaces. Not every file system has links.
    if (link(from.c_str(), to.c_str()) == 0) return {};
    if (exists(to)) return std::make_error_code(std::errc::file_exists);
  }
  return rename(from.c_str(), to.c_str()) == 0 ? std::error_code{} : last_error();
}

Wake read_input(std::string& input) {
  std::array<char, chunk_size> chunk;
  const ssize_t count = read(STDIN_FILENO, chunk.data(), chunk.size());
  if (count > 0) {
    input.append(chunk.data(), static_cast<std::size_t>(count));
    return Wake::input;
  }
  if (count == 0 || errno == EIO) return Wake::end_of_input;  // EIO: the terminal has gone
  return errno == EINTR || errno == EAGAIN ? Wake::nothing : Wake::input_failed;
}

}  // namespace

std::vector<std::string> arguments(int argc, char** argv) { return {argv, argv + argc}; }

std::string quote_argument(std::string_view argument) {
  std::string quoted = "'";
  for (const char c : argument) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return quoted + "'";
}

void start() {
  // A closed standard stream would be taken by the next file opened. Read-only, it gives the end of
  // input, and fails as an output.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  }
  if (pipe(signal_pipe.data()) != 0) throw std::system_error(last_error(), "cannot make a pipe");
  for (const int end : signal_pipe) fcntl(end, F_SETFL, O_NONBLOCK);
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH}) {
    struct sigaction inherited {};
    sigaction(number, nullptr, &inherited);
    if (inherited.sa_handler != SIG_IGN) handle(number, on_signal);  // respects nohup
  }
  // Both then show as a failed write.
  handle(SIGPIPE, SIG_IGN);
  handle(SIGXFSZ, SIG_IGN);
}

bool stop_requested() { return stop_signal != 0; }

void obey_stop_request() {
  if (!stop_requested()) return;
  handle(stop_signal, SIG_DFL);
  raise(stop_signal);
}

void suspend() {
  handle(SIGTSTP, SIG_DFL);
  raise(SIGTSTP);
  handle(SIGTSTP, on_signal);
}

bool input_is_terminal() { return isatty(STDIN_FILENO) != 0; }
bool output_is_terminal() { return isatty(STDOUT_FILENO) != 0; }

bool output_takes_escapes() {
  const char* const term = std::getenv("TERM");
  return output_is_terminal() && (term == nullptr || std::string_view(term) != "dumb");
}

Size terminal_size() {
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
    return {};
  return {.columns = size.ws_col, .rows = size.ws_row};
}

bool take_keyboard() {
  // A background job stops here until it is in front, and so never reads the shell's own settings.
  termios original{};
  if (tcdrain(STDIN_FILENO) != 0 && stop_requested()) return false;
  if (tcgetattr(STDIN_FILENO, &original) != 0) return false;
  original = original_terminal.value_or(original);
  termios keys = original;
  keys.c_lflag &= ~tcflag_t{ICANON | ECHO | ECHONL | IEXTEN};
  keys.c_iflag &= ~tcflag_t{ICRNL};  // so that a pasted CRLF can count as one Enter
  keys.c_cc[VMIN] = 1;
  keys.c_cc[VTIME] = 0;
  if (tcsetattr(STDIN_FILENO, TCSANOW, &keys) == 0) original_terminal = original;
  return (original.c_lflag & ECHO) != 0;
}

void release_keyboard() {
  if (!original_terminal) return;
  tcflush(STDIN_FILENO, TCIFLUSH);
  tcsetattr(STDIN_FILENO, TCSANOW, &*original_terminal);
  original_terminal.reset();
}

Wake wait(std::chrono::microseconds timeout, std::string* input) {
  using std::chrono::milliseconds;
  const auto capped = std::min<std::chrono::microseconds>(timeout, milliseconds{INT_MAX});
  std::array<pollfd, 3> watched{{{signal_pipe[0], POLLIN, 0},
                                 {STDOUT_FILENO, 0, 0},
                                 {input != nullptr ? STDIN_FILENO : -1, POLLIN, 0}}};
  poll(watched.data(), watched.size(),
       static_cast<int>(std::chrono::ceil<milliseconds>(capped).count()));
  if (char number = 0; read(signal_pipe[0], &number, 1) == 1) {
    if (number == SIGTSTP) return Wake::suspend;
    return stop_requested() ? Wake::nothing : Wake::redraw;
  }
  if ((watched[1].revents & (POLLERR | POLLHUP)) != 0) return Wake::output_closed;
  return input != nullptr && watched[2].revents != 0 ? read_input(*input) : Wake::nothing;
}

std::error_code write_output(std::string_view text) {
  constexpr int poll_ms = 200;
  while (!text.empty()) {
    // Never blocks for long, so that a reader who has stalled cannot hold off a stop request.
    pollfd output{STDOUT_FILENO, POLLOUT, 0};
    const int ready = poll(&output, 1, poll_ms);
    if (ready == 0 && stop_requested()) return std::make_error_code(std::errc::interrupted);
    if (ready <= 0) continue;
    const ssize_t written =
        write(STDOUT_FILENO, text.data(), std::min<std::size_t>(text.size(), PIPE_BUF));
    if (written < 0 && errno != EINTR && errno != EAGAIN) return last_error();
    if (written > 0) text.remove_prefix(static_cast<std::size_t>(written));
  }
  return {};
}

std::error_code read_file(const std::string& path, std::size_t limit, std::string& text) {
  const File file(open(path.c_str(), O_RDONLY | O_NONBLOCK));
  struct stat status {};
  if (!file || fstat(*file, &status) != 0) return last_error();
  if (S_ISDIR(status.st_mode)) return std::make_error_code(std::errc::is_a_directory);
  if (!S_ISREG(status.st_mode)) return std::make_error_code(std::errc::not_supported);
  std::array<char, chunk_size> chunk;
  while (text.size() < limit) {
    const ssize_t count = read(*file, chunk.data(), std::min(chunk.size(), limit - text.size()));
    if (count == 0) break;
    if (count < 0 && errno != EINTR) return last_error();
    if (count > 0) text.append(chunk.data(), static_cast<std::size_t>(count));
  }
  return {};
}

bool exists(const std::string& path) {
  struct stat status {};
  return lstat(path.c_str(), &status) == 0;
}

std::error_code write_file(const std::string& path, std::string_view text, IfExists if_exists) {
  std::error_code error;
  std::string target = std::filesystem::canonical(path, error).string();  // keeps a link a link
  if (error) target = path;
  std::string temporary = temporary_beside(target);
  const File file(mkstemp(temporary.data()));
  if (!file) return last_error();
  fchmod(*file, permissions_for(target));
  error = write_and_sync(file, text);
  if (!error) error = move_into_place(temporary, target, if_exists);
  unlink(temporary.c_str());
  if (const File folder(open(folder_of(target).c_str(), O_RDONLY)); folder) fsync(*folder);
  return error;
}

std::error_code check_appendable(const std::string& path) {
  if (File(open(path.c_str(), O_RDWR | O_APPEND | O_NOCTTY))) return {};
  if (errno != ENOENT) return last_error();
  std::error_code not_a_link;
  const auto linked = std::filesystem::read_symlink(path, not_a_link);
  std::string probe = temporary_beside(not_a_link ? path : (folder_of(path) / linked).string());
  if (!File(mkstemp(probe.data()))) return last_error();
  unlink(probe.c_str());
  return {};
}

std::error_code append_line(const std::string& path, std::string_view line) {
  const File file(open(path.c_str(), O_RDWR | O_APPEND | O_CREAT | O_NOCTTY, 0666));
  if (!file) return last_error();
  while (flock(*file, LOCK_EX) != 0 && errno == EINTR) {
  }
  const off_t size = lseek(*file, 0, SEEK_END);
  char last = '\n';
  if (size > 0 && pread(*file, &last, 1, size - 1) < 0) return last_error();
  const auto error = write_and_sync(file, (last == '\n' ? "" : "\n") + std::string(line) + '\n');
  if (error && size >= 0) {
    [[maybe_unused]] const int undone = ftruncate(*file, size);  // leaves no half line
  }
  return error;
}

}  // namespace app::platform
