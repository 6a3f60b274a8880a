#include "base/protobuf_log.h"

#include <google/protobuf/message_lite.h>

// From release 22 it logs through Abseil.
#if GOOGLE_PROTOBUF_VERSION >= 4022000
#include <absl/log/globals.h>
void garrison::silence_protobuf() {
  absl::SetMinLogLevel(absl::LogSeverityAtLeast::kFatal);
}
#else
void garrison::silence_protobuf() {
  google::protobuf::SetLogHandler(nullptr);
}
#endif
