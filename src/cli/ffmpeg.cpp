#include "cli/ffmpeg.h"

#include <fmt/core.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <utility>

#include "base/error.h"

namespace grotto::cli {
namespace {

constexpr size_t longest_log_shown = 2000;

[[noreturn]] void cannot_start(int cause) {
  if (cause == ENOENT) {
    throw Error(
        "video needs ffmpeg, which is not on the PATH: install it (apt install ffmpeg), or write .png");
  }
  throw Error("cannot start ffmpeg: " + std::generic_category().message(cause));
}

}  // namespace

Ffmpeg::Ffmpeg(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"ffmpeg", "-loglevel", "error", "-nostdin", "-y"});
  std::vector<char*> pointers(arguments.size() + 1);
  for (size_t i = 0; i < arguments.size(); ++i) pointers[i] = arguments[i].data();

  // Unlike a pipe, a socket can report that ffmpeg has gone without raising SIGPIPE.
  std::array<int, 2> ends{};
  if (!log_ || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot start ffmpeg");
  }
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(log_.get()), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(log_.get()), STDERR_FILENO);
  const int failure = posix_spawnp(&process_, pointers[0], &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[0]);
  input_ = ends[1];
  if (failure == 0) return;
  close(input_);
  cannot_start(failure);
}

Ffmpeg::~Ffmpeg() {
  if (process_ == 0) return;
  close(input_);
  kill(process_, SIGKILL);
  waitpid(process_, nullptr, 0);
}

void Ffmpeg::write(std::span<const uint8_t> bytes) {
  while (!bytes.empty()) {
    const ssize_t sent = send(input_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (sent < 0) {
      finish();
      throw Error("ffmpeg stopped before the last frame");
    }
    bytes = bytes.subspan(sent);
  }
}

void Ffmpeg::finish() {
  if (process_ == 0) return;
  close(std::exchange(input_, -1));
  int status = 0;
  waitpid(std::exchange(process_, 0), &status, 0);
  std::string said(longest_log_shown, '\0');
  std::rewind(log_.get());
  said.resize(std::fread(said.data(), 1, said.size(), log_.get()));
  said.erase(said.find_last_not_of('\n') + 1);
  if (status == 0) return;
  const std::string ending = WIFSIGNALED(status) ? fmt::format("signal {}", WTERMSIG(status))
                                                 : fmt::format("exit status {}", WEXITSTATUS(status));
  throw Error(fmt::format("ffmpeg failed ({}){}{}", ending, said.empty() ? "" : ": ", said));
}

}  // namespace grotto::cli
