#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace ochi::server {

/// From OpenSSL's cryptographic generator.
std::uint64_t unforeseeable_number();
/// The SHA-256 of a secret, in hexadecimal. Only this is stored, so a copy of the database lets nobody pose as a
/// player.
std::string identity_of(std::string_view secret);

}  // namespace ochi::server
