#pragma once

#include "draw/particles.hpp"
#include "draw/popups.hpp"
#include "games/sevens/view/layout.hpp"
#include "games/sevens/view/portraits.hpp"

namespace ochi::sevens {

/// Where each card of the shown hand is on screen.
struct HandPlaces {
  Cards shown = 0;
  std::array<Vec, card_codes> centres{};
};

/// Cards in the air, talk, and what else lasts longer than the move that caused it.
class Effects {
 public:
  struct Remark {
    Occasion occasion;
    float age;
  };

  void react(const Event& event, const Layout& layout, const HandPlaces& hand);
  void advance(float seconds);
  float time() const { return static_cast<float>(time_); }

  /// Cards that the rules have laid, but that have not landed yet.
  Cards in_the_air() const;
  /// The hand as it looks: with cards that have not set off, and without a joker that has not arrived.
  Cards apparent_hand(int seat, Cards hand) const;
  /// From 0 as a card lands, to 1.
  float settling(Card card) const;
  std::optional<Remark> remark(int seat) const;
  float since_refusal() const { return since(refused_at_); }

  void draw(Canvas& canvas, const Layout& layout, bool calm) const;

 private:
  static constexpr double long_ago = -100;

  struct Trip {
    double start = long_ago;
    int seat = 0;
    /// Where it left the shown hand, as a share of the layout.
    std::optional<Vec> origin{};
  };
  struct Said {
    double time = long_ago;
    Occasion occasion = Occasion::greeting;
  };

  float since(double moment) const { return static_cast<float>(time_ - moment); }
  void say(int seat, Occasion occasion, float delay = 0) { said_[seat] = {time_ + delay, occasion}; }
  Vec origin_of(const Trip& trip, const Layout& layout) const;
  void draw_joker(Canvas& canvas, const Layout& layout) const;

  double time_ = 0;
  /// Each around its seat.
  std::array<Popups, max_seats> shouts_;
  std::array<Particles, max_seats> confetti_;
  std::array<Trip, card_codes> trips_{};
  Card joker_place_ = 0;
  std::optional<int> joker_taker_;
  int spilled_ = 0;
  std::array<Said, max_seats> said_{};
  double refused_at_ = long_ago;
};

}  // namespace ochi::sevens
