#include "games/chain/formats/links.hpp"

#include <fmt/format.h>

#include <cstring>

#include "core/error.hpp"
#include "core/escapes.hpp"
#include "core/text.hpp"
#include "match/setup.hpp"

namespace ochi::chain {
namespace {

constexpr std::string_view puyop_digits = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ[]";
constexpr std::string_view ishikawa_digits = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-";
/// By their number in both of those.
constexpr std::array<Blob, blob_count> blobs{Blob::none,   Blob::red,    Blob::green,   Blob::blue,
                                             Blob::yellow, Blob::purple, Blob::nuisance};
/// In the same order.
constexpr std::string_view nexus_digits = "0475681";

[[noreturn]] void refuse_special() {
  throw Error("the link has special pieces, such as iron or walls, which this game lacks");
}

int digit_of(std::string_view digits, const char& letter) {
  const std::size_t found = digits.find(letter);
  if (found == std::string_view::npos)
    throw Error(fmt::format("the link has a letter that it cannot have: {}", excerpt({&letter, 1})));
  return static_cast<int>(found);
}

/// The last number is that of the bottom right cell.
Field field_of(std::span<const std::size_t> numbers) {
  Field field;
  for (std::size_t back = 0; back < numbers.size(); ++back) {
    const std::size_t number = numbers[numbers.size() - 1 - back];
    if (number >= blobs.size()) refuse_special();
    if (number == 0) continue;
    if (back >= field_width * field_rows)
      throw Error(fmt::format("the link's field has more than {} rows", field_rows));
    field.put({field_width - 1 - static_cast<int>(back % field_width), static_cast<int>(back / field_width)},
              blobs[number]);
  }
  return field;
}

/// Reads two numbers. Nothing where they are not a pair.
using TurnReader = std::optional<Link::Turn> (*)(int colours, int place);

std::optional<Link::Turn> puyop_turn(int colours, int place) {
  if (colours >= colour_count * colour_count || place / 8 > field_width) return std::nullopt;
  const Pair pair{colour_at(colours / colour_count), colour_at(colours % colour_count)};
  return place < 8 ? Link::Turn{pair} : Link::Turn{pair, Placement{place / 8 - 1, place / 2 % turn_count}};
}

std::optional<Link::Turn> ishikawa_turn(int colours, int place) {
  if (colours % 2 != 0 || colours / 2 % 6 >= colour_count || colours / 12 >= colour_count || place / 12 >= turn_count)
    return std::nullopt;
  const Pair pair{colour_at(colours / 2 % 6), colour_at(colours / 12)};
  return place % 2 != 0 ? Link::Turn{pair} : Link::Turn{pair, Placement{place / 2 % 6, place / 12}};
}

/// `FIELD_MOVES`, and perhaps `__GOAL`.
Link read_code(std::string_view code, std::string_view digits, TurnReader read_turn) {
  const std::vector<std::string_view> parts = split(code, '_');
  if (code.starts_with('~') || code.starts_with('=')) refuse_special();
  std::vector<std::size_t> numbers;
  for (const char& letter : parts[0])
    numbers.insert(numbers.end(),
                   {digit_of(digits, letter) / std::size_t{8}, digit_of(digits, letter) % std::size_t{8}});
  Link link{field_of(numbers)};

  const std::string_view moves = parts.size() > 1 ? parts[1] : "";
  if (moves.size() % 2 != 0) throw Error("the link's last move is cut short");
  if (moves.size() / 2 > most_link_turns) throw Error(fmt::format("the link has more than {} moves", most_link_turns));
  for (std::size_t at = 0; at < moves.size(); at += 2) {
    const std::optional<Link::Turn> turn = read_turn(digit_of(digits, moves[at]), digit_of(digits, moves[at + 1]));
    if (!turn)
      throw Error(fmt::format("move {} of the link is no pair of colours, but a special piece or a fall of nuisance",
                              at / 2 + 1));
    if (turn->placement && !turn->placement->is_inside())
      throw Error(fmt::format("move {} of the link is outside the field", at / 2 + 1));
    link.turns.push_back(*turn);
  }
  return link;
}

Link read_nexus(std::string_view rest) {
  std::optional<std::string_view> code;
  for (std::string_view item : split(rest.substr(rest.find('?') + 1), '&')) {
    if (item.starts_with("amp;")) item.remove_prefix(item.find(';') + 1);
    if (item.ends_with('.')) item.remove_suffix(1);
    if ((item.starts_with("w=") && item != "w=6") || (item.starts_with("h=") && item != "h=12")) {
      throw Error(fmt::format("the link's field has another size ({}) than 6 by 12", excerpt(item)));
    }
    if (item.starts_with("chain=")) code = item.substr(item.find('=') + 1);
  }
  if (!code) throw Error("the link holds no board, only the id of one on its server");
  std::vector<std::size_t> numbers;
  for (const char& letter : *code) {
    digit_of(puyop_digits, letter);
    numbers.push_back(nexus_digits.find(letter));
  }
  return {field_of(numbers)};
}

}  // namespace

Link read_link(std::string_view text) {
  if (text.size() > max_position_bytes)
    throw Error(fmt::format("the link is longer than {} KiB", max_position_bytes >> 10));
  // Sites' names are in any case, but their codes are not.
  const std::string plain = '/' + unescaped(text);
  const std::string lower = normalised(plain);
  const auto after = [&](std::string_view mark) -> std::optional<std::string_view> {
    const std::size_t found = lower.find(mark);
    if (found == std::string::npos) return std::nullopt;
    const std::string_view rest = std::string_view(plain).substr(found + mark.size());
    const auto ends_link = [](unsigned char letter) {
      return letter <= ' ' || letter > '~' || std::strchr("\"'`>)#,", letter) != nullptr;
    };
    return std::string_view(rest.begin(), std::ranges::find_if(rest, ends_link));
  };
  if (after("puyop.com/s/?")) throw Error("the link holds no board");
  if (const auto code = after("puyop.com/s/"))
    return read_code(code->substr(0, code->find_first_of("?&/.")), puyop_digits, puyop_turn);
  if (const auto rest = after("puyonexus.com/chainsim")) return read_nexus(*rest);
  for (const std::string_view site : {"ishikawapuyo.net/simu/", "ips.karou.jp/simu/"}) {
    const auto rest = after(site);
    if (!rest) continue;
    const std::size_t query = rest->find('?');
    if (query == std::string_view::npos) throw Error("the link holds no board");
    return read_code(split(rest->substr(query + 1), '&')[0], ishikawa_digits, ishikawa_turn);
  }
  throw Error(fmt::format("{} is no link to a board on puyop.com, ishikawapuyo.net, ips.karou.jp or puyonexus.com",
                          excerpt(text)));
}

std::string write_link(const Link& link) {
  const auto number_at = [&](Cell cell) { return std::ranges::find(blobs, link.field.at(cell)) - blobs.begin(); };
  std::string code;
  for (int y = field_rows - 1; y >= 0; --y) {
    for (int x = 0; x < field_width; x += 2) code += puyop_digits[8 * number_at({x, y}) + number_at({x + 1, y})];
  }
  code.erase(0, code.find_first_not_of('0'));
  if (!link.turns.empty()) code += '_';
  for (const auto& [pair, placement] : link.turns) {
    code += puyop_digits[colour_count * index_of(pair.pivot) + index_of(pair.child)];
    code += puyop_digits[placement ? 2 * (placement->number() + turn_count) : 0];
  }
  return "https://www.puyop.com/s/" + code;
}

}  // namespace ochi::chain
