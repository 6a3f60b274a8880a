#include "server/record/dice.h"

#include <stdexcept>

#include "persistence/encoding.h"
#include "server/crypto.h"
#include "server/record/roles.h"

namespace garrison::server {
namespace {

std::string name_of_die(const pb::MatchInfo& match, Side stream, std::uint64_t counter) {
  std::string name = "garrison-die-1";
  for (const Side side : kSides) {
    const std::string& nonce = seat_of(match, role_of(side)).nonce();
    if (nonce.empty()) throw std::logic_error("a die was rolled before both nonces were logged");
    append_big_endian(name, nonce.size(), 1);
    name += nonce;
  }
  append_big_endian(name, stream, 1);
  append_big_endian(name, counter, 8);
  return name;
}

std::uint32_t face_of_die(std::string_view seed, const std::string& name, std::uint32_t sides) {
  // Numbers from here up would favour the low faces.
  const std::uint64_t uneven = (std::uint64_t{1} << 32U) / sides * sides;
  for (std::uint32_t attempt = 0;; ++attempt) {
    std::string message = name;
    append_big_endian(message, attempt, 4);
    const std::uint64_t number = big_endian(hmac_sha256(seed, message).substr(0, 4));
    if (number < uneven) return static_cast<std::uint32_t>(number % sides) + 1;
  }
}

}  // namespace

int CommittedDice::roll(int sides, Side secret_of) {
  if (sides < 1) throw std::logic_error("a die needs at least one side");
  const std::string name = name_of_die(match_, secret_of, counters_.at(secret_of)++);
  pb::Die& die = *rolled_.Add();
  die.set_secret_of(secret_of);
  die.set_sides(sides);
  die.set_face(face_of_die(seed_, name, die.sides()));
  return static_cast<int>(die.face());
}

}  // namespace garrison::server
