// The inputs that topics share.
#pragma once

#include <array>
#include <vernier/audit/generate.hpp>

#include "harness/row.hpp"

namespace vernier::bench {

inline constexpr std::array six_families = {Family::square, Family::disk,   Family::gauss,
                                            Family::grid,   Family::circle, Family::line};

/// Distinct sets of `size` points, enough of them that no branch predictor learns the answers.
PointSets point_sets(Family family, std::size_t size);

/// A count as the table spells it: 12, 300, 1e6.
std::string count_text(std::size_t count);

/// Adds a row for each real file that is present: one set for each feature, or for a whole table.
void add_file_rows(const std::string& job, const std::function<Race(const PointSets&)>& race);

/// Adds the row "`job` of `size`" on `point_sets(family, size)`.
void add_family_row(const std::string& job, std::size_t size, Family family, double target,
                    const std::function<Race(const PointSets&)>& race);

}  // namespace vernier::bench
