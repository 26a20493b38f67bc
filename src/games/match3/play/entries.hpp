#pragma once

#include <functional>
#include <span>
#include <string_view>

namespace ochi::match3 {

/// A visitor of the named numbers that a mode's state is made of. They are listed once, to be saved, read and hashed.
class Entries {
 public:
  virtual ~Entries() = default;

  virtual void number(std::string_view name, int& value, int low, int high) = 0;
  virtual void numbers(std::string_view name, std::span<int> values, int low, int high) = 0;
  /// A place in `words`.
  virtual void word(std::string_view name, int& value, std::span<const std::string_view> words) = 0;
  virtual void group(std::string_view name, const std::function<void(Entries&)>& list) = 0;

  template <class Part>
  void part(std::string_view name, Part& part) {
    group(name, [&](Entries& entries) { part.list(entries); });
  }
};

}  // namespace ochi::match3
