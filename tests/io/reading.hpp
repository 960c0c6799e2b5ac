#pragma once

#include <string>

#include <boost/test/unit_test.hpp>

#include "io/wkt.hpp"
#include "transcribe.hpp"

namespace reading {

/// The geometries as WKT with "|" between them, or the error message.
inline std::string read(const std::string& text, const StreamOptions& options = {}) {
  try {
    std::string out;
    for (const Record& record : records(text, options)) {
      if (!out.empty()) out += '|';
      append_wkt(out, record.geometry);
    }
    return out;
  } catch (const vernier::Error& error) {
    return std::string("error: ") + error.what();
  }
}

inline void check_read(const std::string& text, const std::string& expected,
                       const StreamOptions& options = {}) {
  BOOST_TEST_INFO(text.substr(0, 200));
  BOOST_TEST(read(text, options) == expected);
}

inline void check_refused(const std::string& text, const std::string& cause,
                          const StreamOptions& options = {}) {
  const std::string outcome = read(text, options);
  BOOST_TEST((outcome.starts_with("error: standard input") && outcome.contains(cause)),
             text.substr(0, 200) << " gave " << outcome.substr(0, 300) << ", not " << cause);
}

inline std::string repeated(const std::string& text, std::size_t times) {
  std::string all;
  for (std::size_t i = 0; i < times; ++i) all += text;
  return all;
}

}  // namespace reading
