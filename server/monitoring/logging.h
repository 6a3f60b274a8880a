#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <string_view>
#include <utility>

// The server's log, which goes to spdlog's default logger. It is given no secret, key or text of a
// user's, and no order unless the host asks for them: the host may be one of the players.
namespace garrison::server {

enum class LogLevel : std::uint8_t { kInfo, kWarning, kError };
enum class LogFormat : bool { kText, kJson };

void write_log(LogLevel level, std::string_view line);
// Shows lines of that level and above: "info", "warning", "error" or "off". Nobody waits for them
// to be written, until the next call or the program's end.
void log_to_standard_error(std::string_view level, LogFormat format = LogFormat::kText);

template <typename... Args>
void log_info(fmt::format_string<Args...> line, Args&&... args) {
  write_log(LogLevel::kInfo, fmt::format(line, std::forward<Args>(args)...));
}

template <typename... Args>
void log_warning(fmt::format_string<Args...> line, Args&&... args) {
  write_log(LogLevel::kWarning, fmt::format(line, std::forward<Args>(args)...));
}

template <typename... Args>
void log_error(fmt::format_string<Args...> line, Args&&... args) {
  write_log(LogLevel::kError, fmt::format(line, std::forward<Args>(args)...));
}

}  // namespace garrison::server
