#include "server/archive/match_files.h"

#include <fmt/format.h>

#include <cmath>
#include <memory>

#include "clients/cli/commands/commands.h"
#include "clients/cli/commands/shelf.h"
#include "clients/cli/connection/connection.h"
#include "clients/cli/display/output.h"
#include "clients/cli/files.h"
#include "rules/table/text.h"
#include "server/crypto.h"
#include "server/report/report.h"

namespace garrison::cli {
namespace {

struct WritingArguments {
  ShelfChoice shelf;
  std::string output;
  bool json = false;
};

struct ReadingArguments {
  std::string file;
  std::string expected_hash;
  bool json = false;
};

using Writer = std::string (*)(Shelf&, const std::string& match);

void write_out(WritingArguments& arguments, Writer writer) {
  // A store is never the file meant, and replacing it would lose every match in it.
  if (begins_with(arguments.output, "SQLite format 3"))
    throw BadInput(arguments.output + " is a database; name another file");
  const std::unique_ptr<Shelf> shelf = arguments.shelf.open();
  const std::string content = writer(*shelf, arguments.shelf.match);
  write_file(arguments.output, content);
  if (arguments.json) {
    print_json(
        fmt::format(R"({{"file":{},"bytes":{}}})", json_string(arguments.output), content.size()));
  } else {
    Output(stderr).print({fmt::format("Wrote {}, {} bytes.", arguments.output, content.size())});
  }
}

Command writing_command(std::string name, std::string summary, Writer writer) {
  const auto arguments = std::make_shared<WritingArguments>();
  return {.name = std::move(name),
          .summary = std::move(summary),
          .parameters = arguments->shelf.around_match({{.name = "-o,--output",
                                                        .into = &arguments->output,
                                                        .help = "The file to write",
                                                        .value = "FILE",
                                                        .required = true},
                                                       json_flag(&arguments->json)}),
          .run = [arguments, writer] { write_out(*arguments, writer); }};
}

std::string roller_of(const server::DiceTally& tally) {
  return std::string(tally.side == kPublic ? "neither" : name_of(role_of(tally.side)));
}

std::string verdict_as_json(const server::Verified& verified) {
  std::vector<std::string> tallies;
  tallies.reserve(verified.tallies.size());
  for (const server::DiceTally& tally : verified.tallies) {
    tallies.push_back(fmt::format(R"({{"side":"{}","faces":[{}],"mean":{},"expected":{}}})",
                                  roller_of(tally), fmt::join(tally.faces, ","), tally.mean(),
                                  tally.expected_mean()));
  }
  return fmt::format(
      R"({{"match":{},"hash":"{}","commitment":"{}","entries":{},"dice":{},"run_again":{},"not_run_again":{},"tallies":[{}]}})",
      json_string(verified.match), server::to_hex(verified.last_hash),
      server::to_hex(verified.commitment), verified.entries, verified.dice, verified.run_again,
      verified.not_run_again, fmt::join(tallies, ","));
}

Text dice_table(const server::Verified& verified, int columns) {
  constexpr double kRemarkable = 2;
  std::vector<Row> rows;
  for (const server::DiceTally& tally : verified.tallies) {
    const char* direction = tally.luck() > 0 ? "high" : "low";
    rows.push_back(
        {{roller_of(tally), ink_of(tally.side)},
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

void verify_file(const ReadingArguments& arguments) {
  const std::string expected = folded(arguments.expected_hash);
  if (!expected.empty() && (expected.size() != 64 ||
                            expected.find_first_not_of("0123456789abcdef") != std::string::npos)) {
    throw BadInput("--expect takes the 64 hexadecimal digits shown at the end of the match");
  }
  const server::Verified verified =
      or_fail(server::verify_match_file(read_match_file(arguments.file)));
  const std::string hash = server::to_hex(verified.last_hash);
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
      {{fmt::format("Match {} is sound.", verified.match), Ink::kBold},
       fmt::format("  {} entries are chained by their hashes", verified.entries),
       fmt::format("  {} dice follow from the seed that was committed to", verified.dice),
       fmt::format("  {} orders and acts were run again, to the same effect", verified.run_again)});
  if (verified.not_run_again > 0) {
    out.print({{fmt::format("  {} were made under another version of the rules, and were not",
                            verified.not_run_again),
                Ink::kWarning}});
  }
  out.print_whole("  last hash " + hash + (expected.empty() ? "" : ", as expected"));
  out.print({""});
  out.print(dice_table(verified, out.table_columns()));
}

}  // namespace

Command export_command() {
  return writing_command(
      "export", "Write a finished match as one file",
      [](Shelf& shelf, const std::string& match) { return shelf.match_file(match); });
}

Command report_command() {
  return writing_command("report", "Write a finished match as an HTML battle report",
                         [](Shelf& shelf, const std::string& match) {
                           return server::battle_report(or_fail(server::updates_in_match_file(
                               shelf.match_file(match), pb::ROLE_UMPIRE)));
                         });
}

Command verify_command() {
  const auto arguments = std::make_shared<ReadingArguments>();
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
