#pragma once

// The parts of the module. Each function adds its own.

#include <cstddef>
#include <string_view>
#include <vector>

#include <nanobind/nanobind.h>

#include <vernier/batch/operations.hpp>

namespace vernier::python {

namespace nb = nanobind;

void bind_operations(nb::module_& module);
void bind_systems(nb::module_& module);
void bind_predicates(nb::module_& module);
void bind_checking(nb::module_& module);
void bind_hard_inputs(nb::module_& module);
void bind_column_names(nb::module_& module);

/// The options for a tuple of keys. They have no stop token yet.
batch::Options options_of(const nb::tuple& keys, std::string_view policy, std::size_t threads);

}  // namespace vernier::python
