#pragma once

#include <fstream>
#include <string>

#include "core/json.hpp"

namespace ochi::cli {

/// JSON lines from a file or standard input. Blank lines are passed over.
class LineReader {
 public:
  static constexpr std::size_t longest_line = std::size_t{1} << 20;

  /// An empty name or `-` is standard input.
  explicit LineReader(const std::string& file);

  /// Moves to the next line. False at the end.
  bool next();
  /// Throws an Error for a line that is too long or is not JSON.
  JsonReader json() const;
  /// From 1.
  std::int64_t number() const { return number_; }
  /// Whether `next` may have to wait for its writer.
  bool is_drained() const { return input_->rdbuf()->in_avail() <= 0; }

 private:
  std::string name_;
  std::ifstream file_;
  std::istream* input_;
  std::string buffer_;
  std::string_view line_;
  bool is_too_long_ = false;
  std::int64_t number_ = 0;
};

}  // namespace ochi::cli
