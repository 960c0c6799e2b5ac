#pragma once

#include <stop_token>

#include <vernier/number/stop_polling.hpp>

namespace vernier::detail {

/// Makes `poll_stop` on this thread observe a token, for the lifetime of the scope. The token must
/// outlive it. One that can never be stopped leaves the enclosing scope's in place.
class StopScope {
 public:
  explicit StopScope(const std::stop_token& token);
  ~StopScope();
  StopScope(const StopScope&) = delete;
  StopScope& operator=(const StopScope&) = delete;

 private:
  const std::stop_token* enclosing_token_;
};

}  // namespace vernier::detail
