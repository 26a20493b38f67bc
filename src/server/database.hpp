#pragma once

#include <filesystem>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

namespace ochi::server {

/// One SQLite file. Values are always bound, never spliced into SQL. Failures are Errors that name the file.
class Database {
 public:
  using Value = std::variant<std::nullptr_t, std::int64_t, double, std::string_view>;

  class Row {
   public:
    explicit Row(sqlite3_stmt* statement) : statement_(statement) {}

    std::int64_t id(int column) const;
    int integer(int column) const { return static_cast<int>(id(column)); }
    /// Nothing for NULL.
    std::optional<double> real(int column) const;
    std::string text(int column) const;

   private:
    sqlite3_stmt* statement_;
  };

  explicit Database(std::filesystem::path path);

  /// Any number of statements, with no values.
  void run_script(const char* sql);
  void run(const char* sql, std::initializer_list<Value> values, const std::function<void(const Row&)>& each = {});
  /// All that `work` writes is on the disk when it returns, or none of it is.
  void transact(const std::function<void()>& work);

 private:
  void check(int status) const;

  std::filesystem::path path_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

}  // namespace ochi::server
