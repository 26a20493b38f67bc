#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <initializer_list>

namespace ochi {

/// A vector that never allocates and, unlike Boost's, is trivially copyable, so it can be part of a snapshot.
template <class Item, int capacity>
class InlineVector {
 public:
  constexpr InlineVector() = default;
  constexpr InlineVector(std::initializer_list<Item> items) {
    for (const Item& item : items) push_back(item);
  }

  constexpr void push_back(const Item& item) {
    assert(!full());
    items_[size_++] = item;
  }
  constexpr Item take_front() {
    assert(!empty());
    const Item front = items_[0];
    std::copy(begin() + 1, end(), begin());
    --size_;
    return front;
  }
  constexpr void clear() { size_ = 0; }

  constexpr int size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr bool full() const { return size_ == capacity; }
  constexpr Item& operator[](int index) { return items_[index]; }
  constexpr const Item& operator[](int index) const { return items_[index]; }
  constexpr Item* begin() { return items_.data(); }
  constexpr Item* end() { return begin() + size_; }
  constexpr const Item* begin() const { return items_.data(); }
  constexpr const Item* end() const { return begin() + size_; }

  friend constexpr bool operator==(const InlineVector& a, const InlineVector& b) { return std::ranges::equal(a, b); }

 private:
  std::array<Item, capacity> items_{};
  int size_ = 0;
};

}  // namespace ochi
