// What only the two programs read.
#include <sys/mman.h>

#include <fstream>

#include "core/error.hpp"
#include "games/catalogue.hpp"
#include "ochi/line_reader.hpp"
#include "ochi/listen.hpp"
#include "ochimono/input/bindings.hpp"
#include "ochimono/platform/size_argument.hpp"
#include "support.hpp"
#include "targets.hpp"

namespace ochi::fuzz {
namespace {

/// Empty where there is no Error.
template <class Action>
std::string refusal_of(const Action& action) try {
  action();
  return "";
} catch (const Error& error) {
  return error.what();
}

}  // namespace

void fuzz_listen(std::string_view text) {
  server::Hosting hosting;
  cli::read_listen(text, hosting);
  if (hosting.host.empty() || text.find(hosting.host) > 1) fault("the host is not the one that was given");
  if (hosting.port != std::stoi(std::string(text.substr(text.rfind(':') + 1)))) fault("the port is another");
}

void fuzz_size(std::string_view text) {
  const PixelSize size = parse_size(text);
  for (const int length : {size.width, size.height}) {
    if (length < 200 || length > 8192) fault("it is out of range");
    if (text.find(std::to_string(length)) == std::string_view::npos) fault("it is not the size that was given");
  }
}

void fuzz_keys(std::string_view text) {
  const Game& game = *catalogue().front();
  const Action& action = game.actions.front();
  const bool is_gamepad = !take_line(text).empty();
  const Profile profile = is_gamepad ? Profile::gamepad : Profile::solo;
  GameSettings settings;
  settings.bindings[is_gamepad ? "gamepad" : "solo"][std::string(action.id)] = {normalised(text)};
  check_bindings(settings, game);
  const std::vector<int> codes = bound_codes(settings, profile, action);
  if (code_label(profile, codes.at(0)).empty()) fault("the key has no label");
  rebind(settings, game, profile, action, codes[0]);
  if (bound_codes(settings, profile, action) != codes) fault("the key is written as another");
}

void fuzz_lines(std::string_view text) {
  constexpr std::size_t longest = cli::LineReader::longest_line;
  std::string whole(text);
  if (const std::size_t place = whole.find('~'); place != std::string::npos) whole.replace(place, 1, longest - 4, ' ');
  static const std::string file = fmt::format("/proc/self/fd/{}", memfd_create("lines", 0));
  std::ofstream(file, std::ios::binary) << whole;

  cli::LineReader reader(file);
  std::int64_t number = 0;
  for (std::string_view line : split(whole, '\n')) {
    ++number;
    const bool is_too_long = line.size() > longest;
    if (line.starts_with("\uFEFF")) line.remove_prefix(3);
    if (!is_too_long && line.find_first_not_of(" \t\r") == std::string_view::npos) continue;
    if (!reader.next() || reader.number() != number) fault("a line is missing, or has the wrong number");
    const std::string refusal = refusal_of([&] { reader.json(); });
    if (is_too_long ? !refusal.starts_with("longer than") : refusal != refusal_of([&] { JsonReader::parse(line); })) {
      fault("a line reads differently by itself");
    }
  }
  if (reader.next()) fault("there is a line too many");
}

}  // namespace ochi::fuzz
