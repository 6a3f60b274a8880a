// A forger's file is verified, replayed, reviewed and reported on. Each may refuse it, and none may
// crash. An input is a real match file, so `garrison verify` and `report` take a finding as it is.
#include <stdexcept>

#include "server/archive/match_files.h"
#include "server/coaching/played_match.h"
#include "server/report/report.h"
#include "tests/fuzz/support/checks.h"
#include "tests/fuzz/support/mutation.h"
#include "tests/fuzz/support/openings.h"
#include "tests/fuzz/targets/targets.h"
#include "tests/server/support/forgery.h"
#include "tests/server/support/hosted_match.h"

namespace garrison::fuzz {
namespace {

std::vector<std::string> match_file_seeds() {
  server::Harness harness;
  std::vector<std::string> seeds;
  for (std::size_t start = 0; start < opening_count(); start += 2) {
    server::HostedMatch match(harness, opening(start));
    match.play(4);
    match.act(pb::ROLE_RED, "undo {}");
    match.rule(start % 4 == 0 ? "correct { part: 1000 models: 1 }" : "rewind { to_seq: 7 }");
    match.play(2);
    match.give(kRed, server::concession());
    seeds.push_back(harness.match_file(match.id()));
  }
  return seeds;
}

void mutate_entry(pb::Entry& entry, Random& random) {
  if (entry.fragments().empty() || random.chance(30)) return mutate_message(entry, random);
  std::string& fields =
      *entry.mutable_fragments(random.between(0, entry.fragments_size() - 1))->mutable_fields();
  pb::Update update;
  if (!update.ParseFromString(fields)) update.Clear();
  mutate_message(update, random);
  fields = update.SerializeAsString();
}

std::string mutate_match_file(std::string_view input, Random& random) {
  Result<server::MatchFileLog> log = server::MatchFileLog::open(input);
  if (!log) return std::string(input);
  const int lot = random.between(1, 10);
  if (lot == 1) {
    mutate_message(log->header, random);
  } else if (lot <= 3) {
    pb::Scenario scenario = log->header.scenario();
    mutate_message(scenario, random);
    log = server::with_scenario(*log, scenario);
  } else {
    // The first entry sets the table, which all the rest build on.
    const int last = static_cast<int>(log->entries.size()) - 1;
    mutate_entry(log->entries[lot <= 6 ? 0 : random.between(0, last)], random);
  }
  return server::forged(*log);
}

Reach run_match_file(std::string_view input) {
  abort_on_protobuf_assertions();
  const bool verified = server::verify_match_file(input).has_value();
  const auto updates =
      server::updates_in_match_file(input, pb::ROLE_UMPIRE, server::Detail::kSteps);
  demand(updates || !verified, "a file that is verified cannot be replayed");
  if (!updates) return Reach::kRefused;
  try {
    server::battle_report(*updates, server::review_match_file(input, kTokenReview, [](int) {}));
  } catch (const std::invalid_argument&) {
    return Reach::kRefused;
  }
  return verified ? Reach::kAccepted : Reach::kRefused;
}

}  // namespace

Target match_file_target() {
  return {.seeds = match_file_seeds, .mutate = mutate_match_file, .run = run_match_file};
}

}  // namespace garrison::fuzz
