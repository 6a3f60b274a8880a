#pragma once

#include "garrison/v1/order.pb.h"
#include "rules/skirmish/deed.h"
#include "rules/table/random.h"

// Every skirmish order: how it is judged, and what is suggested for it. Each takes a field that
// holds only that side's view, in a phase in which the order can be given.
namespace garrison::skirmish {

Judged judge(const Outlook& view, const pb::Charge& order);
Judged judge(const Outlook& view, const pb::Batter& order);
Judged judge(const Outlook& view, const pb::React& order);
Judged judge(const Outlook& view, const pb::Move& order);
Judged judge(const Outlook& view, const pb::GoIn& order);
Judged judge(const Outlook& view, const pb::GoOut& order);
Judged judge(const Outlook& view, const pb::GoThrough& order);
Judged judge(const Outlook& view, const pb::Redistribute& order);
Judged judge(const Outlook& view, const pb::PostGuards& order);
Judged judge(const Outlook& view, const pb::Withdraw& order);
Judged judge(const Outlook& view, const pb::PushIn& order);
Judged judge(const Outlook& view, const pb::PlaceModels& order);
Judged judge(const Outlook& view, const pb::Advance& order);
Judged judge(const Outlook& view, const pb::Shoot& order);
Judged judge(const Outlook& view, const pb::FollowUp& order);

// For one part.
void suggest_charges(const Field& view, const pb::Part& part, pb::Options& options);
bool has_charge_to_suggest(const Field& view, const pb::Part& part);
void suggest_battering(const Field& view, const pb::Part& part, pb::Options& options);
void suggest_moves(const Outlook& view, const pb::Part& part, pb::Options& options);
void suggest_going_in(const Outlook& view, const pb::Part& part, Random& random,
                      pb::Options& options);
void suggest_going_out(const Outlook& view, const pb::Part& part, pb::Options& options);
void suggest_going_through(const Outlook& view, const pb::Part& part, pb::Options& options);
void suggest_regrouping(const Outlook& view, const pb::Part& part, pb::Options& options);
void suggest_shots(const Outlook& view, const pb::Part& part, pb::Options& options);

// For the side as a whole.
void suggest_reactions(const Outlook& view, pb::Options& options);
void suggest_guards(const Outlook& view, const pb::Assault& assault, pb::Options& options);
void suggest_pushing_in(const Outlook& view, const pb::Assault& assault, pb::Options& options);
void suggest_placing(const Outlook& view, const pb::Assault& assault, pb::Options& options);
void suggest_advances(const Outlook& view, const pb::Assault& assault, pb::Options& options);
void suggest_following_up(const Outlook& view, pb::Options& options);

}  // namespace garrison::skirmish
