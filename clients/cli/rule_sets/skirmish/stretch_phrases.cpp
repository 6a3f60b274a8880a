#include "clients/cli/rule_sets/skirmish/stretch_phrases.h"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/core.h>

#include <algorithm>

#include "clients/cli/orders/order_form.h"
#include "rules/table/state/with_id.h"

namespace garrison::cli::skirmish {
namespace {

// From one number to another, or on round a compound if the second is the less.
server::SectionRun run_between(const pb::Rampart& rampart, std::uint32_t first,
                               std::uint32_t last) {
  const server::SectionRun all = server::sections_along(rampart);
  if (std::min(first, last) == 0 || std::max(first, last) > all.size()) {
    throw ParseError(
        fmt::format("The sections of {} run from 1 to {}.", rampart.name(), all.size()));
  }
  if (last < first && !same_message(*rampart.path().begin(), *rampart.path().rbegin()))
    std::swap(first, last);
  server::SectionRun run{all[first - 1]};
  for (std::size_t next = first; run.back() != all[last - 1]; ++next)
    run.push_back(all[next % all.size()]);
  return run;
}

// Reads "2-5" as one word.
std::optional<server::SectionRun> accept_range(Words& words, const pb::Rampart& rampart) {
  Words range(boost::replace_all_copy(boost::replace_all_copy(words.peek(), "–", " "), "-", " "));
  const std::optional<std::uint32_t> first = range.accept_number();
  const std::optional<std::uint32_t> last = range.accept_number();
  if (!first || !last || !range.done()) return std::nullopt;
  words.skip();
  return run_between(rampart, *first, *last);
}

// Reads any "to 5" or "to Palisade 5" that follows a section.
server::SectionRun read_run_from(OrderReader& in, SectionId first) {
  const pb::Scenario& scenario = in.view.layout().scenario();
  const pb::Section& start = in.view.layout().section(first);
  if (start.rampart() == 0 || !in.words.accept({"to"})) return {first};
  std::optional<std::uint32_t> last = in.words.accept_number();
  if (!last) {
    const pb::Section& end = in.view.layout().section(in.section());
    if (end.rampart() != start.rampart())
      throw ParseError(fmt::format("{} and {} are not on one rampart.", start.name(), end.name()));
    last = server::number_on_rampart(scenario, end);
  }
  return run_between(with_id(scenario.ramparts(), start.rampart()),
                     server::number_on_rampart(scenario, start), *last);
}

}  // namespace

server::SectionRun read_stretch(OrderReader& in) {
  const auto& ramparts = in.view.layout().scenario().ramparts();
  Candidates names;
  for (const pb::Rampart& rampart : ramparts)
    names.push_back({.id = rampart.id(), .name = rampart.name()});
  // "Palisade Tower" may be a section.
  const std::optional<Candidate> named =
      in.words.choose(2) == 0 ? accept_name(in.words, names) : std::nullopt;
  if (!named) return read_run_from(in, in.section());
  const pb::Rampart& rampart = with_id(ramparts, named->id);
  if (std::optional<server::SectionRun> range = accept_range(in.words, rampart))
    return *std::move(range);
  const std::optional<std::uint32_t> first = in.words.accept_number();
  if (!first) return server::sections_along(rampart);
  return read_run_from(in, run_between(rampart, *first, *first).front());
}

}  // namespace garrison::cli::skirmish
