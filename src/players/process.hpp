#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <string>

namespace ochi {

/// Someone's program, run by the shell, that answers lines with lines. It and its children end with this object.
class Process {
 public:
  static constexpr std::size_t longest_line = std::size_t{64} << 10;

  explicit Process(const std::string& command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  void send(const std::string& line);
  /// Waits no longer than `patience`. Throws an Error if the program has ended or writes too long a line.
  std::optional<std::string> receive(std::chrono::milliseconds patience);

 private:
  [[noreturn]] void report_end() const;

  pid_t id_ = 0;
  int socket_ = -1;
  std::string unsent_;
  std::string received_;
};

}  // namespace ochi
