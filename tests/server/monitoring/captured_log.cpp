#include "tests/server/monitoring/captured_log.h"

#include <spdlog/sinks/ostream_sink.h>
#include <spdlog/spdlog.h>

#include "server/monitoring/logging.h"

namespace garrison::server {

CapturedLog::CapturedLog() {
  spdlog::set_default_logger(std::make_shared<spdlog::logger>(
      "captured", std::make_shared<spdlog::sinks::ostream_sink_mt>(lines_)));
}

CapturedLog::~CapturedLog() {
  log_to_standard_error("error");
}

}  // namespace garrison::server
