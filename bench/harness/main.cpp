// The entry point of every topic.
#include <iostream>
#include <regex>
#include <span>

#include <hwy/targets.h>

#include "harness/table.hpp"

namespace vernier::bench {

/// Defined by the topic.
void add_rows();

namespace {

constexpr auto usage =
    "usage: bench_TOPIC [--list | --alone | --profile] [--no-avx512] [--no-header] [REGEX]\n"
    "Runs the rows whose JOB/INPUT contains a match of REGEX.\n"
    "  --list       print their names only\n"
    "  --alone      time and check Vernier, but no peer\n"
    "  --profile    loop over Vernier alone for 3 s a row, unchecked\n"
    "  --no-avx512  keep Vernier's kernels to AVX2\n"
    "  --no-header  leave out the head of the table\n";
constexpr double profile_seconds = 3;

enum ExitStatus : std::uint8_t { done = 0, wrong_answer = 1, failed = 2, no_rows = 3 };

struct Options {
  std::string filter;
  bool list = false;
  bool alone = false;
  bool profile = false;
  bool avx512 = true;
  bool header = true;
};

Options parse(std::span<char*> arguments) {
  Options options;
  for (const std::string_view argument : arguments) {
    if (argument == "--list") {
      options.list = true;
    } else if (argument == "--alone") {
      options.alone = true;
    } else if (argument == "--profile") {
      options.profile = true;
    } else if (argument == "--no-avx512") {
      options.avx512 = false;
    } else if (argument == "--no-header") {
      options.header = false;
    } else if (argument.starts_with('-') || !options.filter.empty()) {
      throw std::invalid_argument(usage);
    } else {
      options.filter = argument;
    }
  }
  return options;
}

auto& rows() {
  static std::vector<std::pair<Row, std::function<Race()>>> all;
  return all;
}

ExitStatus run(Options options) {
  // Better targets have lower bits.
  if (!options.avx512) hwy::DisableTargets(HWY_AVX2 - 1);
  add_rows();
  const std::regex filter(options.filter);
  ExitStatus status = no_rows;
  for (const auto& [row, prepare] : rows()) {
    const std::string name = row.job + "/" + row.input;
    if (!std::regex_search(name, filter)) continue;
    if (!options.filter.contains(row.keyword)) continue;
    if (status == no_rows) status = done;
    if (options.list) {
      std::cout << name << '\n';
      continue;
    }
    Race race = prepare();
    if (options.alone) race.peers = race.for_scale = {};
    if (options.profile) {
      const double seconds = seconds_per_problem(race.vernier, profile_seconds);
      std::cout << name << ": " << duration_text(seconds) << '\n';
      continue;
    }
    const Results results = measure(race);
    if (std::exchange(options.header, false)) std::cout << table_header();
    std::cout << table_line(row, race, results) << std::flush;
    if (results.vernier.wrong > 0 && !race.may_be_wrong) status = wrong_answer;
  }
  if (status == no_rows && !options.list) std::cerr << "no row matches " << options.filter << '\n';
  return status;
}

}  // namespace

void add_row(Row row, std::function<Race()> prepare) {
  rows().emplace_back(std::move(row), std::move(prepare));
}

}  // namespace vernier::bench

int main(int argc, char** argv) {
  try {
    int program_name_only = 1;
    benchmark::Initialize(&program_name_only, argv);
    return vernier::bench::run(vernier::bench::parse(std::span(argv, argc).subspan(1)));
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return vernier::bench::failed;
  }
}
