#include "server/database.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include <system_error>

#include "core/error.hpp"

namespace ochi::server {
namespace {

struct Binder {
  sqlite3_stmt* statement;
  int index;

  int operator()(std::nullptr_t) const { return sqlite3_bind_null(statement, index); }
  int operator()(std::int64_t value) const { return sqlite3_bind_int64(statement, index, value); }
  int operator()(double value) const { return sqlite3_bind_double(statement, index, value); }
  int operator()(std::string_view text) const {
    return sqlite3_bind_text64(statement, index, text.data(), text.size(), SQLITE_STATIC, SQLITE_UTF8);
  }
};

}  // namespace

std::int64_t Database::Row::id(int column) const { return sqlite3_column_int64(statement_, column); }

std::optional<double> Database::Row::real(int column) const {
  if (sqlite3_column_type(statement_, column) == SQLITE_NULL) return std::nullopt;
  return sqlite3_column_double(statement_, column);
}

std::string Database::Row::text(int column) const {
  const unsigned char* bytes = sqlite3_column_text(statement_, column);
  return {bytes, bytes + sqlite3_column_bytes(statement_, column)};
}

Database::Database(std::filesystem::path path) : path_(std::move(path)), handle_(nullptr, sqlite3_close) {
  sqlite3* handle = nullptr;
  const int status = sqlite3_open(path_.c_str(), &handle);
  handle_.reset(handle);
  check(status);
  // SQLite falls back to reading only, and a server would then run and store nothing.
  if (sqlite3_db_readonly(handle, "main") == 1)
    throw Error(fmt::format("the database {} is read-only", path_.string()));
  // Someone may be taking a backup.
  constexpr int longest_wait_ms = 5000;
  check(sqlite3_busy_timeout(handle, longest_wait_ms));
}

void Database::check(int status) const {
  if (status == SQLITE_OK || status == SQLITE_DONE) return;
  std::string cause = sqlite3_errmsg(handle_.get());
  if (const int number = sqlite3_system_errno(handle_.get()); status == SQLITE_IOERR && number != 0) {
    cause += fmt::format(" ({})", std::generic_category().message(number));
  }
  throw Error(fmt::format("the database {}: {}", path_.string(), cause));
}

void Database::run_script(const char* sql) { check(sqlite3_exec(handle_.get(), sql, nullptr, nullptr, nullptr)); }

void Database::run(const char* sql, std::initializer_list<Value> values, const std::function<void(const Row&)>& each) {
  sqlite3_stmt* statement = nullptr;
  check(sqlite3_prepare_v2(handle_.get(), sql, -1, &statement, nullptr));
  const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> owner(statement, sqlite3_finalize);
  int index = 0;
  for (const Value& value : values) check(std::visit(Binder{statement, ++index}, value));
  int status = sqlite3_step(statement);
  for (; status == SQLITE_ROW; status = sqlite3_step(statement)) each(Row(statement));
  check(status);
}

void Database::transact(const std::function<void()>& work) {
  run_script("BEGIN IMMEDIATE");
  try {
    work();
    run_script("COMMIT");
  } catch (...) {
    // It fails only where SQLite has rolled back by itself.
    sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

}  // namespace ochi::server
