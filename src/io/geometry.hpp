#pragma once

#include <cstddef>

#include <vernier/batch/figure.hpp>
#include <vernier/batch/geometry.hpp>

// Formats read and write the batch layer's geometries.
namespace vernier::io {

using batch::ExactPoint;
using batch::Figure;
using batch::Form;
using batch::Geometry;
using batch::Ordinates;
using batch::Part;
using batch::Role;
using batch::Shape;

/// The deepest nesting of collections, JSON arrays and JSON objects that is read.
inline constexpr std::size_t max_nesting = 100;

}  // namespace vernier::io
