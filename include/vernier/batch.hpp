#pragma once

// Arrays of geometries on threads. Link vernier::batch.

#include <vernier/batch/check.hpp>
#include <vernier/batch/exact_geometry.hpp>
#include <vernier/batch/large_hull.hpp>
#include <vernier/batch/operations.hpp>
#include <vernier/batch/partial_hull.hpp>
#include <vernier/batch/predicates.hpp>
