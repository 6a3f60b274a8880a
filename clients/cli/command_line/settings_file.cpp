#include "clients/cli/command_line/settings_file.h"

#include <fmt/core.h>

#include <algorithm>

#include "clients/cli/system/failure.h"
#include "clients/cli/system/files.h"
#include "proto/limits.h"
#include "rules/scenario/file/document.h"

namespace garrison::cli {
namespace {

const std::string& plain_value(const FileValue& value, const Setting& setting) {
  if (value.kind == FileValue::Kind::kTable || value.kind == FileValue::Kind::kList) {
    throw BadInput(setting.place + ": settings are plain keys and values, under no heading");
  }
  return value.text;
}

}  // namespace

std::vector<Setting> read_settings(const std::filesystem::path& file) {
  const auto place_of = [&file](auto line) {
    return fmt::format("{}, line {}", file.string(), line);
  };
  const auto document = parse_document(read_file(file, limits::kScenarioBytes));
  if (!document) {
    throw BadInput(place_of(document.error().line()) +
                   ": this is not TOML; give each key once, and put text in straight quotes");
  }
  std::vector<Setting> settings;
  for (const FileValue& entry : document->items) {
    Setting& setting =
        settings.emplace_back(Setting{.option = "--" + entry.key, .place = place_of(entry.line)});
    std::ranges::replace(setting.option, '_', '-');
    if (entry.kind == FileValue::Kind::kList) {
      for (const FileValue& item : entry.items)
        setting.values.push_back(plain_value(item, setting));
    } else {
      setting.values.push_back(plain_value(entry, setting));
    }
  }
  return settings;
}

}  // namespace garrison::cli
