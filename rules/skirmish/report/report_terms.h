#pragma once

#include <memory>

#include "rules/game/report_terms.h"

namespace garrison::skirmish {

// The scenario must outlive the terms.
std::unique_ptr<const ReportTerms> make_report_terms(const pb::Scenario& scenario);

}  // namespace garrison::skirmish
