#include "store/account.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/json.hpp"
#include "core/text.hpp"
#include "net/limits.hpp"
#include "net/naming.hpp"

namespace ochi {
namespace {

constexpr std::string_view account_format = "ochimono account";
constexpr int account_version = 1;

}  // namespace

std::string write_account(const Account& account) {
  const Json file{{"format", account_format},
                  {"version", account_version},
                  {"name", account.name},
                  {"server", account.server},
                  {"secrets", account.secrets}};
  return file.dump(2) + '\n';
}

Account read_account(std::string_view text) {
  const JsonReader file = JsonReader::parse(text);
  require_format(file, account_format, account_version);
  file.allow_only({"format", "version", "name", "server", "secrets"});
  Account account;
  // It is checked where it is used, so that a bad one does not cost the secrets.
  if (const auto name = file.find("name")) account.name = name->string();
  if (const auto server = file.find("server"); server && !normalised(server->string()).empty()) {
    account.server = net::read_server_address(server->string()).page_url();
  }
  for (const auto& [server, json] : file["secrets"].members()) {
    const std::string secret = normalised(json.string());
    if (!net::is_token(secret)) json.fail(fmt::format("must be {} hexadecimal digits", net::token_length));
    account.secrets[net::read_server_address(server).page_url()] = secret;
  }
  return account;
}

}  // namespace ochi
