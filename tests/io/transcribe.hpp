// Reading and writing whole texts. The fuzzer uses this too, so it is free of Boost.Test.
#pragma once

#include <algorithm>
#include <sstream>
#include <string>
#include <vector>

#include "io/record_stream.hpp"
#include "io/writer.hpp"

namespace reading {

using namespace vernier::io;

inline std::vector<Record> records(const std::string& text, const StreamOptions& options = {}) {
  std::istringstream in(text);
  RecordStream stream({"-"}, options, in);
  std::vector<Record> all;
  for (Record record; stream.next(record);) all.push_back(record);
  return all;
}

inline StreamOptions under(Numbers numbers) {
  StreamOptions options;
  options.read.numbers = numbers;
  return options;
}

/// The input in another format, with each record's geometry as its own result.
inline std::string transcribe(std::istream& in, OutputFormat format,
                              const StreamOptions& options = {}) {
  std::ostringstream out;
  RecordStream stream({"-"}, options, in);
  Output output("", out);
  const auto writer = open_writer(format, output, stream);
  for (Record record; stream.next(record);) writer->write(record, {record.geometry, {}, {}});
  writer->finish();
  output.commit();
  return out.str();
}

inline std::string transcribe(const std::string& text, OutputFormat format,
                              const StreamOptions& options = {}) {
  std::istringstream in(text);
  return transcribe(in, format, options);
}

/// Whether `copy` has the structure and coordinates of `original`. A fraction is written as its
/// nearest double, and a missing geometry as an empty one.
inline bool is_faithful(const Geometry& original, const Geometry& copy) {
  if (original.parts.empty()) return copy.points.empty();
  const auto same_part = [](const Part& a, const Part& b) {
    return a.shape == b.shape && a.children == b.children && a.begin == b.begin && a.end == b.end;
  };
  const auto same_digits = [](const ExactPoint& a, const ExactPoint& b) {
    return (!has_decimal(a.x) || a.x == b.x) && (!has_decimal(a.y) || a.y == b.y);
  };
  return original.points == copy.points &&
         std::ranges::equal(original.parts, copy.parts, same_part) &&
         (copy.exact.empty() || std::ranges::equal(original.exact, copy.exact, same_digits));
}

}  // namespace reading
