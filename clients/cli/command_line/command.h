#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// Commands describe themselves in these plain terms, so that only one file compiles CLI11.
namespace garrison::cli {

struct Parameter {
  struct Range {
    int least = 0;
    int most = 0;
  };

  // "--listen" or "-o,--output" for an option; "LINK" for a positional argument.
  std::string name;
  // Where the value goes; what is there already is the default. A bool is a flag, and a vector an
  // option that may be repeated.
  std::variant<bool*, int*, std::string*, std::optional<std::uint64_t>*, std::vector<std::string>*>
      into;
  std::string help;
  // What the help calls an option's value: "HOST:PORT". In a settings file, a "FILE" or a "FOLDER"
  // is found from that file's own folder.
  std::string value;
  bool required = false;
  std::vector<std::string> choices;
  std::optional<Range> range;
  // The environment variable that stands in for the option.
  std::string variable;
  // An earlier option that may not be given with this one.
  std::string excludes;
};

struct Command {
  std::string name;
  std::string summary;
  // The parameters point into something that `run` keeps alive.
  std::vector<Parameter> parameters;
  // Throws as failure.h describes.
  std::function<void()> run;
  // If there are any subcommands, one must be named.
  std::vector<Command> subcommands;
  // The text that ends the help.
  std::string examples;
  // The option that names a TOML file, whose keys stand in for options that are given neither on
  // the command line nor by a variable.
  std::string settings_option;
};

inline Parameter json_flag(bool* into) {
  return {.name = "--json", .into = into, .help = "Print one JSON object a line, and nothing else"};
}

// Runs the subcommand that the arguments name, and returns the exit status.
int run_command_line(const Command& program, int argc, const char* const* argv);

}  // namespace garrison::cli
