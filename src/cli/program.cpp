#include "cli/program.hpp"

#include <new>
#include <ostream>

#include "cli/job.hpp"
#include "cli/out_of_memory.hpp"
#include "cli/output_guard.hpp"

namespace vernier::cli {

int run_program(std::vector<std::string> arguments, const Console& console) {
  try {
    const std::optional<Settings> settings = parse_arguments(std::move(arguments), console.out);
    if (!settings) {
      io::Output("-", console.out).commit();
      return 0;
    }
    if (console.out_is_file) require_distinct_output(*settings);
    Job job(*settings, console);
    settings->command.run(job);
    return job.finish();
  } catch (const std::bad_alloc&) {
    console.err << out_of_memory_message;
  } catch (const std::exception& error) {
    console.err << "vernier: " << error.what() << '\n';
  }
  return 2;
}

}  // namespace vernier::cli
