#include <fmt/format.h>

#include <memory>

#include "base/json.h"
#include "clients/cli/arguments/match_source.h"
#include "clients/cli/commands/commands.h"
#include "clients/cli/console/json_output.h"
#include "clients/cli/console/output.h"
#include "clients/cli/system/failure.h"
#include "clients/cli/system/files.h"
#include "clients/cli/system/overwriting.h"
#include "server/archive/match_files.h"
#include "server/report/report.h"

namespace garrison::cli {
namespace {

struct WritingArguments {
  MatchLocation location;
  std::string output;
  bool json = false;
};

using Writer = std::string (*)(MatchSource&, const std::string& match);

void write_out(WritingArguments& arguments, Writer writer) {
  check_may_write(arguments.output, arguments.location.file_to_read());
  const std::unique_ptr<MatchSource> source = arguments.location.open();
  const std::string content = writer(*source, arguments.location.match);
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
          .parameters = arguments->location.added_with_match_to({{.name = "-o,--output",
                                                                  .into = &arguments->output,
                                                                  .help = "The file to write",
                                                                  .value = "FILE",
                                                                  .required = true},
                                                                 json_flag(&arguments->json)}),
          .run = [arguments, writer] { write_out(*arguments, writer); }};
}

}  // namespace

Command export_command() {
  return writing_command(
      "export", "Write a finished match as one file",
      [](MatchSource& source, const std::string& match) { return source.match_file(match); });
}

Command report_command() {
  return writing_command("report", "Write a finished match as an HTML battle report",
                         [](MatchSource& source, const std::string& match) {
                           return server::battle_report(or_fail(server::updates_in_match_file(
                               source.match_file(match), pb::ROLE_UMPIRE)));
                         });
}

}  // namespace garrison::cli
