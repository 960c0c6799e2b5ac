#pragma once

#include <cstddef>
#include <string>

#include "io/output.hpp"

namespace vernier::io {

/// Bytes that are written and then read back once: in memory while few, else in a temporary file.
class Spool {
 public:
  void write(const void* bytes, std::size_t size);

  /// Reads the next bytes; nothing may be written afterwards.
  void read(void* bytes, std::size_t size);

 private:
  std::string memory_;
  std::size_t read_ = 0;
  /// Holds what follows `memory_`.
  File file_;
  bool rewound_ = false;
};

}  // namespace vernier::io
