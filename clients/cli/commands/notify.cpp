#include "base/unicode.h"
#include "clients/cli/commands/commands.h"
#include "clients/cli/connection/claiming.h"
#include "clients/cli/connection/connection.h"
#include "clients/cli/console/json_output.h"
#include "clients/cli/console/output.h"
#include "clients/cli/display/labels.h"
#include "server/match_log/secrets_index.h"

namespace garrison::cli {
namespace {

struct NotifyArguments {
  std::string link;
  std::string url;
  std::string service;
  std::string name;
  bool test = false;
  bool remove = false;
  bool json = false;
};

std::string service_name(pb::Destination::Service service) {
  return enum_words(pb::Destination::Service_Name(service));
}

pb::Destination destination_in(const NotifyArguments& arguments) {
  pb::Destination destination;
  destination.set_url(server::unwrapped(arguments.url));
  for (int number = 1; number <= pb::Destination::Service_MAX; ++number) {
    const auto service = static_cast<pb::Destination::Service>(number);
    if (service_name(service) == arguments.service) destination.set_service(service);
  }
  return destination;
}

void print_settings(const pb::NotificationSettings& settings, bool tested) {
  Text text;
  for (const std::string& sentence : settings.dropped())
    text.emplace_back(sentence, Style::kWarning);
  text.emplace_back(settings.destinations().empty() ? "This seat gets no notices."
                                                    : "This seat's notices go to:");
  for (const pb::NotificationSettings::Known& known : settings.destinations())
    text.push_back(
        Line("  " + known.host()).add(" (" + service_name(known.service()) + ")", Style::kFaint));
  if (tested) text.emplace_back("The test was taken.");
  Output().print(text);
}

void notify_seat(const NotifyArguments& arguments) {
  if (!count_characters(arguments.url + arguments.name))
    throw BadInput("the address and the name must be UTF-8 text");
  // A mistyped address must not use up the link.
  if (!arguments.url.empty()) or_fail(server::parse_endpoint(arguments.url));
  const server::Link link = or_fail(server::parse_link(arguments.link));
  const std::unique_ptr<Connection> connection = connect_to(link.base);
  connection->require_club_server("notices");
  const server::Link seat =
      claim_seat(link, plain_line(arguments.name),
                 [&](const pb::ClientMessage& request) { return connection->ask(request); });

  pb::ClientMessage request;
  pb::SetNotifications& set = addressed(request.mutable_set_notifications(), seat);
  set.set_key(seat.secret);
  const pb::Destination named = destination_in(arguments);
  if (!arguments.url.empty() && !arguments.remove) *set.mutable_add() = named;
  pb::NotificationSettings settings = connection->require(request).notification_settings();

  std::vector<std::string> ids;
  for (const pb::NotificationSettings::Known& known : settings.destinations()) {
    if (arguments.url.empty() || known.id() == server::destination_id(named))
      ids.push_back(known.id());
  }
  if (!arguments.test && !arguments.remove) {
    ids.clear();
  } else if (ids.empty()) {
    throw BadInput(arguments.url.empty() ? "this seat gets no notices"
                                         : "this seat's notices do not go there");
  }
  for (const std::string& id : ids) {
    arguments.remove ? set.set_remove(id) : set.set_test(id);
    settings = connection->require(request).notification_settings();
  }
  arguments.json ? print_json(to_json(settings, Defaults::kShown))
                 : print_settings(settings, arguments.test);
}

}  // namespace

Command notify_command() {
  const auto arguments = std::make_shared<NotifyArguments>();
  return {
      .name = "notify",
      .summary = "Have a webhook told when a seat is awaited, or show where its notices go",
      .parameters = {{.name = "LINK",
                      .into = &arguments->link,
                      .help = "The seat's, which is claimed if it has not been",
                      .required = true},
                     {.name = "URL",
                      .into = &arguments->url,
                      .help = "A webhook's address: Discord's, Slack's, ntfy's or any other"},
                     {.name = "--as",
                      .into = &arguments->service,
                      .help = "What to send, if the address does not show it",
                      .value = "SERVICE",
                      .choices = {"discord", "slack", "ntfy", "json"}},
                     {.name = "--test",
                      .into = &arguments->test,
                      .help = "Send a test there, or to every place if no URL is given"},
                     {.name = "--remove",
                      .into = &arguments->remove,
                      .help = "Stop notices to it, or to every place if no URL is given",
                      .excludes = "--test"},
                     {.name = "--name",
                      .into = &arguments->name,
                      .help = "What the others are told, if this claims the link",
                      .value = "NAME"},
                     json_flag(&arguments->json)},
      .run = [arguments] { notify_seat(*arguments); },
      .examples = "garrison notify 'LINK' https://ntfy.sh/a-topic-that-nobody-would-guess --test"};
}

}  // namespace garrison::cli
