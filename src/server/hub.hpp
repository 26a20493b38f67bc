#pragma once

#include <functional>
#include <map>
#include <set>
#include <unordered_map>

#include "server/allowance.hpp"
#include "server/backlog.hpp"
#include "server/room.hpp"

namespace ochi::server {

struct Limits {
  int connections = 4000;
  /// From one address other than this machine's. Those who are awaited back count too.
  int connections_per_origin = 32;
  int rooms = 2000;
  /// That the disk has refused.
  int waiting_results = 10'000;
};

/// Does work with the ledger where it holds nobody up, in order. What the work returns is called later, on
/// the hub's thread.
using Errands = std::function<void(std::function<std::function<void()>(Ledger&)>)>;

/// The whole server but its sockets: who is connected, and which room they are in. It reads no clock; `now` is in
/// seconds, from zero up.
class Hub {
 public:
  struct Figures {
    std::size_t connections = 0;
    std::size_t rooms = 0;
    std::size_t matches = 0;
    Backlog::Counts results{};
    std::uint64_t messages = 0;
    std::map<net::Reason, std::uint64_t> drops{};
  };

  Hub(Catalogue catalogue, Errands errands, Entropy entropy, Limits limits = {});

  /// `origin` is the client's address, or empty for this machine.
  void open(Line& line, const std::string& origin, double now);
  void receive(Line& line, std::string_view text, double now);
  /// Counts traffic that holds no message against the line's allowance.
  void charge(Line& line, double now);
  /// The line has ended. Here and above, one that the hub has closed is ignored.
  void forget(Line& line, double now);
  void drop(Line& line, net::Reason reason, std::string_view detail, double now);
  /// About 20 times a second.
  void advance(double now);
  /// While it is, no match starts.
  void set_overloaded(bool is_overloaded) { is_overloaded_ = is_overloaded; }
  /// From then on it takes no message and plays no tick, so matches that have not ended are void. Results that wait
  /// get a last try.
  void stop(double now);
  void drop_everyone(double now);

  Figures figures() const;

 private:
  struct Caller {
    std::string origin;
    double opened_at;
    Allowance allowance;
    std::shared_ptr<Visitor> visitor{};
  };

  void greet(Line& line, Caller& caller, const net::Hello& hello, double now);
  std::shared_ptr<Visitor> reclaim(const std::string& identity, const std::string& run, double now);
  void serve(const std::shared_ptr<Visitor>& visitor, const net::ToServer& message, double now);
  void look_up(const std::shared_ptr<Visitor>& visitor, std::function<std::function<void()>(Ledger&)> read);
  void load_ratings(const std::shared_ptr<Visitor>& visitor);
  void send_ratings(const std::shared_ptr<Visitor>& visitor, const Game& game);

  Room& create_room(const Game& game, const Mode& mode, bool is_quick);
  void find_match(Visitor& visitor, const net::Quick& quick, double now);
  void find_match_to_watch(Visitor& visitor, const Game& game, double now);
  void enter(Visitor& visitor, Room& room, bool watches, double now);
  void leave(Visitor& visitor);
  void close_if_deserted(const Room& room);
  void run(Room& room, double now);
  void store(Room& room, Outcome outcome, double now);
  void retry_results(double now);
  void use_backlog(std::function<std::function<void()>(Ledger&)> work);
  void release(const std::string& origin);

  Catalogue catalogue_;
  Errands errands_;
  Entropy entropy_;
  Limits limits_;
  /// Only errands touch it.
  Backlog backlog_{limits_.waiting_results};
  bool is_retrying_ = false;
  bool is_overloaded_ = false;
  bool is_stopped_ = false;
  int lookups_ = 0;
  std::unordered_map<Line*, Caller> callers_;
  /// By identity: those who are connected, or are awaited in a room.
  std::multimap<std::string, std::shared_ptr<Visitor>> visitors_;
  std::unordered_map<std::string, int> counts_by_origin_;
  /// By code.
  std::map<std::string, Room> rooms_;
  /// The codes of quick rooms that have had no match yet.
  std::set<std::string> gathering_;
  double swept_at_ = 0;
  Figures totals_;
};

}  // namespace ochi::server
