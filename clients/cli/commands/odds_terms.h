#pragma once

#include <string>
#include <string_view>

#include "garrison/v1/skirmish.pb.h"
#include "rules/brigade/combat.h"

// The troops and buildings that `odds` is asked about, as its options spell them. Each function
// throws `BadInput`, naming the option.
namespace garrison::cli {

// "class=B,casualties=2,morale=disordered". What is left out is class B, fresh and formed.
brigade::Fighter read_brigade(std::string_view option, const std::string& text);

// "orc,save=5" or "ws=3,s=3,t=3,a=1". What is left out is as for a man with no armour.
pb::Profile read_model(std::string_view option, const std::string& text);

// "stone-house", or "t=7,points=5".
pb::Structure read_structure(std::string_view option, const std::string& text);

}  // namespace garrison::cli
