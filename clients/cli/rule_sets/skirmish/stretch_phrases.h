#pragma once

#include "clients/cli/orders/order_reader.h"
#include "server/report/history/stretches.h"

namespace garrison::cli::skirmish {

// Reads "Palisade", "Palisade 2 to 5", "Palisade 2-5", or any one section. Throws `ParseError`.
server::SectionRun read_stretch(OrderReader& in);

}  // namespace garrison::cli::skirmish
