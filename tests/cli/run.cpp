#include "run.hpp"

#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>

#include <boost/test/unit_test.hpp>

#include "cli/program.hpp"

namespace program {

Outcome run(const Arguments& arguments, const std::string& standard_input) {
  std::istringstream in(standard_input);
  std::ostringstream out;
  std::ostringstream err;
  const int status = vernier::cli::run_program(arguments, {in, out, err});
  return {status, out.str(), err.str()};
}

std::string output_of(const Arguments& arguments, const std::string& standard_input) {
  const Outcome outcome = run(arguments, standard_input);
  BOOST_TEST(outcome.status == 0, "status " << outcome.status << ": " << outcome.err);
  return outcome.out;
}

std::string json_of(Arguments arguments) {
  arguments.insert(arguments.end(), {"--to", "json"});
  return output_of(arguments);
}

void check_refused(const Arguments& arguments, const std::string& cause,
                   const std::string& standard_input) {
  const Outcome outcome = run(arguments, standard_input);
  BOOST_TEST(outcome.status == 2);
  BOOST_TEST(outcome.out == "");
  BOOST_TEST(outcome.err.contains(cause), outcome.err << " lacks " << cause);
}

std::string json_value(const std::string& object, const std::string& key) {
  const std::size_t found = object.find('"' + key + "\":");
  if (found == std::string::npos) throw std::runtime_error("no " + key + " in " + object);
  const std::size_t start = found + key.size() + 3;
  std::size_t end = start;
  bool in_string = false;
  for (int depth = 0;; ++end) {
    const char c = object.at(end);
    if (in_string && c == '\\') ++end;
    if (c == '"') in_string = !in_string;
    if (in_string) continue;
    if (c == '[' || c == '{') ++depth;
    if ((c == ']' || c == '}') && --depth < 0) break;
    if (c == ',' && depth == 0) break;
  }
  return object.substr(start, end - start);
}

Folder::Folder() {
  do {
    root_ = std::filesystem::temp_directory_path() /
            ("vernier-test-" + std::to_string(std::random_device{}()));
  } while (!std::filesystem::create_directory(root_));
}

Folder::~Folder() {
  std::error_code ignored;
  std::filesystem::remove_all(root_, ignored);
}

std::string Folder::write(const std::string& name, const std::string& content) const {
  std::ofstream(path(name), std::ios::binary) << content;
  return path(name);
}

std::string Folder::read(const std::string& name) const {
  std::ostringstream content;
  content << std::ifstream(path(name), std::ios::binary).rdbuf();
  return content.str();
}

std::size_t Folder::count_files() const {
  return static_cast<std::size_t>(
      std::ranges::distance(std::filesystem::directory_iterator(root_)));
}

}  // namespace program
