#include "rules/bots/bot.h"

#include "rules/bots/random_bot.h"

namespace garrison {

std::vector<std::string_view> bot_names() {
  return {"random"};
}

std::unique_ptr<Bot> make_bot(std::string_view name, std::uint64_t seed) {
  if (name == "random") return std::make_unique<RandomBot>(seed);
  return nullptr;
}

}  // namespace garrison
