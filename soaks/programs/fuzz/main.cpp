#include <cstdint>
#include <cstdlib>
#include <map>

#include "core/error.hpp"
#include "targets.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ochi::fuzz;
  static const char* const name = std::getenv("OCHI_FUZZ");
  static const auto target =
      std::map<std::string_view, void (*)(std::string_view)>{
          {"server", fuzz_server},   {"client", fuzz_client},     {"replay", fuzz_replay},   {"text", fuzz_text},
          {"store", fuzz_store},     {"request", fuzz_request},   {"sim", fuzz_sim},         {"answers", fuzz_answers},
          {"service", fuzz_service}, {"searches", fuzz_searches}, {"episode", fuzz_episode}, {"listen", fuzz_listen},
          {"size", fuzz_size},       {"keys", fuzz_keys},         {"lines", fuzz_lines}}
          .at(name ? name : "");
  try {
    target({reinterpret_cast<const char*>(data), size});
  } catch (const ochi::Error&) {
    // The server and the client answer bad messages, and may not throw.
    if (target == fuzz_server || target == fuzz_client) throw;
  }
  return 0;
}
