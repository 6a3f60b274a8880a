// A match's clients send anything at all. Each frame must get one answer, which is never the
// server's own error; the table must stay sound; and nobody may be shown a secret piece.
#include "tests/fuzz/support/mutation.h"
#include "tests/fuzz/targets/frames_seeds.h"
#include "tests/fuzz/targets/stage.h"
#include "tests/fuzz/targets/targets.h"

namespace garrison::fuzz {
namespace {

std::string mutate_frames(std::string_view input, Random& random) {
  Script script = Script::decode(input);
  std::vector<Script::Line>& lines = script.lines;
  if (lines.empty()) lines.emplace_back();
  const auto line = lines.begin() + random.between(0, static_cast<int>(lines.size()) - 1);
  const int lot = random.between(1, 20);
  if (lot == 1) {
    line->sender = random.between(0, Script::kStranger);
  } else if (lot == 2) {
    line->manner = static_cast<Script::Manner>(random.between(0, Script::kManners - 1));
  } else if (lot == 3) {
    lines.erase(line);
  } else {
    // A refusal changes nothing, so a changed copy leaves the lines after it their meaning.
    Script::Line changed = *line;
    pb::ClientMessage message;
    if (!message.ParseFromString(changed.frame)) message.Clear();
    mutate_message(message, random);
    changed.frame = message.SerializeAsString();
    lines.insert(lot <= 10 ? line : lines.erase(line), changed);
  }
  return script.encode();
}

Reach run_frames(std::string_view input) {
  const Script script = Script::decode(input);
  Stage stage(script.opening);
  for (const Script::Line& line : script.lines) stage.perform(line);
  return stage.finish();
}

}  // namespace

Target frames_target() {
  return {.seeds = frames_seeds, .mutate = mutate_frames, .run = run_frames};
}

}  // namespace garrison::fuzz
