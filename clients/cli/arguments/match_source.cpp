#include "clients/cli/arguments/match_source.h"

#include "clients/cli/connection/connection.h"
#include "clients/cli/connection/history.h"
#include "clients/cli/connection/key_store.h"
#include "clients/cli/system/environment.h"
#include "clients/cli/system/files.h"
#include "persistence/default_path.h"
#include "proto/limits.h"
#include "server/archive/archive.h"
#include "server/archive/match_files.h"

namespace garrison::cli {
namespace {

// Far more than the longest match, but a bound on what a mistaken name or a server can make the
// client hold.
constexpr std::size_t kLargestMatchFile = limits::kKiB * limits::kKiB * limits::kKiB;

class StoreSource final : public MatchSource {
 public:
  explicit StoreSource(const std::filesystem::path& file)
      : archive_(or_fail(server::Archive::open(file))) {}

  std::vector<pb::Update> updates(const std::string& match, Role role,
                                  server::Detail detail) override {
    return or_fail(archive_.updates(match, role, detail));
  }
  std::string match_file(const std::string& match) override {
    return or_fail(archive_.match_file(match));
  }

 private:
  server::Archive archive_;
};

class FileSource final : public MatchSource {
 public:
  explicit FileSource(const std::string& file) : bytes_(read_match_file(file)) {}

  std::vector<pb::Update> updates(const std::string& /*match*/, Role role,
                                  server::Detail detail) override {
    return or_fail(server::updates_in_match_file(bytes_, role, detail));
  }
  std::string match_file(const std::string& /*match*/) override { return bytes_; }

 private:
  std::string bytes_;
};

class ServerSource final : public MatchSource {
 public:
  explicit ServerSource(MatchLocation location)
      : url_(or_fail(server::parse_url(location.server))), location_(std::move(location)) {}

  std::vector<pb::Update> updates(const std::string& match, Role role,
                                  server::Detail detail) override {
    const std::unique_ptr<Connection> connection = connect_to(url_);
    pb::ReadHistory read;
    read.set_match(match);
    read.set_role(role);
    read.set_want_steps(detail != server::Detail::kPlain);
    read.set_want_points(detail == server::Detail::kStepsAndPoints);
    read.set_key(location_.key_for(role));
    return or_fail(whole_history(
        read, [&](const pb::ClientMessage& request) { return connection->ask(request); }));
  }

  std::string match_file(const std::string& match) override {
    const std::unique_ptr<Connection> connection = connect_to(url_);
    pb::ClientMessage request;
    pb::ExportMatch& ask = *request.mutable_export_match();
    ask.set_match(match);
    ask.set_key(location_.key_for(pb::ROLE_SPECTATOR));
    std::string bytes;
    do {
      const pb::MatchFilePage page = connection->require(request).match_file();
      bytes += page.content();
      ask.set_page(page.next_page());
      if (bytes.size() > kLargestMatchFile) throw Failure("the server's file has no end");
    } while (ask.page() != 0);
    return bytes;
  }

 private:
  server::Url url_;
  MatchLocation location_;
};

bool names_a_match_file(const MatchLocation& location) {
  std::error_code unreadable;
  const bool has_place = !location.server.empty() || !location.db.empty();
  return !server::is_token(location.match) ||
         (!has_place && std::filesystem::is_regular_file(location.match, unreadable));
}

}  // namespace

std::vector<Parameter> MatchLocation::added_to(std::vector<Parameter> parameters) {
  parameters.push_back({.name = "--db",
                        .into = &db,
                        .help = "Read this store; by default, the one that `serve` uses",
                        .value = "FILE"});
  parameters.push_back({.name = "--server",
                        .into = &server,
                        .help = "Ask this server instead",
                        .value = "URL",
                        .excludes = "--db"});
  return parameters;
}

std::vector<Parameter> MatchLocation::added_with_match_to(std::vector<Parameter> parameters) {
  parameters.insert(parameters.begin(), {.name = "MATCH",
                                         .into = &match,
                                         .help = "Its id, one of its links, or a match file",
                                         .required = true});
  return added_to(std::move(parameters));
}

void MatchLocation::take_link() {
  if (match.find("/#") == std::string::npos) return;
  link = or_fail(server::parse_link(match));
  match = link->match;
  if (server.empty() && db.empty()) server = link->base;
}

std::filesystem::path MatchLocation::file_to_read() {
  take_link();
  if (names_a_match_file(*this)) return match;
  return server.empty() ? store_named(db) : "";
}

std::unique_ptr<MatchSource> MatchLocation::open() {
  take_link();
  if (names_a_match_file(*this)) return std::make_unique<FileSource>(match);
  if (!server.empty()) return std::make_unique<ServerSource>(*this);
  return std::make_unique<StoreSource>(store_named(db));
}

std::string MatchLocation::key_for(Role role) const {
  std::vector<server::Link> links = KeyStore::of_this_user().links(match);
  // A kept secret goes only to the server that it came from.
  const std::string base = to_text(or_fail(server::parse_url(server)));
  std::erase_if(links, [&base](const server::Link& kept) { return kept.base != base; });
  if (link) links.push_back(*link);
  // In play, only the role's own key will do; afterwards any secret opens an unlisted match.
  std::string key = links.empty() ? "" : links.back().secret;
  for (const server::Link& candidate : links) {
    if (candidate.role == role && (candidate.is_private || role == pb::ROLE_SPECTATOR))
      key = candidate.secret;
  }
  return key;
}

std::vector<std::string> role_names() {
  std::vector<std::string> names;
  names.reserve(kRoles.size());
  for (const Role role : kRoles) names.emplace_back(name_of(role));
  return names;
}

std::filesystem::path store_named(const std::string& db) {
  const std::string named = db.empty() ? environment("GARRISON_DB") : db;
  return named.empty() ? persistence::default_database_path() : std::filesystem::path(named);
}

std::string read_match_file(const std::string& file) {
  return read_file(file, kLargestMatchFile);
}

}  // namespace garrison::cli
