#include <algorithm>
#include <ostream>
#include <ranges>

#include <CLI/CLI.hpp>

#include "cli/settings.hpp"
#include "io/text.hpp"

namespace vernier::cli {
namespace {

constexpr const char* overview = R"(Examples:
  vernier hull countries.geojson -o hulls.geojson
  vernier diameter points.csv --policy rational --to json
  vernier hull 'MULTIPOINT (0 0, 4 0, 1 1, 0 3)'

An input is WKT, hex WKB, GeoJSON or a table. 'vernier COMMAND --help' lists the options.
Exit status: 0 done, 1 a check or validation found a fault, 2 bad usage or input.)";

/// The options that need more work after parsing.
struct Words {
  std::string policy;
  std::string from;
  std::string to;
  std::string group;
  std::string crs;
};

std::map<std::string, io::InputFormat> input_formats() {
  using enum io::InputFormat;
  return {{"wkt", geometry_text}, {"wkb", geometry_text}, {"geojson", geojson},
          {"geojsonl", geojson},  {"json", geojson},      {"csv", table},
          {"tsv", table},         {"table", table}};
}

void add_own_option(CLI::App& app, const Option& option, Settings& settings) {
  const std::string name(option.name);
  const std::string help(option.help);
  if (option.value_name.empty()) {
    app.add_flag_callback(name, [&settings, name] { settings.options[name]; }, help);
    return;
  }
  const auto store = [&settings, name](const std::string& text) { settings.options[name] = text; };
  CLI::Option* const added = app.add_option_function<std::string>(name, store, help)
                                 ->type_name(std::string(option.value_name))
                                 ->required(option.required);
  if (!option.choices.empty()) {
    added->check(CLI::IsMember(std::ranges::to<std::vector<std::string>>(option.choices)));
  }
}

void add_input_options(CLI::App& app, Settings& settings, Words& words) {
  const auto add = [&](const char* name, const char* type, std::string& value, const char* help) {
    return app.add_option(name, value, help)->type_name(type)->group("Input");
  };
  io::ReadOptions& read = settings.stream.read;
  add("--from", "FORMAT", words.from, "wkt, wkb, geojson or csv; by default told from the text")
      ->check(CLI::IsMember(input_formats()).description(""));
  CLI::Option* const merge =
      app.add_flag("--merge", settings.stream.merge, "Make all records one")->group("Input");
  add("--group", "FIELD", words.group, "Make one record for each value of a column or property")
      ->excludes(merge);
  CLI::Option* const x =
      add("--x", "COLUMN", read.x_column, "A table's x: a name, or a position from 1");
  CLI::Option* const y = add("--y", "COLUMN", read.y_column, "A table's y");
  x->needs(y);
  y->needs(x);
  add("--geometry", "COLUMN", read.geometry_column, "A table's WKT or hex WKB")->excludes(x);
  const auto add_mark = [&](const char* name, io::DecimalMark mark, const char* help) {
    return app.add_flag_callback(
                  name, [&read, mark] { read.decimal_mark = mark; }, help)
        ->group("Input");
  };
  CLI::Option* const comma = add_mark("--decimal-comma", io::DecimalMark::comma,
                                      "In a table, 1,250 is 1.25 and 1.250 is 1250");
  add_mark("--decimal-point", io::DecimalMark::point, "In a table, 1.250 is 1.25 and 1,250 is 1250")
      ->excludes(comma);
  add("--crs", "CODE", words.crs, "Reproject every input to this system, such as EPSG:3067");
  app.add_flag("--planar", settings.planar, "Take longitude and latitude as plain x and y")
      ->group("Input");
}

void add_command(CLI::App& program, const Command& command, Settings& settings, Words& words) {
  CLI::App& app = *program.add_subcommand(std::string(command.name), std::string(command.summary));
  app.group("Commands");
  if (!command.operand.name.empty()) add_own_option(app, command.operand, settings);
  CLI::Option* const inputs =
      app.add_option("INPUT", settings.inputs,
                     command.inputs == Inputs::pair
                         ? "Two inputs, each a file, - for standard input, or a WKT literal"
                         : "Files, WKT literals, or - or nothing for standard input");
  inputs->type_name("");
  // Hidden but still taken, so that the command can say what to do instead.
  if (command.inputs == Inputs::none) inputs->group("");
  for (const Option& option : command.options) add_own_option(app, option, settings);
  app.add_option("--policy", words.policy,
                 "exact, integer, rational or eps[=TOLERANCE]; by default " +
                     std::string(command.default_policy))
      ->type_name("POLICY");
  app.add_option("--threads", settings.control.threads, "The most to use; by default one a core")
      ->type_name("N")
      ->check(CLI::Range(1, 65536).description(""));
  add_input_options(app, settings, words);
  app.add_option("--to", words.to, "By default from the extension of -o, else to suit the input")
      ->type_name("FORMAT")
      ->check(CLI::IsMember(io::output_format_names()))
      ->group("Output");
  app.add_option("-o,--output", settings.output, "Replace this file, once all has gone well")
      ->type_name("FILE")
      ->group("Output");
  std::string footer = "Examples:";
  for (const std::string_view example : command.examples) footer.append("\n  ").append(example);
  app.footer(footer);
}

io::Numbers numbers_under(const PolicyChoice& policy) {
  using enum PolicyChoice::Kind;
  if (policy.kind == integer) return io::Numbers::integer;
  return policy.kind == rational ? io::Numbers::rational : io::Numbers::nearest_double;
}

void complete(Settings& settings, const Words& words, const CLI::App& app) {
  const std::string_view policy =
      app.count("--policy") > 0 ? words.policy : settings.command.default_policy;
  settings.policy = reading_option("--policy", [&] { return PolicyChoice::parse(policy); });
  settings.stream.read.numbers = numbers_under(settings.policy);
  if (!words.from.empty()) settings.stream.read.format = input_formats().at(words.from);
  if (app.count("--group") > 0) settings.stream.group = words.group;
  io::SystemOptions& systems = settings.stream.systems;
  if (app.count("--crs") > 0) {
    systems.target = reading_option("--crs", [&] { return crs::System::parse(words.crs); });
  }
  systems.assumes_degrees = !settings.planar || systems.target.has_value();
  if (app.count("--output") > 0 && settings.output.empty()) throw Error("-o needs a file name");
  settings.format =
      words.to.empty() ? io::output_format_of(settings.output) : io::output_format_named(words.to);
  if (settings.command.inputs == Inputs::pair && settings.inputs.size() != 2) {
    throw Error(app.get_name() + " needs two inputs, not " +
                std::to_string(settings.inputs.size()));
  }
  if (settings.inputs.empty()) settings.inputs.emplace_back("-");
  if (std::ranges::count(settings.inputs, "-") > 1) {
    throw Error("standard input can be read only once");
  }
}

}  // namespace

