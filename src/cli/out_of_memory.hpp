#pragma once

#include <string_view>

namespace vernier::cli {

inline constexpr std::string_view out_of_memory_message = "vernier: out of memory\n";

/// Makes a failed allocation in GMP remove the unfinished output and exit with status 2. GMP would
/// abort, and cannot survive an exception. Call it before any thread starts.
void install_gmp_allocator();

}  // namespace vernier::cli
