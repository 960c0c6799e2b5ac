#pragma once

#include <optional>

#include "batch/figures.hpp"

namespace vernier::batch {

inline constexpr Keys span_keys{Key::value, Key::exact_squared, Key::geometry};

template <BatchPolicy P>
using SpanOf = std::optional<SegmentDistance<NumberOf<P>, P>>;

/// Sets the `span_keys`. The geometry runs from the point on A to that on B, and the picture has a
/// jaw across each end. Compiled once for each policy.
template <BatchPolicy P>
void set_span(Row& row, const SpanOf<P>& span);

}  // namespace vernier::batch
