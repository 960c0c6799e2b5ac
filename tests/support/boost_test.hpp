// Boost.Test, without the -Wconversion warning that GCC gives for BOOST_TEST(condition, message).
#pragma once

#include <boost/test/unit_test.hpp>

namespace boost::test_tools::tt_detail {

/// Boost's own overload takes an assertion_result, to which this argument has two conversions.
template <class Expression>
bool report_assertion(assertion_evaluate_t<Expression> assertion,
                      const unit_test::lazy_ostream& description, const_string file,
                      std::size_t line, tool_level level, check_type type, int /*argument_count*/) {
  return report_assertion(assertion.operator assertion_result(), description, file, line, level,
                          type, 0);
}

}  // namespace boost::test_tools::tt_detail
