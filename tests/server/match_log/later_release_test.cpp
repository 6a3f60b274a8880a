#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/bytes.h"
#include "server/archive/match_files.h"
#include "server/match/expiry.h"
#include "tests/server/monitoring/captured_log.h"
#include "tests/server/support/fixture.h"
#include "tests/server/support/forgery.h"

namespace garrison::server {
namespace {

// One way in which a later release's match may differ from this one's.
struct Novelty {
  std::string name;
  void (*add)(MatchFileLog& log);
};

void add_unknown_field(google::protobuf::Message& message) {
  std::string field;
  append_number(field, 999, 1);
  EXPECT_TRUE(message.MergeFromString(field));
}

std::vector<Novelty> novelties() {
  return {
      {"RulesVersion",
       [](MatchFileLog& log) { log.entries.back().set_rules_version(kRulesVersion + 1); }},
      {"RuleSet", [](MatchFileLog& log) { log.header.mutable_scenario()->set_rules("naval"); }},
      {"HouseRule",
       [](MatchFileLog& log) {
         log.header.mutable_scenario()->add_house_rules()->set_name("tide");
       }},
      {"ScenarioKey",
       [](MatchFileLog& log) {
         add_unknown_field(*log.header.mutable_scenario()->mutable_units(0));
       }},
      {"KindOfTerrain",
       [](MatchFileLog& log) {
         log.header.mutable_scenario()->add_terrain()->set_kind(static_cast<pb::Terrain::Kind>(77));
       }},
      {"FieldOfAnEntry", [](MatchFileLog& log) { add_unknown_field(log.entries.back()); }},
      {"FieldOfAnUpdate",
       [](MatchFileLog& log) {
         append_number(*log.entries.back().mutable_fragments(0)->mutable_fields(), 999, 1);
       }},
      {"FieldOfAnEarlierEntry", [](MatchFileLog& log) { add_unknown_field(log.entries.front()); }},
      {"RoleInAnEarlierEntry",
       [](MatchFileLog& log) {
         log.entries.front().set_fields_known(log.entries.front().fields_known() + 1);
         log.entries.front().add_deliveries()->set_role(static_cast<Role>(9));
       }},
  };
}

class LaterReleases : public AtTheTable, public testing::WithParamInterface<Novelty> {
 public:
  static auto as_later() {
    return testing::AllOf(refused(Code::CODE_VERSION, "from a later release"),
                          testing::Not(refused(Code::CODE_VERSION, "altered")));
  }

  // Every stored byte of a match.
  std::string stored(const std::string& id) {
    const persistence::StoredMatch row = harness.store().reader().find(id).value();
    return fmt::format("{} {} {} {}", row.header, row.secrets, row.listing.summary,
                       fmt::join(harness.store().reader().block(row, 0), " "));
  }
};

INSTANTIATE_TEST_SUITE_P(New, LaterReleases, testing::ValuesIn(novelties()),
                         [](const auto& novelty) { return novelty.param.name; });

TEST_P(LaterReleases, AStoredMatchIsRefusedAsThatAndUntouched) {
  match.play(5);
  rewrite_match(harness, match.id(), GetParam().add);
  const std::string before = stored(match.id());
  const CapturedLog log;

  EXPECT_THAT(match.rejoin(kRedSeat), as_later());
  EXPECT_THAT(red.ask(claim_message(match.link(kRedSeat))), as_later());
  EXPECT_TRUE(stored(match.id()) == before);
  EXPECT_THAT(log.text(), testing::Not(testing::HasSubstr("damaged")));
}

TEST_P(LaterReleases, AFileIsRefusedAsThatAndMakesNoStore) {
  match.give(kRed, concession());
  MatchFileLog log = MatchFileLog::open(harness.match_file(match.id())).value();
  GetParam().add(log);
  const std::string file = forged(log);

  const Scratch scratch;
  for (const pb::Refusal& refusal :
       {verify_match_file(file).error(), updates_in_match_file(file, kUmpire).error(),
        import_match_file(file, scratch / "new.db").error()}) {
    EXPECT_THAT(as_message(refusal), as_later());
  }
  EXPECT_FALSE(std::filesystem::exists(scratch / "new.db"));
}

TEST_P(LaterReleases, AFinishedMatchIsNotExportedOrForked) {
  match.give(kRed, concession());
  rewrite_match(harness, match.id(), GetParam().add);
  Client client(harness);
  for (const char* request : {"export_match {{ match: '{}' }}",
                              "create_match {{ fork {{ match: '{}' role: ROLE_RED seq: 1 }} }}"}) {
    EXPECT_THAT(client.ask(message_from(fmt::format(fmt::runtime(request), match.id()))),
                as_later());
  }
}

TEST_P(LaterReleases, AnUnjoinedMatchNeverExpires) {
  const std::string id = harness.create(stock_match("crossroads")).match();
  rewrite_match(harness, id, GetParam().add);
  harness.pass_time(1000);
  expire_unjoined(harness.service().matches(), std::chrono::seconds(1));
  harness.settle();
  EXPECT_TRUE(harness.store().reader().find(id));
}

using ThisRelease = AtTheTable;

TEST_F(ThisRelease, TheRefusalOfALaterMatchDoesNotShowWhatItsLastOrderWas) {
  match.play(1);
  rewrite_match(harness, match.id(), [](MatchFileLog& log) {
    add_unknown_field(*log.entries.back().mutable_order()->mutable_deploy());
  });
  const pb::ServerMessage answer = match.rejoin(kSpectator);
  EXPECT_THAT(answer, refused(Code::CODE_VERSION));
  EXPECT_THAT(answer.refusal().text(), testing::Not(testing::HasSubstr("Deploy")));
}

TEST_F(ThisRelease, AClientsUnknownValuesDoNotPassForALaterReleases) {
  match.give(kRed, concession());
  rewrite_match(harness, match.id(), [](MatchFileLog& log) {
    log.entries.back().mutable_order()->mutable_attack()->set_face(static_cast<pb::Face>(77));
  });
  EXPECT_THAT(match.rejoin(kRedSeat), answered(Kind::kJoined));
}

}  // namespace
}  // namespace garrison::server
