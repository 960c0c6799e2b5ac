// vernier._core: conversion and calls. The package beside it is the public interface.

#include <exception>

#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/unique_ptr.h>
#include <nanobind/stl/vector.h>

#include "python/bindings.hpp"
#include "python/columns.hpp"
#include "python/input.hpp"
#include "python/numbers.hpp"

namespace vernier::python {
namespace {

using namespace nb::literals;

void translate_error(const std::exception_ptr& fault, void* error_class) {
  const auto raise = [&](const Error& error, std::optional<std::size_t> row) {
    const nb::handle type(static_cast<PyObject*>(error_class));
    PyErr_SetObject(type.ptr(), type(error.cause(), row, error.index()).ptr());
  };
  try {
    std::rethrow_exception(fault);
  } catch (const batch::RowError& error) {
    raise(error.fault_in_row(), error.index());
  } catch (const Error& error) {
    raise(error, std::nullopt);
  }
}

void bind_inputs(nb::module_& module) {
  nb::class_<Input>(module, "Input")
      .def("__len__", [](const Input& input) { return input.geometries.value().size(); })
      .def_rw("missing", &Input::missing)
      .def_ro("has_ordinates", &Input::has_ordinates)
      .def_ro("has_srid", &Input::has_srid);
  module.def("read_doubles", read_doubles, "shape"_a, "points"_a.noconvert(), "offsets"_a);
  module.def("read_numbers", read_numbers, "shape"_a, "numbers"_a, "offsets"_a);
  module.def("read_geometry", read_geometry, "geometry"_a.none(), "with_parts"_a);
  module.def("read_geometries", read_geometries, "array"_a, "with_parts"_a);
}

void bind_table(nb::module_& module) {
  nb::class_<batch::Table>(module, "Table")
      .def("__len__", &batch::Table::size)
      .def(
          "first_cell",
          [](const batch::Table& table, std::string_view key) {
            return first_cell(table, key_of(key));
          },
          "key"_a)
      .def("fill_cells", fill_cells, "key"_a, "objects"_a)
      .def("take_arrays", take_arrays, "key"_a)
      .def("take_uniform", take_uniform, "shape"_a);
}

}  // namespace
}  // namespace vernier::python

NB_MODULE(_core, module) {
  using namespace vernier::python;
  // Interrupted work keeps its inputs on purpose.
  nb::set_leak_warnings(false);
  module.attr("__version__") = VERNIER_VERSION;
  import_number_classes();
  nb::object error_class = nb::module_::import_("vernier._error").attr("Error");
  nb::register_exception_translator(translate_error, error_class.release().ptr());
  bind_inputs(module);
  bind_table(module);
  bind_systems(module);
  bind_operations(module);
  bind_predicates(module);
  bind_checking(module);
  bind_hard_inputs(module);
  bind_column_names(module);
}
