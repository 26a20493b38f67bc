#include "games/sevens/workbench.hpp"

#include <nlohmann/json.hpp>

#include "games/sevens/bot/habits.hpp"
#include "games/sevens/formats/notation.hpp"
#include "games/sevens/modes.hpp"
#include "games/sevens/rules/audit.hpp"
#include "games/sevens/rules/deal.hpp"

namespace ochi::sevens {
namespace {

constexpr int most_audited_deals = 1'000'000;

House read_house(const JsonReader& input) {
  Options options;
  if (const auto rules = input.find("rules")) {
    for (const auto& [id, value] : rules->members()) {
      const Option& option = find_option(house_options(), id);
      options[std::string(option.id)] = value.integer(0, static_cast<int>(option.labels.size()) - 1);
    }
  }
  return house_of(options);
}

struct Question {
  Rows rows;
  Cards hand;
  std::vector<Card> order;

  std::vector<std::string> in_order(Cards cards) const {
    std::vector<std::string> names;
    for (const Card card : order) {
      if (has(cards, card)) names.push_back(name_of(card));
    }
    return names;
  }
};

Question read_question(const JsonReader& input) {
  input.allow_only({"table", "hand", "rules", "name"});
  Cards named = 0;
  const Cards laid = read_laid(input["table"], named);
  std::vector<Card> order = read_cards(input["hand"], named);
  return {Rows(laid, read_house(input).has_tunnel), named & ~laid, std::move(order)};
}

Json audit_deals(const JsonReader& input) {
  input.allow_only({"deals", "players", "seed", "rules", "name"});
  const int deals = input["deals"].integer(1, most_audited_deals);
  const int seats = input["players"].integer(fewest_players, max_seats);
  Random random(input["seed"].integer(0, std::numeric_limits<int>::max()));
  const Audit found = audit(read_house(input), seats, deals, random);
  return {{"ranked", found.ranked},
          {"turns", found.turns},
          {"longest", found.longest},
          {"broken", found.broken ? Json(found.broken) : Json()}};
}

/// Its own samples are whole deals between four `random` players, as in the search.
class Playouts final : public Workload {
 public:
  std::string_view unit() const override { return questions_.empty() ? "deals" : "hands"; }
  int size() const override { return static_cast<int>(questions_.size()) + deals_; }

  void add(const JsonReader& input) override { questions_.push_back(read_question(input)); }
  void add_samples() override { deals_ = 20'000; }

  std::int64_t run() const override {
    std::int64_t sum = 0;
    for (const Question& question : questions_) sum += count(preferred(question.rows, question.hand));
    constexpr int seats = 4;
    Random random(1);
    for (int number = 0; number < deals_; ++number) {
      for (Deal deal({}, seats, shuffled_hands({}, seats, random)); !deal.table().is_over(); ++sum) {
        deal.play(random_move(deal.table(), deal.hand_in_turn(), random));
      }
    }
    return sum;
  }

 private:
  std::vector<Question> questions_;
  int deals_ = 0;
};

}  // namespace

Json simulate(const JsonReader& input) {
  if (input.find("deals")) return audit_deals(input);
  const Question question = read_question(input);
  return {{"playable", question.in_order(question.rows.open())},
          {"preferred", question.in_order(preferred(question.rows, question.hand))}};
}

std::unique_ptr<Workload> make_workload() { return std::make_unique<Playouts>(); }

}  // namespace ochi::sevens
