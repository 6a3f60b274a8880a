#pragma once

#include <string_view>
#include <vector>

#include "clients/cli/orders/moments.h"
#include "clients/cli/orders/words.h"
#include "garrison/v1/ruling.pb.h"
#include "rules/table/view.h"

// The umpire's rulings as they are typed.
namespace garrison::cli {

struct RulingReader {
  Words words;
  const View& view;
  const Moments& moments;
};

struct RulingForm {
  std::string_view verb;
  std::string_view usage;
  std::string_view help;
  std::string_view example;
  void (*read)(RulingReader&, pb::Ruling&) = nullptr;
};

std::vector<RulingForm> ruling_forms(const Table& table);

// Reads what follows the verb, and then any `because REASON`. Throws `Unclear`.
pb::Ruling read_ruling(const RulingForm& form, RulingReader reader);

}  // namespace garrison::cli
