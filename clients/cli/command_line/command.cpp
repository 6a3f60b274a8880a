#include "clients/cli/command_line/command.h"

#include <CLI/CLI.hpp>

#include <exception>
#include <iostream>

#include "clients/cli/command_line/settings_file.h"
#include "clients/cli/system/failure.h"
#include "clients/cli/text/printable.h"

namespace garrison::cli {
namespace {

constexpr int kFailed = 1;
constexpr int kBadUsage = 2;

// Adds a parameter to CLI11, according to the type of its value.
struct ParameterAdder {
  CLI::App& app;
  const Parameter& parameter;

  CLI::Option* operator()(bool* flag) const {
    return app.add_flag(parameter.name, *flag, parameter.help);
  }
  CLI::Option* operator()(std::vector<std::string>* list) const {
    return app.add_option(parameter.name, *list, parameter.help)->allow_extra_args(false);
  }
  CLI::Option* operator()(std::optional<std::uint64_t>* number) const {
    return app.add_option_function<std::uint64_t>(
        parameter.name, [number](std::uint64_t value) { *number = value; }, parameter.help);
  }
  template <typename T>
  CLI::Option* operator()(T* value) const {
    CLI::Option* option = app.add_option(parameter.name, *value, parameter.help);
    return *value == T{} || parameter.required ? option : option->capture_default_str();
  }
};

void add_parameter(CLI::App& app, const Parameter& parameter) {
  CLI::Option* option = std::visit(ParameterAdder{app, parameter}, parameter.into);
  option->type_name(parameter.value)->required(parameter.required);
  if (!parameter.choices.empty()) {
    option->transform(CLI::IsMember(parameter.choices, CLI::ignore_case));
  }
  if (parameter.range) {
    option->check(CLI::Range(parameter.range->least, parameter.range->most).description(""));
  }
  if (!parameter.variable.empty()) option->envname(parameter.variable);
  // An environment variable cannot be repeated, so its values are parted by commas.
  if (!parameter.variable.empty() &&
      std::holds_alternative<std::vector<std::string>*>(parameter.into)) {
    option->delimiter(',');
  }
  if (!parameter.excludes.empty()) option->excludes(parameter.excludes);
}

// CLI11's own settings files are not for subcommands, and would take precedence over variables.
void apply_settings(CLI::App& app, const CLI::Option& file_option) {
  const auto file = file_option.as<std::string>();
  for (const Setting& setting : read_settings(file)) {
    CLI::Option* option = app.get_option_no_throw(setting.option);
    if (option == nullptr || option == &file_option || option == app.get_help_ptr()) {
      throw BadInput(setting.place + ": there is no setting called " + setting.option.substr(2));
    }
    if (option->count() > 0 || setting.values.empty()) continue;
    try {
      const std::string takes = option->get_type_name();
      for (const std::string& value : setting.values) {
        const bool is_path = (takes == "FILE" || takes == "FOLDER") && !value.empty();
        option->add_result(is_path ? (std::filesystem::path(file).parent_path() / value).string()
                                   : value);
      }
      option->run_callback();
    } catch (const CLI::ParseError& error) {
      throw BadInput(setting.place + ": " + error.what());
    }
  }
}

void describe(CLI::App& app, const Command& command) {
  app.footer(command.examples);
  for (const Parameter& parameter : command.parameters) add_parameter(app, parameter);
  for (const Command& subcommand : command.subcommands) {
    describe(*app.add_subcommand(subcommand.name, subcommand.summary), subcommand);
  }
  app.require_subcommand(0, 1);
  if (!command.settings_option.empty()) {
    app.callback([&app, &command] {
      const CLI::Option& file_option = *app.get_option(command.settings_option);
      if (file_option.count() > 0) apply_settings(app, file_option);
      command.run();
    });
  } else if (command.run) {
    app.callback(command.run);
  } else {
    app.callback([&app] {
      if (app.get_subcommands().empty()) throw CLI::RequiredError("A command");
    });
  }
}

// "garrison odds town": as much of a command as was understood.
std::string words_understood(const CLI::App& app) {
  const auto named = app.get_subcommands();
  return named.empty() ? app.get_name() : app.get_name() + " " + words_understood(*named.front());
}

int complain(const CLI::App& app, const std::string& message, int status) {
  // In one write, so that no line of the log can fall within it.
  std::cerr << app.get_name() + ": " + printable_lines(message) + '\n';
  return status;
}

}  // namespace

int run_command_line(const Command& program, int argc, const char* const* argv) {
  CLI::App app(program.summary, program.name);
  app.set_version_flag("--version", program.name + " " GARRISON_VERSION);
  describe(app, program);
  try {
    app.parse(argc, argv);
    return std::cout.flush() ? 0 : complain(app, "could not write to standard output", kFailed);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::RequiredError& error) {
    std::cerr << app.help();
    return complain(app, error.what(), kBadUsage);
  } catch (const CLI::ParseError& error) {
    const std::string hint = "\nTry `" + words_understood(app) + " --help`.";
    return complain(app, error.what() + hint, kBadUsage);
  } catch (const BadInput& error) {
    return complain(app, error.what(), kBadUsage);
  } catch (const std::exception& error) {
    return complain(app, error.what(), kFailed);
  }
}

}  // namespace garrison::cli
