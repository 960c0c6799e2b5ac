#include "number/stop_scope.hpp"

#include <vernier/number/error.hpp>

namespace vernier::detail {
namespace {

thread_local constinit const std::stop_token* current_token = nullptr;

}  // namespace

StopScope::StopScope(const std::stop_token& token) : enclosing_token_(current_token) {
  if (token.stop_possible()) current_token = &token;
}

StopScope::~StopScope() { current_token = enclosing_token_; }

void poll_stop() {
  if (current_token != nullptr && current_token->stop_requested()) fail("the batch was stopped");
}

}  // namespace vernier::detail
