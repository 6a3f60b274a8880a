#include "server/record/dice.h"

#include <stdexcept>

#include "persistence/encoding.h"
#include "server/crypto.h"
#include "server/record/roles.h"

namespace garrison::server {
namespace {

std::string named_by_nonces(const pb::MatchInfo& match) {
  std::string name = "garrison-die-1";
  for (const Side side : kSides) {
    const std::string& nonce = seat_of(match, role_of(side)).nonce();
    if (nonce.empty()) throw std::logic_error("a die was rolled before both nonces were logged");
    append_big_endian(name, nonce.size(), 1);
    name += nonce;
  }
  return name;
}

std::uint32_t face_of_die(std::string_view seed, const std::string& nonces, const pb::Die& die,
                          std::uint64_t counter) {
  const std::uint32_t sides = die.sides();
  // Numbers from here up would favour the low faces.
  const std::uint64_t uneven = (std::uint64_t{1} << 32U) / sides * sides;
  for (std::uint32_t attempt = 0;; ++attempt) {
    std::string numbers;
    append_big_endian(numbers, die.secret_of(), 1);
    append_big_endian(numbers, counter, 8);
    append_big_endian(numbers, attempt, 4);
    const std::uint64_t number = big_endian(hmac_sha256(seed, nonces + numbers).substr(0, 4));
    if (number < uneven) return static_cast<std::uint32_t>(number % sides) + 1;
  }
}

}  // namespace

int CommittedDice::roll(int sides, Side secret_of) {
  if (sides < 1) throw std::logic_error("a die needs at least one side");
  if (nonces_.empty()) nonces_ = named_by_nonces(match_);
  pb::Die& die = rolled_.emplace_back();
  die.set_secret_of(secret_of);
  die.set_sides(sides);
  die.set_face(face_of_die(seed_, nonces_, die, counters_.at(secret_of)++));
  return static_cast<int>(die.face());
}

}  // namespace garrison::server
