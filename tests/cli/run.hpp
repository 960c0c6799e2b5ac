// Runs the program in this process.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace program {

struct Outcome {
  int status;
  std::string out;
  std::string err;
};

using Arguments = std::vector<std::string>;

Outcome run(const Arguments& arguments, const std::string& standard_input = "");

/// The standard output of a run that must end with status 0.
std::string output_of(const Arguments& arguments, const std::string& standard_input = "");

/// The same with `--to json`.
std::string json_of(Arguments arguments);

/// Checks that a run ends with status 2, prints no result and has `cause` in its message.
void check_refused(const Arguments& arguments, const std::string& cause,
                   const std::string& standard_input = "");

/// The JSON text of the first value under `key`, quotes included; throws if there is none.
std::string json_value(const std::string& object, const std::string& key);

/// A new folder that is removed at the end of the scope.
class Folder {
 public:
  Folder();
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;
  ~Folder();

  std::string path(const std::string& name) const { return (root_ / name).string(); }
  /// Returns the path.
  std::string write(const std::string& name, const std::string& content) const;
  std::string read(const std::string& name) const;
  std::size_t count_files() const;

 private:
  std::filesystem::path root_;
};

}  // namespace program
