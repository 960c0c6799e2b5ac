// A predicate takes a few nanoseconds, so these are plain functions of Python's C interface.

#include <algorithm>
#include <array>
#include <cmath>

#include "python/buffer.hpp"
#include "python/numbers.hpp"
#include "python/predicates.hpp"

namespace vernier::python {
namespace {

using batch::Predicate;

/// Reads a NumPy vector of doubles.
bool read_vector(PyObject* point, std::span<double> coordinates) {
  const DoubleArray array(point);
  if (!std::ranges::equal(array.shape(), std::array{std::ssize(coordinates)})) return false;
  std::copy_n(array.data(), coordinates.size(), coordinates.begin());
  return std::ranges::all_of(coordinates, [](double x) { return std::isfinite(x); });
}

/// Whether the point is made of finite doubles.
[[gnu::always_inline]] inline bool read_point(PyObject* point, std::span<double> coordinates) {
  if (!PyTuple_Check(point) && !PyList_Check(point)) return read_vector(point, coordinates);
  if (PySequence_Fast_GET_SIZE(point) != std::ssize(coordinates)) return false;
  for (std::size_t axis = 0; axis < coordinates.size(); ++axis) {
    const std::optional<double> number = plain_double(PySequence_Fast_ITEMS(point)[axis]);
    if (!number || !std::isfinite(*number)) return false;
    coordinates[axis] = *number;
  }
  return true;
}

/// For each predicate, the Python function for all but plain single calls.
std::array<PyObject*, static_cast<std::size_t>(Predicate::in_sphere) + 1> general_functions{};

PyObject*& general_function(Predicate predicate) {
  return general_functions.at(static_cast<std::size_t>(predicate));
}

template <Predicate Chosen>
PyObject* call_predicate(PyObject* /*module*/, PyObject* const* points, Py_ssize_t count,
                         PyObject* keywords) {
  const auto size = static_cast<std::size_t>(count);
  Arguments<double> arguments{};
  bool is_plain = keywords == nullptr && takes(Chosen, size);
  for (std::size_t i = 0; is_plain && i < size; ++i) {
    is_plain = read_point(points[i], std::span(arguments[i]).first(dimension_of(Chosen)));
  }
  if (!is_plain) return PyObject_Vectorcall(general_function(Chosen), points, size, keywords);
  try {
    const DefaultFloatEnvironment environment;
    return PyLong_FromLong(static_cast<long>(sign_of(Chosen, arguments, size)));
  } catch (const std::bad_alloc&) {
    return PyErr_NoMemory();
  }
}

/// Adds a function with the name, signature and docstring of one in vernier._predicates.
template <Predicate Chosen>
void add_predicate(nb::module_& module, const char* name) {
  const nb::module_ predicates = nb::module_::import_("vernier._predicates");
  const nb::object general = predicates.attr(name);
  nb::object text = predicates.attr("builtin_doc")(general);
  static PyMethodDef definition{
      name, reinterpret_cast<PyCFunction>(reinterpret_cast<void (*)()>(call_predicate<Chosen>)),
      METH_FASTCALL | METH_KEYWORDS, PyUnicode_AsUTF8(text.release().ptr())};
  general_function(Chosen) = nb::object(general).release().ptr();
  PyObject* const function = PyCFunction_NewEx(&definition, module.ptr(), nb::str("vernier").ptr());
  if (function == nullptr) throw nb::python_error();
  module.attr(name) = nb::steal(function);
}

}  // namespace

void bind_single_predicates(nb::module_& module) {
  add_predicate<Predicate::orientation>(module, "orientation");
  add_predicate<Predicate::cross_sign>(module, "cross_sign");
  add_predicate<Predicate::dot_sign>(module, "dot_sign");
  add_predicate<Predicate::compare_distances>(module, "compare_distances");
  add_predicate<Predicate::in_circle>(module, "in_circle");
  add_predicate<Predicate::orientation_3d>(module, "orientation_3d");
  add_predicate<Predicate::in_sphere>(module, "in_sphere");
}

}  // namespace vernier::python
