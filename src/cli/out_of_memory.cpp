#include "cli/out_of_memory.hpp"

#include <cstdio>
#include <cstdlib>
#include <mutex>

#include <gmp.h>

#include "io/output.hpp"

namespace vernier::cli {
namespace {

void* exit_if_null(void* memory) {
  if (memory != nullptr) [[likely]]
    return memory;
  static std::mutex first_failure;
  first_failure.lock();  // other threads that fail wait here, so the message is printed once
  io::remove_unfinished_output();
  std::fwrite(out_of_memory_message.data(), 1, out_of_memory_message.size(), stderr);
  std::_Exit(2);
}

}  // namespace

void install_gmp_allocator() {
  mp_set_memory_functions([](std::size_t size) { return exit_if_null(std::malloc(size)); },
                          [](void* memory, std::size_t /*old_size*/, std::size_t size) {
                            return exit_if_null(std::realloc(memory, size));
                          },
                          nullptr);
}

}  // namespace vernier::cli
