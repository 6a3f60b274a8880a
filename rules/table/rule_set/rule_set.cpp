#include "rules/table/rule_set/rule_set.h"

namespace garrison {

pb::Option& propose(pb::Options& options, std::string label, const pb::Target& target) {
  pb::Option& option = *options.add_options();
  option.set_label(std::move(label));
  if (target.kind_case() != pb::Target::KIND_NOT_SET) *option.mutable_target() = target;
  return option;
}

pb::Order& add_option(pb::Options& options, std::string label, const pb::Target& target) {
  return *propose(options, std::move(label), target).mutable_order();
}

pb::Target target_of(PartId part) {
  pb::Target target;
  target.set_part(raw(part));
  return target;
}

pb::Target target_of(SectionId section) {
  pb::Target target;
  target.set_section(raw(section));
  return target;
}

}  // namespace garrison
