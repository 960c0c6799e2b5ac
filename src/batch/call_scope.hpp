#pragma once

#include <vernier/batch/control.hpp>
#include <vernier/number/float_environment.hpp>

#include "number/stop_scope.hpp"

namespace vernier::batch {

/// What a thread holds while it works for a batch: the default floating-point environment, and the
/// stop token that algorithms poll. Throws Error if a stop has been requested already.
class CallScope {
 public:
  explicit CallScope(const Control& control) : stop_scope_(control.stop) { detail::poll_stop(); }

 private:
  DefaultFloatEnvironment environment_;
  detail::StopScope stop_scope_;
};

}  // namespace vernier::batch
