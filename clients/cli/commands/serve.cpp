#include <fmt/core.h>
#include <sys/resource.h>

#include <cstdio>
#include <memory>
#include <stdexcept>
#include <string>

#include "clients/cli/commands/commands.h"
#include "clients/cli/failure.h"
#include "clients/web/web_files.h"
#include "persistence/default_path.h"
#include "server/logging.h"
#include "server/server.h"

namespace garrison::cli {
namespace {

struct ServeArguments {
  server::Config config;
  std::string database;
  std::string log_level = "info";
};

// The usual allowance of 1,024 files would stop a server at some 300 matches.
void allow_all_the_connections_possible() {
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) != 0) return;
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
}

std::unique_ptr<server::Server> start_server(const server::Config& config) {
  try {
    return std::make_unique<server::Server>(config);
  } catch (const std::invalid_argument& error) {
    throw BadInput(error.what());
  }
}

void print_where_it_is(const server::Server& server, const server::Config& config) {
  fmt::print("Listening on {}\nMatches are kept in {}\n\n", server.local_url(),
             std::filesystem::absolute(config.database).string());
  if (server.this_machine_only()) {
    fmt::print(
        "Open {}/ to start a match. Its links work on this machine only.\n"
        "To let in others on your network: garrison serve --listen 0.0.0.0:{}\n"
        "Behind a proxy or a tunnel, give its address: --public-url https://example.org\n",
        server.public_url(), server.port());
  } else {
    fmt::print("Open {}/ to start a match, and send the others their links.\n",
               server.public_url());
  }
  fmt::print("Ctrl+C stops the server; matches carry on when it is back.\n");
  if (std::fflush(stdout) != 0) server::log_warning("standard output cannot be written to");
}

void serve_matches(ServeArguments arguments) {
  server::log_to_standard_error(arguments.log_level);
  server::Config& config = arguments.config;
  config.database = arguments.database;
  if (config.database.empty()) config.database = persistence::default_database_path();
  config.web_files = web_files();
  allow_all_the_connections_possible();

  const std::unique_ptr<server::Server> server = start_server(config);
  server->stop_on_signals();
  print_where_it_is(*server, config);
  server->run();
}

}  // namespace

Command serve_command() {
  auto arguments = std::make_shared<ServeArguments>();
  return {.name = "serve",
          .summary = "Hosts matches.",
          .parameters = {{.name = "--listen",
                          .into = &arguments->config.listen,
                          .help = "Where to listen; 0.0.0.0:8080 lets in your network.",
                          .value = "HOST:PORT",
                          .variable = "GARRISON_LISTEN"},
                         {.name = "--db",
                          .into = &arguments->database,
                          .help = "The store, by default $XDG_DATA_HOME/garrison/garrison.db.",
                          .value = "FILE",
                          .variable = "GARRISON_DB"},
                         {.name = "--public-url",
                          .into = &arguments->config.public_url,
                          .help = "What links begin with, behind a proxy or a tunnel.",
                          .value = "URL",
                          .variable = "GARRISON_PUBLIC_URL"},
                         {.name = "--messages-per-second",
                          .into = &arguments->config.messages_per_second,
                          .help = "How many messages one connection may send.",
                          .value = "N",
                          .range = Parameter::Range{.least = 1, .most = 1'000'000},
                          .variable = "GARRISON_MESSAGES_PER_SECOND"},
                         {.name = "--log-level",
                          .into = &arguments->log_level,
                          .help = "The least that is logged, on standard error.",
                          .value = "LEVEL",
                          .choices = {"info", "warning", "error", "off"},
                          .variable = "GARRISON_LOG_LEVEL"}},
          .run = [arguments] { serve_matches(*arguments); },
          .examples =
              "garrison serve --listen 0.0.0.0:8080\n"
              "garrison serve --public-url https://example.org/garrison"};
}

}  // namespace garrison::cli
