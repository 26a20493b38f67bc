#include "agents/input_log.hpp"

#include <utility>

namespace ochi::agents {

struct InputLog::Page {
  Page(std::shared_ptr<Page> earlier, std::vector<Entry> written)
      : before(std::move(earlier)), entries(std::move(written)) {}
  Page(const Page&) = delete;
  Page& operator=(const Page&) = delete;
  // In a loop, since hours of pages would overflow the stack.
  ~Page() {
    while (before.use_count() == 1) before = std::exchange(before->before, nullptr);
  }

  std::shared_ptr<Page> before;
  std::vector<Entry> entries;
};

void InputLog::add(int seat, const TimedInput& input) {
  constexpr std::size_t page_size = 64;
  if (recent_.size() == page_size) past_ = std::make_shared<Page>(std::move(past_), std::exchange(recent_, {}));
  recent_.reserve(page_size);
  recent_.push_back({seat, input});
}

std::vector<std::vector<TimedInput>> InputLog::by_seat(int seat_count) const {
  std::vector<const std::vector<Entry>*> pages{&recent_};
  for (const Page* page = past_.get(); page; page = page->before.get()) pages.push_back(&page->entries);
  std::ranges::reverse(pages);
  std::vector<std::vector<TimedInput>> inputs(seat_count);
  for (const std::vector<Entry>* page : pages) {
    for (const Entry& entry : *page) inputs[entry.seat].push_back(entry.input);
  }
  return inputs;
}

}  // namespace ochi::agents
