#include "core/files.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "core/error.hpp"

namespace ochi {
namespace {

namespace fs = std::filesystem;
using File = std::unique_ptr<std::FILE, decltype([](std::FILE* file) { std::fclose(file); })>;

std::error_code last_error() { return {errno, std::generic_category()}; }

[[noreturn]] void fail(std::string_view verb, const fs::path& path, std::error_code cause) {
  throw Error(fmt::format("cannot {} {}: {}", verb, path.string(), cause.message()));
}

/// A finished copy of the bytes beside their destination, removed unless it is renamed. A browser stores a file only
/// when it is renamed, and passes over names that end in .tmp.
class Draft {
 public:
  explicit Draft(const fs::path& destination) : path_(fmt::format("{}.{}.tmp", destination.string(), getpid())) {}
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() { std::remove(path_.c_str()); }

  const fs::path& write(std::string_view bytes, const fs::path& destination) const {
    const File file(std::fopen(path_.c_str(), "wb"));
    if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
        std::fflush(file.get()) != 0 || fsync(fileno(file.get())) != 0) {
      fail("write", destination, last_error());
    }
    return path_;
  }

 private:
  fs::path path_;
};

}  // namespace

void rename_file(const fs::path& from, const fs::path& to) {
  if (std::rename(from.c_str(), to.c_str()) != 0) fail("write", to, last_error());
}

std::string read_file(const fs::path& path, std::size_t most_bytes) {
  const File file(std::fopen(path.c_str(), "rb"));
  if (!file) fail("read", path, last_error());
  std::string bytes;
  std::array<char, 1 << 14> chunk{};
  while (std::feof(file.get()) == 0) {
    const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file.get());
    if (std::ferror(file.get()) != 0) fail("read", path, last_error());
    bytes.append(chunk.data(), count);
    if (bytes.size() > most_bytes) {
      throw Error(fmt::format("{} is larger than the limit of {} KiB", path.string(), most_bytes / 1024));
    }
  }
  return bytes;
}

void write_file_atomically(const fs::path& path, std::string_view bytes) {
  const Draft draft(path);
  rename_file(draft.write(bytes, path), path);
}

fs::path write_new_file(const fs::path& wanted, std::string_view bytes) {
  const Draft draft(wanted);
  return move_to_free_name(draft.write(bytes, wanted), wanted);
}

fs::path move_to_free_name(const fs::path& from, const fs::path& wanted) {
  for (int number = 1;; ++number) {
    fs::path name = wanted;
    if (number > 1) {
      name.replace_filename(fmt::format("{}-{}{}", wanted.stem().string(), number, wanted.extension().string()));
    }
    // Creating the name first claims it against another running copy of the program.
    if (File(std::fopen(name.c_str(), "wx"))) {
      if (std::rename(from.c_str(), name.c_str()) == 0) return name;
      const std::error_code cause = last_error();
      std::remove(name.c_str());
      fail("write", name, cause);
    }
    if (errno != EEXIST) fail("write", name, last_error());
  }
}

void create_folder(const fs::path& path) {
  std::error_code cause;
  fs::create_directories(path, cause);
  if (cause) fail("create the folder", path, cause);
}

}  // namespace ochi
