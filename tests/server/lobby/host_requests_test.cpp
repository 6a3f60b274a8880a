#include "server/lobby/host_requests.h"

#include "server/archive/match_files.h"
#include "tests/server/access/with_host_key.h"

namespace garrison::server {
namespace {

using testing::HasSubstr;

class HostRequests : public Keyed {
 public:
  pb::ClientMessage ruling(const std::string& text, const std::string& id = "by-the-host") {
    return with_key(fmt::format("rule_as_host {{ match: '{}' id: '{}' ruling {{ {} }} }}",
                                match.id(), id, text));
  }
  pb::ClientMessage deletion() { return with_key("delete_match { match: '" + match.id() + "' }"); }
  static pb::ClientMessage page(const std::string& content, bool last) {
    pb::ClientMessage message = with_key("");
    message.mutable_import_match()->set_content(content);
    message.mutable_import_match()->set_last(last);
    return message;
  }
  std::string file() { return harness.match_file(match.id()); }
};

TEST_F(HostRequests, EveryRequestTakesTheKeyAndAServerWithoutOneTakesNone) {
  const std::vector<std::size_t> before = frame_counts();
  access().anyone_may_create = true;
  for (pb::ClientMessage message : {ruling("end_match {}"), deletion(), page("x", true)}) {
    for (const std::string wrong : {"", "another"}) {
      message.set_host_key(wrong);
      access().host_key = kKey;
      EXPECT_THAT(visitor.ask(message), refused(Code::CODE_FORBIDDEN, "host key"));
      access().host_key = "";
      EXPECT_THAT(visitor.ask(message), refused(Code::CODE_FORBIDDEN, "without --host-key"));
    }
  }
  EXPECT_EQ(frame_counts(), before);
}

TEST_F(HostRequests, AnEndIsToldAsTheHostsRulingAndVerifies) {
  match.play(6);
  const pb::ClientMessage end = ruling("reason: 'Abandoned.' end_match { winner: SIDE_BLUE }");
  EXPECT_THAT(visitor.ask(end), accepted());
  EXPECT_THAT(visitor.ask(end), accepted());
  for (const Role role : kRoles) {
    const pb::Notice& notice = match.client(role).updates().back().notices(0);
    EXPECT_EQ(notice.text(), "The host ends the match. Reason: Abandoned.");
    EXPECT_TRUE(notice.act().ruling().by_host());
  }
  EXPECT_THAT(red.state().status().outcome().text(), HasSubstr("The host awards victory"));
  EXPECT_TRUE(visitor.updates().empty());
  EXPECT_TRUE(verify_match_file(file()));
}

TEST_F(HostRequests, AReseatGivesItsLinkToTheHostAlone) {
  const Link fresh =
      parse_link(visitor.ask(ruling("reseat { side: SIDE_RED }")).accepted().link()).value();
  EXPECT_EQ(red.closed(), CloseCode::kPolicy);
  EXPECT_THAT(blue.updates().back().notices(0).text(), HasSubstr("The host gives the seat"));
  EXPECT_THAT(match.rejoin(kRedSeat), refused(Code::CODE_WRONG_LINK));

  const std::string repeat = "do_act { id: 'by-the-host' act { ruling { reseat { side: SIDE_RED } ";
  umpire.ask(message_from(repeat + "} } }"));
  EXPECT_THAT(umpire.ask(message_from(repeat + "by_host: true } } }")),
              refused(Code::CODE_FORBIDDEN));
  for (const Role role : kRoles) EXPECT_FALSE(was_sent(match.client(role), fresh.secret));
  EXPECT_THAT(Client(harness).ask(claim_message(fresh)), answered(Kind::kDone));
}

TEST_F(HostRequests, OnlyTheHostReplacesAnUmpireAndNeverAddsOneOrLooksAtTheTable) {
  EXPECT_THAT(match.rule("reseat { umpire: true }"), refused(Code::CODE_FORBIDDEN));
  EXPECT_THAT(visitor.ask(ruling("reveal { section: 1 to: SIDE_RED }")),
              refused(Code::CODE_FORBIDDEN));
  EXPECT_THAT(visitor.ask(ruling("reseat { umpire: true }")).accepted().link(),
              HasSubstr("/umpire/"));
  EXPECT_EQ(umpire.closed(), CloseCode::kPolicy);

  NewMatch private_match = stock_match("crossroads");
  private_match.umpire = false;
  const std::string id = harness.create(private_match).match();
  for (const bool ending : {false, true}) {
    pb::ClientMessage message = ruling(ending ? "end_match {}" : "reseat { umpire: true }");
    message.mutable_rule_as_host()->set_match(id);
    EXPECT_THAT(visitor.ask(message),
                ending ? accepted() : refused(Code::CODE_FORBIDDEN, "no umpire"));
  }
}

TEST_F(HostRequests, ADeletionSendsEveryoneAwayEvenWithEntriesInFlightAndSparesOtherMatches) {
  HostedMatch other(harness, stock_match("crossroads"));
  const std::int64_t others_entries = harness.log_state(other.id()).length();
  visitor.post(deletion());
  red.post(say_message("in-flight", "hi"));
  blue.post(say_message("behind-it", "hi"));
  harness.settle();
  EXPECT_THAT(visitor.latest(Kind::kDone), answered(Kind::kDone));
  EXPECT_THAT(spectator.latest(Kind::kRefusal), refused(Code::CODE_NOT_FOUND, "deleted"));
  for (const Role role : kRoles) EXPECT_THAT(match.rejoin(role), refused(Code::CODE_NOT_FOUND));
  EXPECT_THAT(visitor.ask(deletion()), refused(Code::CODE_NOT_FOUND));
  EXPECT_EQ(harness.store().database().integer("SELECT count(*) FROM entries"), others_entries);
  EXPECT_NO_THROW(other.play(3));
}

TEST_F(HostRequests, ADeletionThatFailsIsUnheardAndADamagedMatchCanBeDeleted) {
  const std::vector<std::size_t> before = frame_counts();
  harness.store().set_disk(ManualStore::Disk::kFailing);
  EXPECT_THAT(visitor.ask(deletion()), refused(Code::CODE_NOT_CONFIRMED));
  EXPECT_EQ(frame_counts(), before);
  harness.store().set_disk(ManualStore::Disk::kSound);
  EXPECT_NO_THROW(match.play(2));

  harness.store().database().script("UPDATE entries SET sealed = x'00' WHERE number = 2");
  harness.restart();
  access().host_key = kKey;
  visitor.reconnect();
  EXPECT_THAT(visitor.ask(deletion()), answered(Kind::kDone));
}

TEST_F(HostRequests, AnImportComesInPagesIsVerifiedAndCountsOnce) {
  match.play(10);
  match.give(kRed, concession());
  const std::string whole = file();
  EXPECT_FALSE(visitor.ask(page(whole, true)).match_imported().is_new());
  visitor.ask(deletion());

  EXPECT_THAT(visitor.ask(page(whole.substr(0, 999), true)),
              refused(Code::CODE_MALFORMED, "cut off"));
  EXPECT_THAT(visitor.ask(page(whole.substr(0, 999), false)), answered(Kind::kDone));
  EXPECT_TRUE(visitor.ask(page(whole.substr(999), true)).match_imported().is_new());
  EXPECT_EQ(encoded(match.history(kBlueSeat)), encoded(blue.updates()));
}

TEST_F(HostRequests, AnImportIsLimitedInSize) {
  std::string upload;
  upload.reserve(limits::kImportBytes);
  upload.resize(limits::kImportBytes - 1);
  const auto add_a_byte = [&] {
    return import_page(harness.service().matches(),
                       std::make_shared<Request>(std::weak_ptr<Session>(), page("x", false)),
                       upload);
  };
  EXPECT_TRUE(add_a_byte());
  EXPECT_THAT(add_a_byte().error().text(), HasSubstr("256 MiB"));
  EXPECT_TRUE(upload.empty());
}

}  // namespace
}  // namespace garrison::server
