#include "clients/cli/commands/shelf.h"

#include "clients/cli/connection/connection.h"
#include "clients/cli/connection/keyring.h"
#include "persistence/default_path.h"
#include "server/archive/archive.h"

namespace garrison::cli {
namespace {

class StoreShelf final : public Shelf {
 public:
  explicit StoreShelf(const std::filesystem::path& file)
      : archive_(or_fail(server::Archive::open(file))) {}

  pb::MatchList matches(const std::string& page) override { return archive_.matches(page); }
  std::vector<pb::Update> updates(const std::string& match, Role role) override {
    return or_fail(archive_.updates(match, role));
  }

 private:
  server::Archive archive_;
};

class ServerShelf final : public Shelf {
 public:
  ServerShelf(server::Url url, std::optional<server::Link> link)
      : url_(std::move(url)), link_(std::move(link)) {}

  pb::MatchList matches(const std::string& page) override {
    pb::ClientMessage request;
    request.mutable_list_matches()->set_page(page);
    return connect_to(url_)->require(request).matches();
  }

  std::vector<pb::Update> updates(const std::string& match, Role role) override {
    const std::unique_ptr<Connection> connection = connect_to(url_);
    pb::ClientMessage request;
    pb::ReadHistory& read = *request.mutable_read_history();
    read.set_match(match);
    read.set_role(role);
    read.set_key(key_for(match, role));
    std::vector<pb::Update> updates;
    while (true) {
      const pb::History page = connection->require(request).history();
      updates.insert(updates.end(), page.updates().begin(), page.updates().end());
      if (page.updates().empty() || updates.size() >= page.last_seq()) return updates;
      read.set_after_seq(updates.back().seq());
    }
  }

 private:
  // A kept key goes only to the server that it was made for.
  [[nodiscard]] std::string key_for(const std::string& match, Role role) const {
    std::vector<server::Link> links = Keyring::of_this_user().links(match);
    if (link_) links.push_back(*link_);
    std::string key;
    for (const server::Link& link : links) {
      const bool opens = link.role == role && (link.is_private || role == pb::ROLE_SPECTATOR);
      if (opens && link.base == to_text(url_)) key = link.secret;
    }
    return key;
  }

  server::Url url_;
  std::optional<server::Link> link_;
};

}  // namespace

std::vector<Parameter> ShelfChoice::after(std::vector<Parameter> parameters) {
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

std::unique_ptr<Shelf> ShelfChoice::open() const {
  if (!server.empty() || (link && db.empty())) {
    return std::make_unique<ServerShelf>(
        or_fail(server::parse_url(server.empty() ? link->base : server)), link);
  }
  return std::make_unique<StoreShelf>(db.empty() ? persistence::default_database_path()
                                                 : std::filesystem::path(db));
}

}  // namespace garrison::cli
