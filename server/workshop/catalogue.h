#pragma once

#include "garrison/v1/workshop.pb.h"

namespace garrison::server {

const pb::Catalogue& catalogue();

}  // namespace garrison::server
