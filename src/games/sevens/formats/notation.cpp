#include "games/sevens/formats/notation.hpp"

#include "core/text.hpp"

namespace ochi::sevens {
namespace {

constexpr std::string_view suit_letters = "SHDC";
constexpr std::string_view rank_letters = "A23456789TJQK";

}  // namespace

std::string name_of(Card card) {
  return card == joker ? "JOKER" : std::string{suit_letters[suit_of(card)], rank_letters[rank_of(card)]};
}

std::vector<std::string> names_of(Cards cards) {
  std::vector<std::string> names;
  for (const Card card : Each{cards}) names.push_back(name_of(card));
  return names;
}

Card read_card(const JsonReader& json) {
  const std::string name = normalised(json.string());
  if (name == "joker") return joker;
  if (name.size() == 2) {
    const std::size_t suit = normalised(suit_letters).find(name[0]);
    const std::size_t rank = normalised(rank_letters).find(name[1]);
    if (suit < suit_letters.size() && rank < rank_letters.size()) {
      return card_at(static_cast<int>(suit), static_cast<int>(rank));
    }
  }
  json.fail("is " + excerpt(json.string()) + "; a card is one of SHDC and one of A23456789TJQK, or JOKER");
}

std::vector<Card> read_cards(const JsonReader& json, Cards& named) {
  std::vector<Card> cards;
  for (const JsonReader& item : json.items(card_codes)) {
    cards.push_back(read_card(item));
    if (has(named, cards.back())) item.fail("is " + name_of(cards.back()) + ", which is already somewhere else");
    named |= only(cards.back());
  }
  return cards;
}

Cards read_set(const JsonReader& json, Cards& named) {
  const Cards before = named;
  read_cards(json, named);
  return named ^ before;
}

Cards read_laid(const JsonReader& json, Cards& named) {
  const Cards laid = read_set(json, named);
  if (has(laid, joker)) json.fail("has the joker, which never stays there");
  return laid;
}

}  // namespace ochi::sevens
