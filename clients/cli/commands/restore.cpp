#include <fmt/core.h>
#include <fmt/ranges.h>

#include <chrono>
#include <memory>

#include "base/crypto.h"
#include "base/json.h"
#include "base/text.h"
#include "clients/cli/arguments/match_source.h"
#include "clients/cli/commands/commands.h"
#include "clients/cli/console/json_output.h"
#include "clients/cli/console/output.h"
#include "clients/cli/system/failure.h"
#include "server/restoring/restoring.h"

namespace garrison::cli {
namespace {

struct RestoreArguments {
  std::string file;
  std::string db;
  bool json = false;
};

void print_restored(const server::RestoredStore& restored, const std::string& backup,
                    const std::string& store) {
  const Output out;
  out.print_whole(fmt::format("Restored {} from {}.", store, backup));
  out.print_whole(fmt::format("{} on with fresh dice. Players are told when they reconnect.",
                              counted(static_cast<int>(restored.renewed.size()),
                                      "match in play goes", "matches in play go")));
  for (const std::string& id : restored.damaged) {
    out.print_whole({fmt::format("Match {} is damaged in the backup, and cannot be opened.", id),
                     Style::kWarning});
  }
  if (restored.kept) {
    out.print_whole(fmt::format("The store that was there is kept as {}", restored.kept->string()));
  }
}

void restore_backup(const RestoreArguments& arguments) {
  if (!std::filesystem::exists(arguments.file))
    throw BadInput("there is no backup at " + arguments.file);
  const std::filesystem::path store = store_named(arguments.db);
  const auto now = std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
  const server::RestoredStore restored =
      server::restore_store(arguments.file, store, now.time_since_epoch().count(), random_bytes);
  if (!arguments.json) {
    print_restored(restored, arguments.file, store);
    return;
  }
  print_json(fmt::format(R"({{"store":{},"fresh_dice":{},"damaged":{},"kept":{}}})",
                         json_string(store.string()), json_list(restored.renewed, json_string),
                         json_list(restored.damaged, json_string),
                         restored.kept ? json_string(restored.kept->string()) : "null"));
}

}  // namespace

Command restore_command() {
  const auto arguments = std::make_shared<RestoreArguments>();
  return {.name = "restore",
          .summary = "Go back to a backup; matches in play get fresh dice",
          .parameters = {{.name = "FILE",
                          .into = &arguments->file,
                          .help = "As `backup` wrote it; it is left unchanged",
                          .required = true},
                         {.name = "--db",
                          .into = &arguments->db,
                          .help = "The store to replace; by default, the one that `serve` uses",
                          .value = "FILE"},
                         json_flag(&arguments->json)},
          .run = [arguments] { restore_backup(*arguments); }};
}

}  // namespace garrison::cli
