#include "ochi/line_reader.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <iostream>
#include <limits>
#include <system_error>

#include "core/error.hpp"

namespace ochi::cli {
namespace {

[[noreturn]] void fail_to_read(const std::string& name) {
  throw Error(fmt::format("cannot read {}: {}", name, std::generic_category().message(errno)));
}

}  // namespace

LineReader::LineReader(const std::string& file) : name_(file), input_(&file_), buffer_(longest_line + 1, '\0') {
  if (file.empty() || file == "-") {
    std::ios::sync_with_stdio(false);
    name_ = "standard input";
    input_ = &std::cin;
  } else if (file_.open(file, std::ios::binary); !file_) {
    fail_to_read(name_);
  }
}

bool LineReader::next() {
  if (is_too_long_) {
    input_->clear();
    input_->ignore(std::numeric_limits<std::streamsize>::max(), '\n');
  }
  do {
    input_->getline(buffer_.data(), static_cast<std::streamsize>(buffer_.size()));
    if (input_->bad()) fail_to_read(name_);
    if (input_->gcount() == 0) return false;
    ++number_;
    is_too_long_ = input_->fail();
    line_ = std::string_view(buffer_).substr(0, input_->gcount() - (input_->good() ? 1 : 0));
    // A byte-order mark may start a line that is otherwise blank.
    if (line_.starts_with("\xEF\xBB\xBF")) line_.remove_prefix(3);
  } while (!is_too_long_ && line_.find_first_not_of(" \t\r") == std::string_view::npos);
  return true;
}

JsonReader LineReader::json() const {
  if (is_too_long_) throw Error(fmt::format("longer than the limit of {} KiB", longest_line >> 10));
  return JsonReader::parse(line_);
}

}  // namespace ochi::cli
