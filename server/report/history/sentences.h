#pragma once

#include <string>

#include "garrison/v1/update.pb.h"
#include "rules/game/report_terms.h"

// Stored sentences, with landmarks where the first release wrote coordinates.
namespace garrison::server {

std::string sentence_of(const pb::Event& event, const pb::Scenario& scenario,
                        const ReportTerms& terms);
std::string sentence_of(const pb::Notice& notice, const pb::Scenario& scenario);

}  // namespace garrison::server
