// The program's interpretation of column names, for data frames.

#include "io/column_names.hpp"

#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include "python/bindings.hpp"

namespace vernier::python {

void bind_column_names(nb::module_& module) {
  module.def("has_y_first", io::has_y_first, nb::arg("first"), nb::arg("second"));
  module.def("names_longitude", io::names_longitude, nb::arg("name"));
}

}  // namespace vernier::python
