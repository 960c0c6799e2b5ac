#include "c/status.hpp"

#include <exception>
#include <new>
#include <string_view>

#include <vernier/batch/control.hpp>

namespace vernier::c {
namespace {

vernier_status describe(vernier_error* error, vernier_status status, std::string_view cause,
                        std::int64_t row = -1, std::int64_t index = -1) {
  if (error == nullptr) return status;
  *error = {.row = row, .index = index, .cause = {}};
  cause.copy(error->cause, sizeof(error->cause) - 1);
  return status;
}

}  // namespace

vernier_status report_exception(vernier_error* error) noexcept {
  try {
    throw;
  } catch (const Failure& failure) {
    return describe(error, failure.status, failure.cause, failure.row, failure.index);
  } catch (const Error& fault) {
    const std::int64_t place = fault.index() ? static_cast<std::int64_t>(*fault.index()) : -1;
    const auto* const in_row = dynamic_cast<const batch::RowError*>(&fault);
    const std::string_view cause = in_row != nullptr ? in_row->fault() : fault.what();
    // With sound arguments and finite points, only an enclosure can be refused.
    const bool is_finite = !cause.starts_with(detail::not_finite);
    return describe(error, is_finite ? VERNIER_OUT_OF_RANGE : VERNIER_NOT_FINITE,
                    is_finite ? cause : detail::not_finite, in_row != nullptr ? place : -1,
                    in_row != nullptr ? -1 : place);
  } catch (const std::bad_alloc&) {
    return describe(error, VERNIER_NO_MEMORY, vernier_status_text(VERNIER_NO_MEMORY));
  } catch (const std::exception& fault) {
    return describe(error, VERNIER_FAILED, fault.what());
  } catch (...) {
    return describe(error, VERNIER_FAILED, vernier_status_text(VERNIER_FAILED));
  }
}

void require_memory(const void* pointer, const char* name, std::size_t elements) {
  if (pointer == nullptr && elements != 0) {
    throw Failure{VERNIER_BAD_ARGUMENT, std::string(name) + " is NULL"};
  }
}

}  // namespace vernier::c

const char* vernier_status_text(vernier_status status) {
  switch (status) {
    case VERNIER_OK:
      return "no error";
    case VERNIER_NOT_FINITE:
      return vernier::detail::not_finite;
    case VERNIER_BAD_ARGUMENT:
      return "a pointer is NULL, or an offset is out of place";
    case VERNIER_OUT_OF_RANGE:
      return "the result is beyond the range of doubles";
    case VERNIER_NO_MEMORY:
      return "there is not enough memory";
    case VERNIER_FAILED:
      break;
  }
  return "the call failed";
}

const char* vernier_version() { return VERNIER_VERSION; }
