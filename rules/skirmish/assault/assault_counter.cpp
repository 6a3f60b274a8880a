#include "rules/skirmish/assault/assault_counter.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "rules/table/state/resolution.h"

namespace garrison::skirmish {
namespace {

class SkirmishAssaultCounter final : public AssaultCounter {
 public:
  void watch(const Step& step) override {
    for (const pb::Event& event : step.events) watch(event);
  }

  std::vector<Assault> finish() override {
    // An assault still going on when time runs out has failed.
    for (const auto& [section, guarded] : guarded_) add(guarded, false);
    return std::move(assaults_);
  }

 private:
  void watch(const pb::Event& event) {
    if (event.has_manned()) {
      const auto& fronts = event.manned().fronts();
      // The first charge decides the kind, and one open way in makes the other guards of no
      // account.
      guarded_.try_emplace(event.manned().section(),
                           std::none_of(fronts.begin(), fronts.end(), [](const pb::Front& front) {
                             return front.guards().empty();
                           }));
    }
    const pb::AssaultTurned& turned = event.assault_turned();
    if (turned.kind() == pb::AssaultTurned::KIND_TAKEN ||
        turned.kind() == pb::AssaultTurned::KIND_ENDED) {
      add(guarded_[turned.section()], turned.kind() == pb::AssaultTurned::KIND_TAKEN);
      guarded_.erase(turned.section());
    }
    if (event.has_collapsed()) guarded_.erase(event.collapsed().section());
  }

  void add(bool guarded, bool succeeded) {
    assaults_.push_back({.kind = guarded ? "guarded" : "unguarded", .succeeded = succeeded});
  }

  // The assaults in progress, by section, and whether each began with every opening guarded.
  std::map<std::uint32_t, bool> guarded_;
  std::vector<Assault> assaults_;
};

}  // namespace

std::unique_ptr<AssaultCounter> make_assault_counter() {
  return std::make_unique<SkirmishAssaultCounter>();
}

}  // namespace garrison::skirmish
