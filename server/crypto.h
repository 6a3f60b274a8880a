#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "persistence/encoding.h"

namespace garrison::server {

// From the system's secure source.
std::string random_bytes(std::size_t count);
std::string hmac_sha256(std::string_view key, std::string_view message);
// Takes as long wherever they differ.
bool same_secret(std::string_view a, std::string_view b);

// One letter or digit for each byte, keeping five of its bits. None looks like another.
std::string to_token(std::string_view bytes);
std::string to_hex(std::string_view bytes);

// For turning random bytes into a seed.
using garrison::big_endian;

}  // namespace garrison::server
