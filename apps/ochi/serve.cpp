#include <fmt/format.h>

#include <cstdlib>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/log.hpp"
#include "games/catalogue.hpp"
#include "net/naming.hpp"
#include "ochi/serve.hpp"

namespace ochi::cli {
namespace {

namespace fs = std::filesystem;

fs::path usual_data_folder() {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return fs::path(value ? value : "");
  };
  if (const fs::path data = variable("XDG_DATA_HOME"); !data.empty()) return data / "ochimono-server";
  if (const fs::path home = variable("HOME"); !home.empty()) return home / ".local/share/ochimono-server";
  throw Error("there is no home folder for the database: name a folder with --data");
}

/// Without a folder, the one that was installed with this program, or that `./serve` built beside its build.
server::Site load_site(const fs::path& folder) {
  if (!folder.empty()) return server::Site(folder);
  std::error_code ignored;
  const fs::path programs = fs::read_symlink("/proc/self/exe", ignored).parent_path();
  for (const char* place : {"../share/ochimono/web", "../../web"}) {
    const fs::path usual = (programs / place).lexically_normal();
    if (usual.is_absolute() && fs::exists(usual / "service_worker.js", ignored)) return server::Site(usual);
  }
  return {};
}

}  // namespace

int serve(const ServeRequest& request) {
  const server::Site site = load_site(request.web_folder);
  const fs::path folder = request.data_folder.empty() ? usual_data_folder() : fs::path(request.data_folder);
  create_folder(folder);
  const fs::path file = folder / "ochimono.db";
  server::Ledger ledger(file);
  server::run_host(request.hosting, catalogue(), ledger, site, [&](int port) {
    log_line(fmt::format("Results are kept in {}.", file.string()));
    if (site.empty()) {
      log_line("There is no web game, so only the window can connect. With micromamba, ./serve builds it.");
    }
    fmt::print("Ochimono is at {}\n", net::ServerAddress{false, request.hosting.host, port}.page_url());
    std::fflush(stdout);
  });
  return 0;
}

}  // namespace ochi::cli
