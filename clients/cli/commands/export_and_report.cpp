#include <fmt/format.h>
#include <fmt/ranges.h>

#include <filesystem>
#include <memory>

#include "base/json.h"
#include "base/text.h"
#include "clients/cli/arguments/match_source.h"
#include "clients/cli/commands/commands.h"
#include "clients/cli/console/json_output.h"
#include "clients/cli/console/output.h"
#include "clients/cli/replay/reviewing.h"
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
  bool markdown = false;
  bool no_review = false;

  std::vector<Parameter> parameters() {
    return location.added_with_match_to({{.name = "-o,--output",
                                          .into = &output,
                                          .help = "The file to write",
                                          .value = "FILE",
                                          .required = true},
                                         json_flag(&json)});
  }

  std::string match_file() {
    check_may_write(output, location.file_to_read());
    const std::unique_ptr<MatchSource> source = location.open();
    return source->match_file(location.match);
  }
};

// `pictures` are the files that were written with it.
void write_out(const WritingArguments& arguments, const std::string& content,
               const std::vector<std::filesystem::path>& pictures = {}) {
  write_file(arguments.output, content);
  if (arguments.json) {
    const std::string names = json_list(pictures, [](const std::filesystem::path& picture) {
      return json_string(picture.string());
    });
    print_json(fmt::format(R"({{"file":{},"bytes":{}{}}})", json_string(arguments.output),
                           content.size(), pictures.empty() ? "" : R"(,"pictures":)" + names));
    return;
  }
  Output(stderr).print({fmt::format(
      "Wrote {}, {} bytes{}.", arguments.output, content.size(),
      pictures.empty()
          ? ""
          : fmt::format(", and {} in {}",
                        counted(static_cast<int>(pictures.size()), "picture", "pictures"),
                        pictures.front().parent_path().string()))});
}

// The pictures of battle.md go in battle-pictures, beside it.
void write_markdown(const WritingArguments& arguments, std::span<const pb::Update> updates,
                    const server::ReviewInReport& review) {
  const std::filesystem::path output = arguments.output;
  const std::string name = output.stem().string() + "-pictures";
  const std::filesystem::path folder = output.parent_path() / name;
  const server::MarkdownFiles files = server::battle_report_in_markdown(updates, name, review);
  std::error_code error;
  std::filesystem::create_directory(folder, error);
  if (error)
    throw BadInput(fmt::format("cannot make the folder {}: {}", folder.string(), error.message()));
  std::vector<std::filesystem::path> pictures;
  pictures.reserve(files.pictures.size());
  for (const auto& picture : files.pictures)
    write_file(pictures.emplace_back(folder / picture.name), picture.svg);
  write_out(arguments, files.text, pictures);
}

void write_report(WritingArguments& arguments) {
  const std::string file = arguments.match_file();
  const std::vector<pb::Update> updates =
      or_fail(server::updates_in_match_file(file, pb::ROLE_UMPIRE, server::Detail::kSteps));
  server::ReviewInReport review;
  if (!arguments.no_review) review = review_here(file);
  arguments.markdown ? write_markdown(arguments, updates, review)
                     : write_out(arguments, server::battle_report(updates, review));
}

}  // namespace

Command export_command() {
  const auto arguments = std::make_shared<WritingArguments>();
  return {.name = "export",
          .summary = "Write a finished match as one file",
          .parameters = arguments->parameters(),
          .run = [arguments] { write_out(*arguments, arguments->match_file()); }};
}

Command report_command() {
  const auto arguments = std::make_shared<WritingArguments>();
  std::vector<Parameter> parameters = arguments->parameters();
  parameters.push_back(
      {.name = "--markdown",
       .into = &arguments->markdown,
       .help = "Write Markdown in place of HTML, with a folder of pictures beside it"});
  parameters.push_back({.name = "--no-review",
                        .into = &arguments->no_review,
                        .help = "Leave out the computer's review, which takes some seconds"});
  return {.name = "report",
          .summary = "Write a finished match as a battle report",
          .parameters = std::move(parameters),
          .run = [arguments] { write_report(*arguments); }};
}

}  // namespace garrison::cli
