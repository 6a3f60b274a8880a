#include "server/match_log/seeds.h"

#include <algorithm>

#include "base/crypto.h"

namespace garrison::server {

const std::string& current_seed(const v1::Secrets& secrets, const v1::MatchInfo& info) {
  const int restores = info.fresh_dice_size();
  return restores == 0 ? secrets.dice_seed() : secrets.fresh_seeds().at(restores - 1);
}

bool seeds_fit(const v1::Secrets& secrets, const v1::Header& header, const v1::MatchInfo& info) {
  const auto fits = [](const std::string& seed, const v1::FreshDice& dice) {
    return sha256({seed}) == dice.commitment();
  };
  return sha256({secrets.dice_seed()}) == header.commitment() &&
         std::ranges::equal(secrets.fresh_seeds(), info.fresh_dice(), fits);
}

void publish_seeds(const v1::Secrets& secrets, v1::MatchInfo& info) {
  info.set_seed(secrets.dice_seed());
  for (int index = 0; index < info.fresh_dice_size(); ++index) {
    info.mutable_fresh_dice(index)->set_seed(secrets.fresh_seeds().at(index));
  }
}

v1::Secrets published_seeds(const v1::MatchInfo& info) {
  v1::Secrets secrets;
  secrets.set_dice_seed(info.seed());
  for (const v1::FreshDice& dice : info.fresh_dice()) secrets.add_fresh_seeds(dice.seed());
  return secrets;
}

}  // namespace garrison::server