std::optional<Settings> parse_arguments(std::vector<std::string> arguments, std::ostream& out) {
  CLI::App program("Planar geometry with exact answers.", "vernier");
  program.set_version_flag("--version", "vernier " VERNIER_VERSION);
  program.require_subcommand(0, 1);
  program.footer(overview);
  program.get_formatter()->label("SUBCOMMAND", "COMMAND");
  Settings settings;
  Words words;
  const std::vector<Command> commands = all_commands();
  const std::string first = arguments.empty() ? "-" : arguments.front();
  const auto command = std::ranges::find(commands, first, &Command::name);
  const std::string advice =
      "; see 'vernier " + (command == commands.end() ? "" : first + " ") + "--help'";
  if (command == commands.end() && !first.starts_with('-')) {
    throw Error(io::quote(first) + " is not a command" + advice);
  }
  // Setting up every command takes longer than a small job, and only the overview needs them all.
  for (const Command& each : commands) {
    if (command == commands.end() || each.name == first)
      add_command(program, each, settings, words);
  }
  try {
    std::ranges::reverse(arguments);
    program.parse(arguments);
  } catch (const CLI::Success& request) {
    program.exit(request, out);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw Error(error.what() + advice);
  }
  if (command == commands.end()) throw Error("a command must come first" + advice);
  settings.command = *command;
  complete(settings, words, *program.get_subcommand(first));
  return settings;
}

}  // namespace vernier::cli
