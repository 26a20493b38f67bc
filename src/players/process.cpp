#include "players/process.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <thread>

#include "core/error.hpp"

namespace ochi {
namespace {

using namespace std::chrono_literals;

/// How the program ended, if it does so within a moment. It stays a zombie, so that its id is not reused.
std::optional<siginfo_t> wait_for_end(pid_t id) {
  for (int attempt = 0; attempt < 50; ++attempt) {
    siginfo_t info{};
    if (waitid(P_PID, id, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid == id) return info;
    std::this_thread::sleep_for(2ms);
  }
  return std::nullopt;
}

}  // namespace

Process::Process(const std::string& command) {
  // A socket, unlike a pipe, can be written to without the risk of SIGPIPE.
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw Error(fmt::format("cannot start a program: {}", std::generic_category().message(errno)));
  }
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  std::array<std::string, 3> words{"sh", "-c", command};
  const std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(), nullptr};
  const int failure = posix_spawn(&id_, "/bin/sh", &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  socket_ = ends[0];
  if (failure != 0) {
    close(socket_);
    throw Error(fmt::format("cannot start a program: {}", std::generic_category().message(failure)));
  }
}

Process::~Process() {
  shutdown(socket_, SHUT_WR);
  wait_for_end(id_);
  kill(-id_, SIGKILL);
  waitpid(id_, nullptr, 0);
  close(socket_);
}

void Process::send(const std::string& line) {
  constexpr std::size_t most_unread = std::size_t{16} << 20;
  if (unsent_.size() > most_unread) throw Error("it answers without reading its input");
  unsent_ += line + '\n';
}

std::optional<std::string> Process::receive(std::chrono::milliseconds patience) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  while (true) {
    const std::size_t end = received_.find('\n');
    if (std::min(end, received_.size()) > longest_line) {
      throw Error(fmt::format("its answer is longer than {} KiB", longest_line >> 10));
    }
    if (end != std::string::npos) {
      std::string line = received_.substr(0, end);
      received_.erase(0, end + 1);
      return line;
    }

    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
    pollfd watch{socket_, static_cast<short>(POLLIN | (unsent_.empty() ? 0 : POLLOUT)), 0};
    if (poll(&watch, 1, static_cast<int>(std::max(left, 0ms).count())) <= 0) return std::nullopt;
    if ((watch.revents & ~POLLOUT) != 0) {
      std::array<char, 4096> chunk{};
      const ssize_t count = recv(socket_, chunk.data(), chunk.size(), MSG_DONTWAIT);
      if (count <= 0) report_end();
      received_.append(chunk.data(), count);
    } else {
      const ssize_t count = ::send(socket_, unsent_.data(), unsent_.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
      if (count < 0 && errno != EAGAIN) report_end();
      unsent_.erase(0, std::max<ssize_t>(count, 0));
    }
  }
}

void Process::report_end() const {
  const std::optional<siginfo_t> end = wait_for_end(id_);
  if (!end) throw Error("it closed its input or output");
  if (end->si_code != CLD_EXITED) throw Error(fmt::format("it was killed by signal {}", end->si_status));
  throw Error(fmt::format("it exited with status {}", end->si_status));
}

}  // namespace ochi
