#include "games/sevens/online.hpp"

#include <deque>

#include "core/error.hpp"
#include "games/sevens/board.hpp"
#include "games/sevens/card_board.hpp"
#include "games/sevens/formats/news.hpp"
#include "games/sevens/formats/position.hpp"
#include "games/sevens/modes.hpp"

namespace ochi::sevens {
namespace {

/// Stands for all the cards of a hand that have not been shown. It is a spare bit, beside no place on the table.
constexpr Cards unknown_cards = only(rank_count + 1);

void require(bool is_true) {
  if (!is_true) throw Error("the news does not fit the table");
}

/// Plays by the same rules as the real table, on hands that hold only the cards that each move shows.
class TableMirror final : public CardBoard<Mirror> {
 public:
  TableMirror(const Play& play, int viewer) : CardBoard(play), viewer_(viewer) {}

  void hear(const JsonReader& news) override { waiting_.push_back(read_news(news, table().seats)); }
  int backlog() const override { return static_cast<int>(waiting_.size()); }
  std::optional<Choice> take_choice() override { return std::exchange(untaken_, std::nullopt); }

  std::unique_ptr<Board> clone() const override { return std::make_unique<TableMirror>(*this); }
  void tick(const Exchange& exchange) override {
    if (asked_ && !waiting_.empty()) settle(*asked_);
    if (!awaits_deal_) pass_time(exchange);
    if (waiting_.empty() || (!awaits_deal_ && state().sitting().phase != Phase::choosing)) return;
    std::visit([&](const auto& news) { apply(news, exchange); }, waiting_.front());
    waiting_.pop_front();
  }

  std::unique_ptr<const Seen> seen_by(int seat) const override {
    return CardBoard::seen_by(seat == viewer_ ? seat : onlooker);
  }
  const char* broken_invariant() const override { return nullptr; }

 private:
  /// The viewer's own move, on its way to the server.
  struct Asked {
    Move move;
    /// Where it has been played here already.
    std::optional<Play> before;
  };

  const Table& table() const { return state().deal().table(); }

  void pass_time(const Exchange& exchange) {
    // Nothing may follow from a move until the server has taken it.
    if (asked_ && state().sitting().phase == Phase::showing &&
        state().sitting().phase_ticks + 1 >= tuning::after_card) {
      return;
    }
    std::array<Controls, max_seats> controls{};
    if (viewer_ != onlooker && !asked_ && state().sitting().phase == Phase::choosing) {
      controls[viewer_] = exchange.controls[viewer_];
    }
    const Play::Due due = state().pass_time({controls, {}, exchange.sent, exchange.events});
    awaits_deal_ = due.is_next_deal;
    if (!due.move) return;
    untaken_ = {state().sitting().turns, *due.move};
    asked_ = {*due.move, std::nullopt};
    // Only the server knows whose card a joker forces out.
    if (!is_plain(*due.move) && *due.move != pass) return;
    asked_->before = state();
    apply(MoveNews{*due.move}, exchange);
  }

  void settle(const Asked& asked) {
    const auto* news = std::get_if<MoveNews>(&waiting_.front());
    if (asked.before && news && news->move == asked.move) {
      waiting_.pop_front();
    } else if (asked.before) {
      state() = *asked.before;
    }
    asked_.reset();
  }

  void apply(const DealNews& news, const Exchange& /*exchange*/) {
    require(awaits_deal_ && count(news.hand) == (viewer_ == onlooker ? 0 : news.counts[viewer_]));
    Table fresh{
        .house = table().house, .seats = table().seats, .turn = news.seven_holders[static_cast<int>(Suit::diamonds)]};
    Hands hands{};
    for (int seat = 0; seat < fresh.seats; ++seat) {
      fresh.chairs[seat] = {static_cast<std::uint8_t>(news.counts[seat]), fresh.house.passes};
      if (seat == viewer_) hands[seat] = news.hand;
    }
    state().begin_deal({fresh, hands}, news.seven_holders);
    awaits_deal_ = false;
  }

  void apply(const MoveNews& news, const Exchange& exchange) {
    const Cards own = viewer_ == onlooker ? 0 : state().deal().hand(viewer_);
    Hands hands{};
    Cards held = 0;
    for (int seat = 0; seat < table().seats; ++seat) {
      const Chair& chair = table().chairs[seat];
      const Cards shown = news.shown[seat];
      if (seat != viewer_) {
        require((shown & (own | table().laid)) == 0 && count(shown) <= (chair.is_playing() ? chair.cards : 0));
      }
      hands[seat] = seat == viewer_ ? own : shown | (count(shown) < chair.cards ? unknown_cards : 0);
      if (chair.is_playing()) held |= hands[seat];
    }
    require(!awaits_deal_ && table().allows(news.move, hands[table().turn]) &&
            (news.move == pass || has(held, place_of(news.move))));
    state().set_hands(hands);
    state().commit(news.move, exchange);
  }

  int viewer_;
  bool awaits_deal_ = true;
  std::deque<TableNews> waiting_;
  std::optional<Asked> asked_;
  std::optional<Choice> untaken_;
};

std::string deal_secretly(const BoardSetup& setup, const Entropy& entropy) {
  const House house = house_of(setup.seats[0].options);
  const std::size_t seats = setup.seats.size();
  Shuffles shuffles;
  while (shuffles.size() < deals_of(setup)) {
    std::vector<std::pair<std::uint64_t, Card>> stock;
    for (const Card card : Each{house.cards()}) stock.emplace_back(entropy(), card);
    std::ranges::sort(stock);
    Hands hands{};
    const std::size_t first = entropy() % seats;
    for (std::size_t dealt = 0; dealt < stock.size(); ++dealt) {
      hands[(first + dealt) % seats] |= only(stock[dealt].second);
    }
    shuffles.push_back(hands);
  }
  return write_position(shuffles, static_cast<int>(seats));
}

std::string news_of(const Seen& seen, std::span<const Event> events) { return write_news(scene_of(seen), events); }

std::unique_ptr<Mirror> make_mirror(const BoardSetup& setup, int viewer) {
  const Table bare{.house = house_of(setup.seats[0].options), .seats = static_cast<int>(setup.seats.size())};
  return std::make_unique<TableMirror>(Play(sitting_of(setup), bare), viewer);
}

}  // namespace

const Secrecy& secrecy() {
  static constexpr Secrecy table{deal_secretly, news_of, make_mirror};
  return table;
}

}  // namespace ochi::sevens
