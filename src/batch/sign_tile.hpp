#pragma once

// The vector part of the predicates over arrays: the floating-point stages, on a few rows at a
// time.

#include <cstddef>
#include <cstdint>
#include <span>

#include <vernier/batch/predicates.hpp>
#include <vernier/number/stages.hpp>

namespace vernier::batch {

inline constexpr std::size_t tile_rows = 256;
inline constexpr std::size_t most_lanes = 8;

/// Writes a `formula::Verdict` on each row from `first` on, and says whether it decided
/// all. There must be from 1 to `tile_rows` verdicts, and as many arguments as the predicate takes.
/// It starts at `stage`, and sets that to the last one it ran. It leaves undecided a row with an
/// integer of 2^53 or more.
template <ArrayCoordinate T>
bool filter_tile(Predicate predicate, std::span<const StridedPoints<T>> arguments,
                 std::size_t first, Signs verdicts, Stage& stage);

}  // namespace vernier::batch
