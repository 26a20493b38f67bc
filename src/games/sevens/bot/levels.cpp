#include "games/sevens/bot/levels.hpp"

#include "games/sevens/bot/habits.hpp"
#include "games/sevens/bot/search.hpp"
#include "games/sevens/bot/tempers.hpp"
#include "games/sevens/seen.hpp"
#include "search/weights.hpp"

namespace ochi::sevens {
namespace {

using Policy = Move (*)(const Table& table, Cards hand, Random& random);

class QuickCpu final : public Brain {
 public:
  QuickCpu(Policy policy, std::uint64_t seed) : policy_(policy), random_(seed) {}

  void begin(Sight sight) override {
    const Knowledge& known = scene_of(*sight.own).known;
    move_ = policy_(known.table, known.hand, random_);
  }
  std::optional<Move> think() override { return move_; }

 private:
  Policy policy_;
  Random random_;
  Move move_ = pass;
};

class SearchingCpu final : public Brain {
 public:
  SearchingCpu(const Temper& temper, int playouts, std::uint64_t seed)
      : temper_(temper), playouts_(playouts), random_(seed) {}

  void begin(Sight sight) override { search_.emplace(scene_of(*sight.own).known, temper_, playouts_, random_.next()); }
  std::optional<Move> think() override { return search_ ? search_->think() : std::nullopt; }

 private:
  Temper temper_;
  int playouts_;
  Random random_;
  std::optional<Search> search_;
};

/// Now and then it does not think, and lays a card by habit.
class SlippingCpu final : public Brain {
 public:
  SlippingCpu(std::unique_ptr<Brain> thought, int slip_percent, std::uint64_t seed)
      : thought_(std::move(thought)), habit_(blocker_move, seed), slip_percent_(slip_percent), random_(seed, 1) {}

  void begin(Sight sight) override {
    slips_ = random_.percent(slip_percent_);
    in_charge().begin(std::move(sight));
  }
  std::optional<Move> think() override { return in_charge().think(); }

 private:
  Brain& in_charge() { return slips_ ? habit_ : *thought_; }

  std::unique_ptr<Brain> thought_;
  QuickCpu habit_;
  int slip_percent_;
  Random random_;
  bool slips_ = false;
};

template <const Temper& temper>
Move tempered_move(const Table& table, Cards hand, Random& /*random*/) {
  return tactical_move(table, hand, temper);
}

template <Policy policy>
std::unique_ptr<Brain> make_quick(std::uint64_t seed, int /*think_ms*/) {
  return std::make_unique<QuickCpu>(policy, seed);
}

template <int playouts>
std::unique_ptr<Brain> make_searching(std::uint64_t seed, int /*think_ms*/) {
  return std::make_unique<SearchingCpu>(tempers::tactician, playouts, seed);
}

template <auto make_thought, int slip_percent>
std::unique_ptr<Brain> make_slipping(std::uint64_t seed, int think_ms) {
  return std::make_unique<SlippingCpu>(make_thought(seed, think_ms), slip_percent, seed);
}

std::unique_ptr<Brain> make_with(const Temper& temper, std::uint64_t seed, int think_ms) {
  constexpr int playouts_per_ms = 1000;
  constexpr int usual_think_ms = 4;
  return std::make_unique<SearchingCpu>(temper, playouts_per_ms * (think_ms == 0 ? usual_think_ms : think_ms), seed);
}

std::unique_ptr<Brain> make_strongest(std::uint64_t seed, int think_ms) { return make_with(tuned, seed, think_ms); }

struct Cpu {
  Bot bot;
  Character character;
};

constexpr Pace brisk{20, 24};
constexpr Pace easy{30, 30};
constexpr Pace slow{40, 36};

constexpr std::array<Cpu, 12> cpus{{
    {{"random", {"Piyo", "ピヨ"}, easy, make_quick<random_move>}, Character::chick},
    {{"cpu:1", {"Piyo Lv.1", "ピヨ Lv.1"}, easy, make_quick<random_move>}, Character::chick},
    {{"blocker", {"Goro", "ゴロー"}, easy, make_quick<blocker_move>}, Character::bear},
    {{"cpu:2", {"Goro Lv.2", "ゴロー Lv.2"}, easy, make_quick<blocker_move>}, Character::bear},
    {{"bold", {"Bold Tora", "強気のトラ"}, brisk, make_quick<tempered_move<tempers::bold>>}, Character::tiger},
    {{"cautious", {"Shy Mimi", "弱気のミミ"}, slow, make_quick<tempered_move<tempers::cautious>>}, Character::rabbit},
    {{"spiteful", {"Sly Kuro", "いじわるクロ"}, easy, make_quick<tempered_move<tempers::spiteful>>}, Character::cat},
    {{"tactician", {"Kon", "コン"}, easy, make_quick<tempered_move<tempers::tactician>>}, Character::fox},
    {{"cpu:3", {"Kon Lv.3", "コン Lv.3"}, easy, make_slipping<make_quick<tempered_move<tempers::tactician>>, 55>},
     Character::fox},
    {{"cpu:4", {"Kawazu Lv.4", "カワズ Lv.4"}, easy, make_slipping<make_searching<200>, 30>}, Character::frog},
    {{"cpu:5", {"Sasa Lv.5", "ササ Lv.5"}, easy, make_searching<800>}, Character::panda},
    {{"cpu:max", {"Fuku Max", "フク Max"}, brisk, make_strongest}, Character::owl},
}};

}  // namespace

std::unique_ptr<Brain> make_tuned(std::span<const int> weights, std::uint64_t seed, int think_ms) {
  return make_with(weights_from<Temper>(weights), seed, think_ms);
}

std::vector<Bot> bots() {
  std::vector<Bot> all;
  all.reserve(cpus.size());
  for (const Cpu& cpu : cpus) all.push_back(cpu.bot);
  return all;
}

Character character_of(std::string_view player) {
  for (const Cpu& cpu : cpus) {
    if (cpu.bot.id == player) return cpu.character;
  }
  return player == human_player ? Character::person : is_person(player) ? Character::guest : Character::program;
}

}  // namespace ochi::sevens
