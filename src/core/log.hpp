#pragma once

#include <cstdio>
#include <string>

namespace ochi {

/// To standard error. Unlike `fmt::print` it does not throw where that is a file on a full disk.
inline void log_line(const std::string& line) { std::fprintf(stderr, "%s\n", line.c_str()); }

}  // namespace ochi
