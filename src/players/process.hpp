#pragma once

#include <sys/types.h>

#include <array>
#include <chrono>
#include <cstdint>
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

  /// Makes an interrupt end every Process, and then this program as usual.
  static void end_all_on_interrupt();

  void send(const std::string& line);
  /// Waits no longer than `patience`. Throws an Error if the program has ended or writes too long a line.
  std::optional<std::string> receive(std::chrono::milliseconds patience);

 private:
  class Pipe {
   public:
    enum End : std::uint8_t { reading, writing };

    Pipe();
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe();

    int operator[](End end) const { return ends_[end]; }
    void close(End end);

   private:
    std::array<int, 2> ends_{};
  };

  /// As much as the pipe takes without waiting.
  void write_some();
  [[noreturn]] void report_end() const;

  /// Both ends of this one stay open here, so that writing to a dead program raises no SIGPIPE.
  Pipe input_;
  Pipe output_;
  pid_t id_ = 0;
  std::string unsent_;
  std::string received_;
};

}  // namespace ochi
