#pragma once

#include <map>
#include <string>

namespace ochi {

/// Who the player is online.
struct Account {
  /// Empty until they first go online.
  std::string name;
  /// Empty for the usual one.
  std::string server;
  /// By server. Each has its own, so that one server cannot pose as the player on another.
  std::map<std::string, std::string> secrets;

  friend bool operator==(const Account&, const Account&) = default;
};

std::string write_account(const Account& account);
/// Throws an Error that names what is wrong.
Account read_account(std::string_view text);

}  // namespace ochi
