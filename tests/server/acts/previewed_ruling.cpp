#include "tests/server/acts/previewed_ruling.h"

#include <algorithm>
#include <vector>

#include "tests/server/support/fixture.h"

namespace garrison::server {
namespace {

// A roll's sentence has its numbers after the first colon, where a preview has question marks.
std::string without_faces(const pb::Notice& notice) {
  const std::string& text = notice.text();
  if (!notice.has_roll()) return text;
  const std::size_t first = text.find(':');
  const std::size_t end = text.find('.', first);
  std::string blanked = text.substr(0, first);
  for (const char letter : text.substr(first, end - first)) {
    const bool digit = letter >= '0' && letter <= '9';
    if (!digit || blanked.back() != '?') blanked += digit ? '?' : letter;
  }
  return blanked + text.substr(end);
}

std::vector<std::string> lines_after(const Client& client, std::uint32_t seq) {
  std::vector<std::string> lines;
  if (client.seq() == seq) return lines;
  const pb::Update& update = client.updates().back();
  for (const pb::Notice& notice : update.notices()) lines.push_back(without_faces(notice));
  for (const pb::Event& event : update.events()) lines.push_back(event.text());
  return lines;
}

}  // namespace

pb::ServerMessage rule_as_previewed(HostedMatch& match, const std::string& ruling) {
  if (ruling.find("rewind") != std::string::npos) return match.rule(ruling);
  SCOPED_TRACE(ruling);
  ByRole<std::uint32_t> seqs;
  for (const Role role : kRoles) seqs[role] = match.client(role).seq();
  const pb::RulingPreview preview = match.preview(ruling);
  pb::ServerMessage answer = match.rule(ruling);
  EXPECT_EQ(preview.refusal().text(), answer.refusal().text());
  EXPECT_EQ(preview.told_size(), answer.has_accepted() ? kRoles.size() : 0);
  for (const pb::RulingPreview::Told& told : preview.told()) {
    // A seat's holder is shut out before the reseat is told.
    if (match.client(told.role()).closed() && !answer.accepted().link().empty()) continue;
    std::vector<std::string> lines = lines_after(match.client(told.role()), seqs[told.role()]);
    if (preview.depends_on_dice()) {
      lines.resize(std::min<std::size_t>(lines.size(), told.lines_size()));
    }
    EXPECT_THAT(told.lines(), testing::ElementsAreArray(lines)) << name_of(told.role());
  }
  for (const pb::Part& part : preview.parts()) {
    EXPECT_EQ(part.ShortDebugString(),
              match.client(kUmpire).state().part(id_of(part)).ShortDebugString());
  }
  return answer;
}

}  // namespace garrison::server
