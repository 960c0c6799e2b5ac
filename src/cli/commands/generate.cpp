#include <vernier/audit/generate.hpp>

#include "cli/job.hpp"
#include "io/number.hpp"

namespace vernier::cli {
namespace {

void write_points(io::Output& output, PointGenerator generator, std::size_t count) {
  output.text() += "x,y\n";
  for (std::size_t i = 0; i < count; ++i) {
    const auto [x, y] = generator.next();
    io::append_number(output.text(), x);
    output.text() += ',';
    io::append_number(output.text(), y);
    output.text() += '\n';
    output.drain();
  }
}

void run_generate(Job& job) {
  if (job.settings().inputs != std::vector<std::string>{"-"}) {
    throw Error("generate reads no input; -n sets the number of points, and -o the output file");
  }
  const Family family = family_named(job.value("FAMILY").value()).value();
  const std::size_t count = job.whole_value("-n", 1000);
  const std::uint64_t seed = job.whole_value("--seed", 1);
  if (job.settings().format.value_or(io::OutputFormat::csv) == io::OutputFormat::csv) {
    return write_points(job.output(), PointGenerator(family, count, seed), count);
  }
  io::Result result;
  result.geometry = make_geometry(io::Shape::multi_point, generate(family, count, seed));
  job.describe_output_by(job.open({"MULTIPOINT EMPTY"}, {}));
  job.write({}, result);
}

}  // namespace

Command generate_command() {
  std::vector<std::string_view> families;
  for (const Family family : all_families()) families.push_back(name(family));
  return {
      .name = "generate",
      .summary = "Seeded points of an easy or a hard family, to stress geometry code",
      .examples = {"vernier generate nearly_collinear -n 20 --seed 7 --to wkt",
                   "vernier generate disk -n 1000000 | vernier hull"},
      .operand = {"FAMILY", "The kind of points", "FAMILY", families, true},
      .inputs = Inputs::none,
      .options = {{"-n", "How many points; by default 1000", "N"},
                  {"--seed", "The same seed gives the same points; by default 1", "S"}},
      .run = run_generate,
  };
}

}  // namespace vernier::cli
