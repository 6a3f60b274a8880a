#include "server/logging.h"

#include <google/protobuf/message_lite.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <array>
#include <memory>
#include <string>

namespace garrison::server {

void write_log(LogLevel level, std::string_view line) {
  static constexpr std::array kLevels{spdlog::level::info, spdlog::level::warn, spdlog::level::err};
  spdlog::log(kLevels.at(static_cast<std::size_t>(level)), line);
}

void log_to_standard_error(std::string_view level) {
  auto logger = std::make_shared<spdlog::logger>(
      "garrison", std::make_shared<spdlog::sinks::stderr_color_sink_mt>());
  logger->set_pattern("%Y-%m-%d %H:%M:%S %^%l%$ %v");
  logger->set_level(spdlog::level::from_str(std::string(level)));
  spdlog::set_default_logger(std::move(logger));
#if GOOGLE_PROTOBUF_VERSION < 4022000
  // Or any client could fill the log, by sending text that is not UTF-8.
  google::protobuf::SetLogHandler(nullptr);
#endif
}

}  // namespace garrison::server
