#pragma once

namespace garrison {

// Protobuf writes to standard error of any text that is not UTF-8, so a client could fill the log.
void silence_protobuf();

}  // namespace garrison
