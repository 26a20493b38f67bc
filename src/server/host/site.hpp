#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace ochi::server {

/// The web game's files. They are read once, at the start, so no request ever reaches the file system, and a rebuild
/// cannot mix two versions.
class Site {
 public:
  struct File {
    std::string_view type;
    std::string bytes;
    /// Empty where the build has no `NAME.gz`.
    std::string gzipped;
    /// For the ETag header.
    std::string tag;
  };

  Site() = default;
  /// Takes no link, no hidden file, and only the kinds of file that a web build has. Throws an Error without an
  /// index.html.
  explicit Site(const std::filesystem::path& folder);

  /// `path` is that of a request, without its query. Null where there is no such file.
  const File* find(std::string_view path) const;
  bool empty() const { return files_.empty(); }

 private:
  std::map<std::string, File, std::less<>> files_;
};

}  // namespace ochi::server
