#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "base/crypto.h"
#include "base/json.h"
#include "base/text.h"
#include "clients/cli/arguments/match_source.h"
#include "clients/cli/commands/commands.h"
#include "clients/cli/console/json_output.h"
#include "clients/cli/console/output.h"
#include "clients/cli/system/failure.h"
#include "rules/game/game.h"
#include "server/archive/match_files.h"

namespace garrison::cli {
namespace {

struct VerifyArguments {
  std::string file;
  std::string expected_hash;
  bool json = false;
};

std::string roller_of(const server::DiceTally& tally) {
  return std::string(tally.side == kPublic ? "neither" : name_of(role_of(tally.side)));
}

std::string restore_as_json(const server::Restore& restore) {
  return fmt::format(R"({{"entry":{},"commitment":"{}"}})", restore.entry,
                     to_hex(restore.commitment));
}

std::string tally_as_json(const server::DiceTally& tally) {
  return fmt::format(R"({{"side":"{}","faces":[{}],"mean":{},"expected":{}}})", roller_of(tally),
                     fmt::join(tally.faces, ","), tally.mean(), tally.expected_mean());
}

std::string span_as_json(const server::RulesSpan& span) {
  return fmt::format(
      R"({{"version":{},"first_entry":{},"last_entry":{},"orders_and_acts":{},"run_again":{}}})",
      span.version, span.first_entry, span.last_entry, span.orders_and_acts, span.run_again);
}

std::string verdict_as_json(const server::Verified& verified) {
  const std::string restores =
      verified.restores.empty() ? ""
                                : R"(,"restores":)" + json_list(verified.restores, restore_as_json);
  return fmt::format(R"({{"match":{},"hash":"{}","commitment":"{}","entries":{},"dice":{},)"
                     R"("run_again":{},"not_run_again":{},"tallies":{},"rules":{}{}}})",
                     json_string(verified.match), to_hex(verified.last_hash),
                     to_hex(verified.commitment), verified.entries, verified.dice,
                     verified.run_again, verified.not_run_again,
                     json_list(verified.tallies, tally_as_json),
                     json_list(verified.spans, span_as_json), restores);
}

// What could be checked under each version of the rules; nothing if all of it is this program's.
Text rules_versions(const server::Verified& verified) {
  if (std::ranges::all_of(verified.spans, &server::RulesSpan::run_again)) return {};
  Text lines;
  for (const server::RulesSpan& span : verified.spans) {
    const std::string made =
        fmt::format("  entries {} to {} were made under version {} of the rules", span.first_entry,
                    span.last_entry, span.version);
    if (span.run_again) {
      lines.emplace_back(made + ", and were checked in full");
      continue;
    }
    lines.emplace_back(made + ", and this program has version " + std::to_string(kRulesVersion),
                       Style::kWarning);
    lines.emplace_back("    checked: their hashes, their dice, and what each role was told");
    lines.emplace_back(
        fmt::format("    not checked: that their {} orders and acts had the right effects",
                    span.orders_and_acts),
        Style::kWarning);
  }
  return lines;
}

Text dice_table(const server::Verified& verified, int columns) {
  constexpr double kRemarkable = 2;
  std::vector<Row> rows;
  for (const server::DiceTally& tally : verified.tallies) {
    const char* direction = tally.luck() > 0 ? "high" : "low";
    rows.push_back(
        {{roller_of(tally), style_of(tally.side)},
         fmt::format("{} × D{}", tally.count(), tally.faces.size()),
         fmt::to_string(fmt::join(tally.faces, " ")),
         fmt::format("{:.2f}", tally.mean()),
         fmt::format("{:.2f}", tally.expected_mean()),
         std::abs(tally.luck()) < kRemarkable
             ? "ordinary"
             : fmt::format("{}, by {:.1f} standard errors", direction, std::abs(tally.luck()))});
  }
  if (rows.empty()) return {};
  return tabulated({"Side", "Dice", "Each face", "Average", "Expected", "Luck"}, rows, columns);
}

void verify_file(const VerifyArguments& arguments) {
  const std::string expected = folded(arguments.expected_hash);
  if (!expected.empty() && (expected.size() != 64 ||
                            expected.find_first_not_of("0123456789abcdef") != std::string::npos)) {
    throw BadInput("--expect takes the 64 hexadecimal digits shown at the end of the match");
  }
  const server::Verified verified =
      or_fail(server::verify_match_file(read_match_file(arguments.file)));
  const std::string hash = to_hex(verified.last_hash);
  if (!expected.empty() && expected != hash) {
    throw Failure(fmt::format(
        "the file is sound in itself, but is not the match expected: its last hash is {}", hash));
  }
  if (arguments.json) {
    print_json(verdict_as_json(verified));
    return;
  }
  const Output out;
  out.print(
      {{fmt::format("Match {} is sound.", verified.match), Style::kBold},
       fmt::format("  {} entries are chained by their hashes", verified.entries),
       fmt::format("  {} dice follow from the seed that was committed to", verified.dice),
       fmt::format("  {} orders and acts were run again, to the same effect", verified.run_again)});
  for (const server::Restore& restore : verified.restores) {
    out.print(
        {{fmt::format("  at entry {} the host restored a backup, and committed to a fresh seed",
                      restore.entry),
          Style::kWarning}});
  }
  out.print(rules_versions(verified));
  out.print_whole("  last hash " + hash + (expected.empty() ? "" : ", as expected"));
  out.print({""});
  out.print(dice_table(verified, out.table_columns()));
}

}  // namespace

Command verify_command() {
  const auto arguments = std::make_shared<VerifyArguments>();
  return {.name = "verify",
          .summary = "Check a match file's hashes, dice and orders",
          .parameters = {match_file_parameter(&arguments->file),
                         {.name = "--expect",
                          .into = &arguments->expected_hash,
                          .help = "The last hash, as everyone was told it at the end",
                          .value = "HASH"},
                         json_flag(&arguments->json)},
          .run = [arguments] { verify_file(*arguments); }};
}

}  // namespace garrison::cli
