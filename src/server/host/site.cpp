#include "server/host/site.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/files.hpp"

namespace ochi::server {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_site = std::size_t{128} << 20;

const std::map<std::string, std::string_view> types_by_extension{{".html", "text/html; charset=utf-8"},
                                                                 {".css", "text/css; charset=utf-8"},
                                                                 {".js", "text/javascript; charset=utf-8"},
                                                                 {".txt", "text/plain; charset=utf-8"},
                                                                 {".json", "application/json"},
                                                                 {".wasm", "application/wasm"},
                                                                 {".webmanifest", "application/manifest+json"},
                                                                 {".png", "image/png"},
                                                                 {".svg", "image/svg+xml"},
                                                                 {".ttf", "font/ttf"}};

}  // namespace

Site::Site(const fs::path& folder) try {
  const auto is_plain_file = [](const fs::path& path) { return fs::is_regular_file(fs::symlink_status(path)); };
  if (!is_plain_file(folder / "index.html")) {
    throw Error(fmt::format("{} has no index.html, so it is no web build", folder.string()));
  }
  std::size_t size = 0;
  for (fs::recursive_directory_iterator entry(folder); entry != fs::recursive_directory_iterator(); ++entry) {
    const fs::path& path = entry->path();
    const bool is_hidden = path.filename().string().starts_with('.');
    if (is_hidden) entry.disable_recursion_pending();
    const auto type = types_by_extension.find(path.extension().string());
    if (is_hidden || type == types_by_extension.end() || !is_plain_file(path)) continue;

    const fs::path twin = path.string() + ".gz";
    File file{type->second, read_file(path, largest_site), is_plain_file(twin) ? read_file(twin, largest_site) : "",
              ""};
    file.tag = fmt::format("W/\"{:x}\"", std::hash<std::string>()(file.bytes));
    size += file.bytes.size() + file.gzipped.size();
    if (size > largest_site) throw Error(fmt::format("{} holds over {} MiB", folder.string(), largest_site >> 20));
    files_.emplace('/' + path.lexically_relative(folder).generic_string(), std::move(file));
  }
} catch (const fs::filesystem_error& error) {
  throw Error(fmt::format("cannot read {}: {}", folder.string(), error.code().message()));
}

const Site::File* Site::find(std::string_view path) const {
  const auto found = files_.find(path == "/" ? "/index.html" : path);
  return found == files_.end() ? nullptr : &found->second;
}

}  // namespace ochi::server
