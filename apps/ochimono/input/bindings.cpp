#include "ochimono/input/bindings.hpp"

#include <SDL.h>

#include <algorithm>

#include "core/error.hpp"

namespace ochi {
namespace {

constexpr std::array<const char*, profile_count> profile_ids{"solo", "left_half", "right_half", "gamepad"};

const char* id_of(Profile profile) { return profile_ids[static_cast<int>(profile)]; }

/// By profile, in SDL's names. Keys are named after their place on a US keyboard.
std::array<std::vector<std::string>, profile_count> usual_names(Action::Role role) {
  switch (role) {
    case Action::Role::left:
      return {{{"left"}, {"a"}, {"left"}, {"dpleft"}}};
    case Action::Role::right:
      return {{{"right"}, {"d"}, {"right"}, {"dpright"}}};
    case Action::Role::down:
      return {{{"down"}, {"s"}, {"down"}, {"dpdown"}}};
    case Action::Role::up:
      return {{{"up"}, {"w"}, {"up"}, {"dpup"}}};
    case Action::Role::select:
      return {{{"space", "return", "z"}, {"f"}, {"k"}, {"a"}}};
    case Action::Role::cancel:
      return {{{"x"}, {"g"}, {"l"}, {"b"}}};
    case Action::Role::skill:
      return {{{"c"}, {"e"}, {"j"}, {"x"}}};
    case Action::Role::stir:
      return {{{"v"}, {"q"}, {"o"}, {"leftshoulder", "rightshoulder"}}};
    case Action::Role::guide:
      return {{{"g"}, {"q"}, {"o"}, {"leftshoulder", "rightshoulder"}}};
    case Action::Role::spare_hint:
      return {{{"h"}, {"q"}, {"o"}, {"rightstick"}}};
    case Action::Role::hint:
      return {{{"h"}, {"t"}, {"i"}, {"y"}}};
    case Action::Role::drop:
      return {{{"space"}, {"w"}, {"up"}, {"y", "dpup"}}};
    case Action::Role::hold:
      return {{{"c", "left shift"}, {"e"}, {"j"}, {"leftshoulder", "rightshoulder"}}};
    case Action::Role::half_turn:
      return {{{"a"}, {"t"}, {"i"}, {"x"}}};
    case Action::Role::turn_left:
      return {{{"z"}, {"f"}, {"k"}, {"b"}}};
    case Action::Role::turn_right:
      return {{{"x", "up"}, {"g"}, {"l"}, {"a"}}};
  }
  return {};
}

/// Those whose keys are in use at the same time.
std::vector<Profile> sharing_with(Profile profile) {
  if (profile == Profile::left_half || profile == Profile::right_half) return {Profile::left_half, Profile::right_half};
  return {profile};
}

bool is_chosen_key(const GameSettings& settings, Profile profile, const std::string& name) {
  return std::ranges::any_of(sharing_with(profile), [&](Profile each) {
    const auto actions = settings.bindings.find(id_of(each));
    return actions != settings.bindings.end() && std::ranges::any_of(actions->second, [&](const auto& entry) {
             return std::ranges::contains(entry.second, name);
           });
  });
}

std::vector<std::string> free_usual_names(const GameSettings& settings, Profile profile, const Action& action) {
  std::vector<std::string> names = usual_names(action.role)[static_cast<int>(profile)];
  std::erase_if(names, [&](const std::string& name) { return is_chosen_key(settings, profile, name); });
  return names;
}

std::vector<std::string> bound_names(const GameSettings& settings, Profile profile, const Action& action) {
  if (const auto actions = settings.bindings.find(id_of(profile)); actions != settings.bindings.end()) {
    if (const auto names = actions->second.find(std::string(action.id)); names != actions->second.end()) {
      return names->second;
    }
  }
  // Settings from before the coach may have given these keys away.
  if (action.role >= Action::Role::guide) return free_usual_names(settings, profile, action);
  return usual_names(action.role)[static_cast<int>(profile)];
}

/// Negative for an unknown name.
int code_of(Profile profile, const std::string& name) {
  if (profile == Profile::gamepad) return SDL_GameControllerGetButtonFromString(name.c_str());
  constexpr std::string_view by_number = "scancode ";
  const long code = name.starts_with(by_number) ? SDL_strtol(name.c_str() + by_number.size(), nullptr, 10)
                                                : static_cast<long>(SDL_GetScancodeFromName(name.c_str()));
  return code > SDL_SCANCODE_UNKNOWN && code < SDL_NUM_SCANCODES ? static_cast<int>(code) : -1;
}

std::string name_of(Profile profile, int code) {
  const char* name = profile == Profile::gamepad
                         ? SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(code))
                         : SDL_GetScancodeName(static_cast<SDL_Scancode>(code));
  // Keys such as the Japanese layout's yen have no name, and a few share theirs with another key.
  return name && code_of(profile, name) == code ? normalised(name) : "scancode " + std::to_string(code);
}

}  // namespace

