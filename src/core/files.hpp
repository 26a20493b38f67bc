#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

// Failures are Errors that name the file.
namespace ochi {

std::string read_file(const std::filesystem::path& path, std::size_t most_bytes);

/// After a crash or a full disk, the file holds either all of its old bytes or all of the new ones.
void write_file_atomically(const std::filesystem::path& path, std::string_view bytes);

/// As atomic, but never replaces a file: where the name is taken it adds -2, -3 and so on. Returns the name used.
std::filesystem::path write_new_file(const std::filesystem::path& wanted, std::string_view bytes);

/// Renames a file, and never replaces one. Returns the name used.
std::filesystem::path move_to_free_name(const std::filesystem::path& from, const std::filesystem::path& wanted);

/// It replaces any file of the new name.
void rename_file(const std::filesystem::path& from, const std::filesystem::path& to);

void create_folder(const std::filesystem::path& path);

}  // namespace ochi
