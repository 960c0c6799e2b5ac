#include "support/data.hpp"

#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>
#include <stdexcept>

namespace support {

std::filesystem::path data_path(const std::string& name) {
  return std::filesystem::path(VERNIER_DATA_DIR) / name;
}

std::string read_data(const std::string& name) {
  const std::ifstream file(data_path(name));
  if (!file) throw std::runtime_error("cannot read " + data_path(name).string());
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

boost::unit_test::decorator::precondition needs_data(const std::string& name) {
  namespace unit_test = boost::unit_test;
  return unit_test::precondition([path = data_path(name)](unit_test::test_unit_id test) {
    const bool present = std::filesystem::exists(path);
    if (!present) {
      std::cout << "Skipped " << unit_test::framework::get(test, unit_test::TUT_ANY).full_name()
                << ": " << path << " is absent\n";
    }
    return present;
  });
}

}  // namespace support
