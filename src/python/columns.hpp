#pragma once

// A batch's results as Python's objects. A column is named by its key.

#include <cstddef>
#include <string_view>

#include <nanobind/nanobind.h>

#include <vernier/batch/table.hpp>

namespace vernier::python {

namespace nb = nanobind;

/// Throws Error for an unknown name.
batch::Key key_of(std::string_view name);

/// A float (NaN for none), or else None or an int, bool, str, Fraction, array of indices, Shapely
/// geometry, list of pairs of Fractions, or list of figures as (parts, coordinates).
nb::object first_cell(const batch::Table& table, batch::Key key);

/// The vertices of the first geometry as an array, with no ring closed.
nb::object first_vertices(const batch::Table& table);

/// Puts the cell of each row into an array of objects.
void fill_cells(const batch::Table& table, std::string_view key, nb::handle objects);

/// Moves a column into arrays. Numbers and counts give one; flags one of -1 (none), 0 and 1;
/// indices give (items, offsets); geometries (shapes, coordinates, offsets).
nb::object take_arrays(batch::Table& table, std::string_view key);

/// Moves geometries into (coordinates, offsets) of one batch::Shape. One of fewer corners repeats
/// them to become a line or a closed ring, and an empty point is NaN NaN.
nb::object take_uniform(batch::Table& table, int shape);

}  // namespace vernier::python
