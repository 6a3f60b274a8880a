#include <fmt/core.h>

#include <memory>

#include "clients/cli/commands/commands.h"
#include "clients/cli/connection/claiming.h"
#include "clients/cli/connection/connection.h"
#include "clients/cli/console/json_output.h"
#include "clients/cli/console/output.h"

namespace garrison::cli {
namespace {

struct GiveBackArguments {
  std::string link;
  bool json = false;
};

void give_back(const GiveBackArguments& arguments) {
  const server::Link seat = seat_claimed_with(or_fail(server::parse_link(arguments.link)));
  pb::ClientMessage request;
  request.mutable_give_back()->set_match(seat.match);
  request.mutable_give_back()->set_role(seat.role);
  request.mutable_give_back()->set_key(seat.secret);
  const pb::Links links = connect_to(seat.base)->require(request).new_links();
  const std::string& link = seat.role == pb::ROLE_RED ? links.red() : links.blue();
  if (arguments.json) {
    print_json(link_as_json(seat.match, name_of(seat.role), link));
    return;
  }
  Output().print_whole(
      fmt::format("The {} seat is free again. Send its new link to whoever should have it:",
                  name_of(seat.role)));
  Output().print_whole(link);
}

}  // namespace

Command give_back_command() {
  const auto arguments = std::make_shared<GiveBackArguments>();
  return {.name = "give-back",
          .summary = "Give up a seat that you claimed by mistake, before it deploys",
          .parameters = {{.name = "LINK",
                          .into = &arguments->link,
                          .help = "The link that you claimed, or the seat's private link",
                          .required = true},
                         json_flag(&arguments->json)},
          .run = [arguments] { give_back(*arguments); }};
}

}  // namespace garrison::cli
