#include "server/host/host.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>

#include "core/error.hpp"
#include "server/host/shared.hpp"
#include "server/secrets.hpp"

namespace ochi::server {
namespace {

using Tcp = asio::ip::tcp;

constexpr std::chrono::milliseconds beat(50);
/// Past this share of a core, the matches under way would begin to lag.
constexpr double most_load = 0.85;

double seconds_worked() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

/// The usual soft limit of 1,024 files is too few.
void allow_all_files() {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
}

class Host {
 public:
  Host(const Hosting& hosting, Catalogue catalogue, Ledger& ledger, const Site& site)
      : limits_(hosting.limits),
        hub_(
            catalogue, [this, &ledger](auto work) { run_errand(std::move(work), ledger); }, unforeseeable_number,
            limits_),
        shared_{hub_, site} {
    try {
      const Tcp::endpoint place = *Tcp::resolver(context_).resolve(hosting.host, std::to_string(hosting.port)).begin();
      acceptor_ = {context_.get_executor(), place};
    } catch (const boost::system::system_error& error) {
      throw Error(
          fmt::format("cannot listen on {} at port {}: {}", hosting.host, hosting.port, error.code().message()));
    }
  }

  int port() const { return acceptor_.local_endpoint().port(); }

  void run() {
    signals_.async_wait([this](Failure, int) {
      acceptor_.close();
      hub_.stop(shared_.now());
      is_stopping_ = true;
    });
    accept();
    keep_time();
    context_.run();
    if (const std::uint64_t lost = hub_.figures().results.waiting; lost > 0) {
      throw Error(fmt::format("the database still cannot be written; results lost: {}", lost));
    }
  }

 private:
  void run_errand(std::function<std::function<void()>(Ledger&)> work, Ledger& ledger) {
    ++errands_under_way_;
    asio::post(clerk_, [this, &ledger, work = std::move(work)] {
      asio::post(context_, [this, finish = work(ledger)] {
        --errands_under_way_;
        finish();
      });
    });
  }

  void accept() {
    is_accepting_ = true;
    acceptor_.async_accept(context_.get_executor(), [this](Failure failure, Socket socket) {
      // Out of files, it tries again at the next beat.
      is_accepting_ = false;
      if (failure) return;
      const std::string origin = origin_of(socket.remote_endpoint(failure).address());
      std::ignore = socket.set_option(Tcp::no_delay(true), failure);
      // Twice the hub's limits, so that whoever is past those can still load the page and be told why.
      const auto count = shared_.counts.find(origin);
      const bool is_greedy =
          !origin.empty() && count != shared_.counts.end() && count->second >= 2 * limits_.connections_per_origin;
      if (!is_greedy && std::ssize(shared_.connections) < 2 * limits_.connections) {
        attend_to(std::move(socket), origin, shared_);
      }
      accept();
    });
  }

  void keep_time() {
    const double now = shared_.now();
    hub_.advance(now);
    if (!is_stopping_ && !is_accepting_) accept();
    // Results that are being stored are told first.
    const bool is_closing = is_stopping_ && errands_under_way_ == 0;
    if (is_closing) hub_.drop_everyone(now);
    if (now >= swept_at_ + 1 || is_closing) sweep(now, is_closing);
    if (is_closing && shared_.connections.empty()) return;
    timer_.expires_after(beat);
    timer_.async_wait([this](Failure) { keep_time(); });
  }

  void sweep(double now, bool is_closing) {
    const double worked = seconds_worked();
    shared_.load = (worked - std::exchange(worked_, worked)) / (now - std::exchange(swept_at_, now));
    hub_.set_overloaded(shared_.load > most_load);
    // A connection ends only in one of its own handlers, so none ends here.
    for (Watched* connection : shared_.connections) connection->check(now, is_closing);
  }

  Limits limits_;
  Hub hub_;
  Shared shared_;
  asio::io_context context_{1};
  asio::basic_socket_acceptor<Tcp, asio::io_context::executor_type> acceptor_{context_};
  asio::signal_set signals_{context_, SIGTERM, SIGINT};
  asio::steady_timer timer_{context_};
  asio::thread_pool clerk_{1};
  int errands_under_way_ = 0;
  bool is_accepting_ = false;
  bool is_stopping_ = false;
  double swept_at_ = 0;
  double worked_ = seconds_worked();
};

}  // namespace

std::string origin_of(asio::ip::address address) {
  if (address.is_v6() && address.to_v6().is_v4_mapped()) {
    address = asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6());
  }
  if (address.is_loopback()) return "";
  if (address.is_v4()) return address.to_string();
  auto bytes = address.to_v6().to_bytes();
  std::fill(bytes.begin() + bytes.size() / 2, bytes.end(), 0);
  return asio::ip::address_v6(bytes).to_string();
}

void run_host(const Hosting& hosting, Catalogue catalogue, Ledger& ledger, const Site& site,
              const std::function<void(int)>& listening) {
  allow_all_files();
  Host host(hosting, catalogue, ledger, site);
  listening(host.port());
  host.run();
}

}  // namespace ochi::server
