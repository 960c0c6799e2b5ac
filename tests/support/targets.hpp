#pragma once

#include <cstdint>

#include <hwy/targets.h>

#include <boost/test/unit_test.hpp>

namespace support {

/// Runs a check on each of Highway's targets that this processor has.
void on_each_target(const auto& check) {
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    BOOST_TEST_CONTEXT(hwy::TargetName(target)) { check(); }
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace support
