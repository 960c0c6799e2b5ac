// Public data sets, which are kept outside the repository.
#pragma once

#include <filesystem>
#include <string>

#include <boost/test/unit_test.hpp>

namespace support {

std::filesystem::path data_path(const std::string& name);

/// The whole of a data file. Throws if it cannot be read.
std::string read_data(const std::string& name);

/// Skips a test, and says so, where the file or folder is absent:
///
///   BOOST_AUTO_TEST_CASE(name, *support::needs_data("jts")) {
boost::unit_test::decorator::precondition needs_data(const std::string& name);

}  // namespace support
