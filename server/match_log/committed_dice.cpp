#include "server/match_log/committed_dice.h"

#include <stdexcept>

#include "base/bytes.h"
#include "base/crypto.h"
#include "server/match_log/roles.h"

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

// `name` holds the nonces on entry and on return; each attempt appends to it meanwhile.
std::uint32_t face_of_die(std::string_view seed, std::string& name, int stream,
                          std::uint64_t counter, std::uint32_t sides) {
  // Numbers from here up would favour the low faces.
  const std::uint64_t uneven = (std::uint64_t{1} << 32U) / sides * sides;
  const std::size_t common = name.size();
  for (std::uint32_t attempt = 0;; ++attempt) {
    append_big_endian(name, stream, 1);
    append_big_endian(name, counter, 8);
    append_big_endian(name, attempt, 4);
    const std::uint64_t number = big_endian(hmac_sha256(seed, name).substr(0, 4));
    name.resize(common);
    if (number < uneven) return static_cast<std::uint32_t>(number % sides) + 1;
  }
}

}  // namespace

int CommittedDice::roll(int sides, Side secret_of) {
  if (sides < 1) throw std::logic_error("a die needs at least one side");
  if (rolled_.empty()) {
    constexpr std::size_t kUsualCount = 16;
    nonces_ = named_by_nonces(match_);
    rolled_.reserve(kUsualCount);
  }
  pb::Die& die = rolled_.emplace_back();
  die.set_secret_of(secret_of);
  die.set_sides(sides);
  die.set_face(face_of_die(seed_, nonces_, secret_of, counters_.at(secret_of)++, sides));
  return static_cast<int>(die.face());
}

pb::Roll CommittedDice::umpire_roll(const pb::Ruling::RollDice& ruling,
                                    const UmpireDiceCounters& counters) const {
  const int stream = static_cast<int>(kBlue) + static_cast<int>(ruling.shown_to());
  const std::uint64_t first = counters.at(ruling.shown_to());
  std::string name = named_by_nonces(match_);
  pb::Roll roll;
  roll.set_purpose("by the umpire");
  roll.set_sides(ruling.sides());
  for (std::uint32_t die = 0; die < ruling.count(); ++die) {
    roll.add_faces(face_of_die(seed_, name, stream, first + die, ruling.sides()));
  }
  return roll;
}

}  // namespace garrison::server
