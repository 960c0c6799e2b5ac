#pragma once

#include "cli/settings.hpp"

namespace vernier::cli {

/// For a standard output that is a regular file. Throws Error if results go to it and it is also
/// read, as in `vernier hull a.wkt >> a.wkt`. The run would read its own output without end.
void require_distinct_output(const Settings& settings);

}  // namespace vernier::cli