std::vector<const Action*> controls_of(const Game& game) {
  static constexpr Text name{"Hint", "ヒント"};
  static constexpr Action hint{"hint", name, Action::Role::hint};
  static constexpr Action spare_hint{"hint", name, Action::Role::spare_hint};
  std::vector<const Action*> all;
  all.reserve(game.actions.size() + 1);
  for (const Action& action : game.actions) all.push_back(&action);
  if (game.coaching && std::ranges::none_of(all, &Action::is_hint)) {
    all.push_back(std::ranges::contains(all, Action::Role::drop, &Action::role) ? &spare_hint : &hint);
  }
  return all;
}

std::vector<int> bound_codes(const GameSettings& settings, Profile profile, const Action& action) {
  std::vector<int> codes;
  for (const std::string& name : bound_names(settings, profile, action)) codes.push_back(code_of(profile, name));
  return codes;
}

void check_bindings(const GameSettings& settings, const Game& game) {
  for (const auto& [id, actions] : settings.bindings) {
    const auto profile = std::ranges::find(profile_ids, id) - profile_ids.begin();
    if (profile == profile_count) throw Error("unknown set of bindings " + excerpt(id));
    for (const auto& [action, names] : actions) {
      if (!std::ranges::contains(controls_of(game), action, &Action::id))
        throw Error("unknown action " + excerpt(action));
      for (const std::string& name : names) {
        if (code_of(static_cast<Profile>(profile), name) < 0) throw Error("unknown key or button " + excerpt(name));
      }
    }
  }
}

const Action* rebind(GameSettings& settings, const Game& game, Profile profile, const Action& action, int code) {
  const std::string name = name_of(profile, code);
  const std::vector<std::string> old_names = bound_names(settings, profile, action);
  const GameSettings before = settings;
  const Action* robbed = nullptr;
  for (const Profile other_profile : sharing_with(profile)) {
    for (const Action* other : controls_of(game)) {
      std::vector<std::string> names = bound_names(before, other_profile, *other);
      if ((other_profile == profile && other == &action) || std::erase(names, name) == 0) continue;
      if (names.empty()) names = old_names;
      if (names.empty()) names = free_usual_names(before, other_profile, *other);
      std::erase(names, name);
      settings.bindings[id_of(other_profile)][std::string(other->id)] = names;
      robbed = other;
    }
  }
  settings.bindings[id_of(profile)][std::string(action.id)] = {name};
  return robbed;
}

void reset_bindings(GameSettings& settings, Profile profile) {
  for (const Profile each : sharing_with(profile)) settings.bindings.erase(id_of(each));
}

std::string code_label(Profile profile, int code) {
  std::string name = name_of(profile, code);
  static const std::map<std::string, std::string> short_names{
      {"left", "←"},   {"right", "→"},   {"up", "↑"},   {"down", "↓"},   {"leftshoulder", "LB"},  {"leftstick", "LS"},
      {"dpleft", "←"}, {"dpright", "→"}, {"dpup", "↑"}, {"dpdown", "↓"}, {"rightshoulder", "RB"}, {"rightstick", "RS"}};
  if (const auto found = short_names.find(name); found != short_names.end()) return found->second;
  if (profile != Profile::gamepad) {
    if (const char* printed = SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(code))); *printed) {
      return printed;
    }
  }
  name[0] = static_cast<char>(SDL_toupper(name[0]));
  return name;
}

}  // namespace ochi
