#include "server/monitoring/logging.h"

#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <array>
#include <memory>
#include <string>

#include "base/json.h"
#include "base/protobuf_log.h"
#include "base/unicode.h"

namespace garrison::server {
namespace {

// Writes a line's message as a JSON string.
class EscapedMessage final : public spdlog::custom_flag_formatter {
 public:
  void format(const spdlog::details::log_msg& message, const std::tm& /*time*/,
              spdlog::memory_buf_t& out) override {
    // A file's name may be in any encoding.
    const std::string line(message.payload.data(), message.payload.size());
    out.append(json_string(plain_utf8(line).value_or(line)));
  }

  [[nodiscard]] std::unique_ptr<custom_flag_formatter> clone() const override {
    return std::make_unique<EscapedMessage>();
  }
};

std::unique_ptr<spdlog::formatter> json_lines() {
  auto formatter = std::make_unique<spdlog::pattern_formatter>(spdlog::pattern_time_type::utc);
  formatter->add_flag<EscapedMessage>('*').set_pattern(
      R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l","message":%*})");
  return formatter;
}

}  // namespace

void write_log(LogLevel level, std::string_view line) {
  static constexpr std::array kLevels{spdlog::level::info, spdlog::level::warn, spdlog::level::err};
  spdlog::log(kLevels.at(static_cast<std::size_t>(level)), line);
}

void log_to_standard_error(std::string_view level, LogFormat format) {
  auto logger = std::make_shared<spdlog::logger>(
      "garrison", std::make_shared<spdlog::sinks::stderr_color_sink_mt>());
  logger->set_pattern("%Y-%m-%d %H:%M:%S %^%l%$ %v");
  if (format == LogFormat::kJson) logger->set_formatter(json_lines());
  logger->set_level(spdlog::level::from_str(std::string(level)));
  spdlog::set_default_logger(std::move(logger));
  silence_protobuf();
}

}  // namespace garrison::server
