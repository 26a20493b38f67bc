#include "players/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <thread>
#include <utility>

#include "core/error.hpp"

namespace ochi {
namespace {

using namespace std::chrono_literals;

/// The programs that are running, where a signal handler can reach them. Zero is a free place.
std::array<std::atomic<pid_t>, 2048> running;

void replace_running(pid_t from, pid_t to) {
  for (auto& place : running) {
    if (pid_t expected = from; place.compare_exchange_strong(expected, to)) return;
  }
}

[[noreturn]] void fail_to_start(int cause) {
  throw Error(fmt::format("cannot start a program: {}", std::generic_category().message(cause)));
}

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

Process::Pipe::Pipe() {
  if (pipe2(ends_.data(), O_CLOEXEC) != 0) fail_to_start(errno);
}

Process::Pipe::~Pipe() {
  close(reading);
  close(writing);
}

void Process::Pipe::close(End end) {
  if (ends_[end] >= 0) ::close(std::exchange(ends_[end], -1));
}

void Process::end_all_on_interrupt() {
  for (const int interrupt : {SIGINT, SIGTERM, SIGHUP}) {
    const auto before = std::signal(interrupt, [](int number) {
      for (const auto& place : running) {
        if (const pid_t id = place; id != 0) kill(-id, SIGKILL);
      }
      std::signal(number, SIG_DFL);
      std::raise(number);
    });
    if (before == SIG_IGN) std::signal(interrupt, SIG_IGN);
  }
}

Process::Process(const std::string& command) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input_[Pipe::reading], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output_[Pipe::writing], STDOUT_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  std::array<std::string, 3> words{"sh", "-c", command};
  const std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(), nullptr};
  const int failure = posix_spawn(&id_, "/bin/sh", &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (failure != 0) fail_to_start(failure);
  replace_running(0, id_);
  output_.close(Pipe::writing);
  fcntl(input_[Pipe::writing], F_SETFL, O_NONBLOCK);
}

Process::~Process() {
  input_.close(Pipe::writing);
  wait_for_end(id_);
  kill(-id_, SIGKILL);
  replace_running(id_, 0);
  waitpid(id_, nullptr, 0);
}

void Process::send(const std::string& line) {
  constexpr std::size_t most_unread = std::size_t{16} << 20;
  if (unsent_.size() > most_unread) throw Error("it answers without reading its input");
  unsent_ += line + '\n';
  write_some();
}

void Process::write_some() {
  unsent_.erase(0, std::max<ssize_t>(write(input_[Pipe::writing], unsent_.data(), unsent_.size()), 0));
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
    std::array<pollfd, 2> watch{{{output_[Pipe::reading], POLLIN, 0}, {input_[Pipe::writing], POLLOUT, 0}}};
    if (poll(watch.data(), unsent_.empty() ? 1 : 2, static_cast<int>(std::max(left, 0ms).count())) <= 0) {
      return std::nullopt;
    }
    if (watch[1].revents != 0) write_some();
    if (watch[0].revents != 0) {
      std::array<char, 4096> chunk{};
      const ssize_t count = read(watch[0].fd, chunk.data(), chunk.size());
      if (count <= 0) report_end();
      received_.append(chunk.data(), count);
    }
  }
}

void Process::report_end() const {
  const std::optional<siginfo_t> end = wait_for_end(id_);
  if (!end) throw Error("it closed its output");
  if (end->si_code != CLD_EXITED) throw Error(fmt::format("it was killed by signal {}", end->si_status));
  throw Error(fmt::format("it exited with status {}", end->si_status));
}

}  // namespace ochi
