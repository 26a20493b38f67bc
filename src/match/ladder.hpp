#pragma once

#include <array>

#include "match/usual.hpp"

namespace ochi {

template <class Skill>
struct CpuLevel {
  Pace pace;
  Skill skill;
};

/// How `cpu:1` to `cpu:5` play.
template <class Skill>
using Ladder = std::array<CpuLevel<Skill>, 5>;

template <class Cpu, const auto& ladder, std::size_t index>
std::unique_ptr<Brain> make_level_cpu(std::uint64_t seed, int /*think_ms*/) {
  return std::make_unique<Cpu>(ladder[index].skill, seed);
}

template <class Cpu, auto strongest>
std::unique_ptr<Brain> make_top_cpu(std::uint64_t seed, int think_ms) {
  return std::make_unique<Cpu>(strongest(think_ms), seed);
}

/// The usual bots, where each is a `Cpu(skill, seed)`. `strongest(think_ms)` gives the skill of `cpu:max`.
template <class Cpu, const auto& ladder, auto strongest>
std::vector<Bot> ladder_bots() {
  constexpr Pace fastest{0, 2};
  return usual_bots({{{ladder[0].pace, make_level_cpu<Cpu, ladder, 0>},
                      {ladder[1].pace, make_level_cpu<Cpu, ladder, 1>},
                      {ladder[2].pace, make_level_cpu<Cpu, ladder, 2>},
                      {ladder[3].pace, make_level_cpu<Cpu, ladder, 3>},
                      {ladder[4].pace, make_level_cpu<Cpu, ladder, 4>},
                      {fastest, make_top_cpu<Cpu, strongest>}}});
}

}  // namespace ochi
