#include "python/systems.hpp"

#include <algorithm>
#include <memory>
#include <span>

#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/unique_ptr.h>
#include <nanobind/stl/vector.h>

#include "batch/threads.hpp"
#include "crs/reprojector.hpp"
#include "ground/extreme_points.hpp"
#include "python/bindings.hpp"
#include "python/buffer.hpp"
#include "python/interruptible.hpp"

namespace vernier::python {
namespace {

/// How many times the effort of an ordinary point one that PROJ transforms takes.
constexpr std::size_t reprojection_effort = 16;

/// Copies `source` into the store of `copy`, and returns the rows there, in the target system.
std::vector<batch::GeometryView> copy_reprojected(const batch::Geometries& source,
                                                  const RowSystems& systems,
                                                  const crs::System& target, batch::Geometry& copy,
                                                  const batch::Control& control) {
  constexpr std::size_t points_between_polls = 4096;
  crs::Reprojector reprojector(target);
  std::vector<batch::GeometryView> rows(source.size());
  std::vector<batch::Part> parts;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    rows[row] = source.at(row, parts);
    copy.parts.append_range(rows[row].parts);
    for (std::span rest = rows[row].points; !rest.empty();) {
      batch::require_running(control);
      const std::size_t count = std::min(rest.size(), points_between_polls);
      copy.points.append_range(rest.first(count));
      rest = rest.subspan(count);
      try {
        reprojector.reproject(systems.get_system(row), std::span(copy.points).last(count));
      } catch (const Error& error) {
        throw batch::RowError(error, row);
      }
    }
  }
  const batch::Part* next_part = copy.parts.data();
  const Point<double>* next_point = copy.points.data();
  for (batch::GeometryView& row : rows) {
    row.parts = {std::exchange(next_part, next_part + row.parts.size()), row.parts.size()};
    row.points = {std::exchange(next_point, next_point + row.points.size()), row.points.size()};
    row.exact = {};
  }
  return rows;
}

std::unique_ptr<Input> reproject_input(const Input& input, const nb::tuple& systems,
                                       const crs::System& target) {
  const batch::Geometries& source = input.geometries.value();
  const RowSystems row_systems(systems, source.size());
  auto result = std::make_unique<Input>();
  result->effort = input.effort;
  result->missing = input.missing;
  result->geometries.emplace(compute(input.effort * reprojection_effort, [&](std::stop_token stop) {
    return copy_reprojected(source, row_systems, target, result->store, {.stop = std::move(stop)});
  }));
  return result;
}

nb::object select_extreme_indices(const Input& input, const crs::System& system,
                                  std::size_t threads) {
  const batch::Geometries& geometries = input.geometries.value();
  const crs::Ellipsoid* const ellipsoid = system.get_ellipsoid();
  if (geometries.size() != 1 || ellipsoid == nullptr) {
    throw Error("input must be one geometry, and system must be geographic");
  }
  const std::vector<std::size_t> indices = compute(input.effort, [&](std::stop_token stop) {
    return ground::select_extreme_points(geometries.points_of(0).points, *ellipsoid, option_names,
                                         {threads, std::move(stop)});
  });
  return to_array(std::vector<std::int64_t>(indices.begin(), indices.end()));
}

}  // namespace

RowSystems::RowSystems(const nb::tuple& systems, std::size_t row_count)
    : systems_(nb::cast<std::vector<crs::System>>(systems[0])) {
  if (systems_.empty()) systems_.emplace_back();
  if (systems[1].is_none()) return;
  indices_ = nb::cast<OffsetsArray>(systems[1]);
  const auto is_valid = [&](std::int64_t index) {
    return index >= 0 && index < std::ssize(systems_);
  };
  if (indices_.size() != row_count ||
      !std::ranges::all_of(std::span(indices_.data(), row_count), is_valid)) {
    throw Error("systems must have a valid index for each of " + std::to_string(row_count) +
                " rows");
  }
}

void bind_systems(nb::module_& module) {
  using namespace nb::literals;
  nb::class_<crs::System>(module, "System")
      .def_prop_ro("is_geographic",
                   [](const crs::System& system) { return system.get_ellipsoid() != nullptr; })
      .def_prop_ro("srid", &crs::System::get_srid)
      .def_prop_ro("label",
                   [](const crs::System& system) {
                     return system.has_value() ? system.format_label() : "no system";
                   })
      .def("matches", &crs::System::matches, "other"_a);
  module.def("parse_system", crs::System::parse, "definition"_a);
  module.def("create_srid_system", crs::System::from_srid, "srid"_a);
  module.def("assume_degrees", crs::System::assume_degrees);
  module.def("reproject", reproject_input, "input"_a, "systems"_a, "target"_a);
  module.def("select_extreme_points", select_extreme_indices, "input"_a, "system"_a, "threads"_a);
}

}  // namespace vernier::python
