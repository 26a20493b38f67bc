#include "ochimono/screens/hints.hpp"

#include "match/coaching.hpp"
#include "sound/cues.hpp"
#include "stage/names.hpp"

namespace ochi {

Hints::Hints(Shell& shell, Playable& playable) : shell_(shell), playable_(playable) {
  const Match& match = playable.match();
  for (const int seat : human_seats(match.setup())) {
    if (match.game(seat).coaching) hints_.emplace_back(match, seat);
  }
}

void Hints::ask(int seat) {
  const auto hint = std::ranges::find(hints_, seat, &Hint::seat);
  if (hint != hints_.end() && !hint->ask())
    shell_.notices.push_back({{"No hints left", "ヒントはもうありません"}, "", true});
}

bool Hints::is_asked(int seat) const {
  return std::ranges::any_of(hints_, [&](const Hint& hint) { return hint.seat() == seat && hint.is_asked(); });
}

bool Hints::show_on(Stage& stage) {
  const Match& match = playable_.match();
  bool has_given = false;
  for (Hint& hint : hints_) {
    const int seat = hint.seat();
    const Hint::Answer answer = hint.work();
    stage.mark(seat, hint.move());
    if (answer == Hint::Answer::all_moves_lose)
      shell_.notices.push_back({{"No move helps from here", "ここからはどの手でもだめです"}, "", true});
    if (answer != Hint::Answer::move) continue;
    has_given = true;
    const Game& game = match.game(seat);
    if (game.coaching->hints_left(*match.own_board(seat))) {
      // The board counts it, and sounds it.
      const auto action = static_cast<int>(std::ranges::find_if(game.actions, &Action::is_hint) - game.actions.begin());
      playable_.push(seat, {Input::Kind::press, action});
      playable_.push(seat, {Input::Kind::release, action});
    } else {
      shell_.play(cues::hint);
    }
  }
  return has_given;
}

}  // namespace ochi
