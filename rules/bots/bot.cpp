#include "rules/bots/bot.h"

#include "rules/bots/brigade/general.h"
#include "rules/bots/random_bot.h"
#include "rules/bots/skirmish/captain.h"

namespace garrison {
namespace {

// Each rule set has tactics of its own; which is wanted is known only from the first view.
class SmartBot final : public Bot {
 public:
  explicit SmartBot(std::uint64_t seed) : seed_(seed) {}

  pb::Order choose(const Game& game, const View& view) override {
    if (!tactics_) tactics_ = tactics_for(view.table().scenario().rules());
    return tactics_->choose(game, view);
  }

 private:
  [[nodiscard]] std::unique_ptr<Bot> tactics_for(std::string_view rules) const {
    if (rules == "brigade") return std::make_unique<brigade::General>(seed_);
    return std::make_unique<skirmish::Captain>(seed_);
  }

  std::uint64_t seed_;
  std::unique_ptr<Bot> tactics_;
};

}  // namespace

std::vector<std::string_view> bot_names() {
  return {"random", "smart"};
}

std::unique_ptr<Bot> make_bot(std::string_view name, std::uint64_t seed) {
  if (name == "random") return std::make_unique<RandomBot>(seed);
  if (name == "smart") return std::make_unique<SmartBot>(seed);
  return nullptr;
}

}  // namespace garrison
