#pragma once

// NumPy arrays, in and out.

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>

namespace vernier::python {

namespace nb = nanobind;

/// The doubles of a contiguous NumPy array, if the object is one. This is quicker than nanobind's.
class DoubleArray {
 public:
  explicit DoubleArray(PyObject* object) {
    if (std::string_view(Py_TYPE(object)->tp_name) != "numpy.ndarray") return;
    if (PyObject_GetBuffer(object, &view_, PyBUF_C_CONTIGUOUS | PyBUF_FORMAT) != 0) PyErr_Clear();
  }
  ~DoubleArray() { PyBuffer_Release(&view_); }
  DoubleArray(const DoubleArray&) = delete;
  DoubleArray& operator=(const DoubleArray&) = delete;

  /// Empty for any other object. NumPy's format for unaligned doubles is another.
  [[nodiscard]] std::span<const Py_ssize_t> shape() const {
    if (view_.obj == nullptr || std::string_view(view_.format) != "d") return {};
    return {view_.shape, static_cast<std::size_t>(view_.ndim)};
  }
  [[nodiscard]] const double* data() const { return static_cast<const double*>(view_.buf); }

 private:
  Py_buffer view_{};
};

/// The slots of a contiguous array of objects.
class ObjectArray {
 public:
  explicit ObjectArray(nb::handle array) {
    if (PyObject_GetBuffer(array.ptr(), &view_, PyBUF_C_CONTIGUOUS | PyBUF_FORMAT) != 0) {
      throw nb::python_error();
    }
    if (std::string_view(view_.format) != "O") {
      PyBuffer_Release(&view_);
      throw nb::type_error("an array of objects is needed");
    }
  }
  ~ObjectArray() { PyBuffer_Release(&view_); }
  ObjectArray(const ObjectArray&) = delete;
  ObjectArray& operator=(const ObjectArray&) = delete;

  [[nodiscard]] std::span<PyObject*> slots() const {
    return {static_cast<PyObject**>(view_.buf),
            static_cast<std::size_t>(view_.len / view_.itemsize)};
  }

 private:
  Py_buffer view_{};
};

/// An array of `Number` on the vector's memory, which it takes over.
template <class Number, std::movable T>
nb::object to_array(std::vector<T> items, std::initializer_list<std::size_t> shape) {
  items.reserve(1);  // An empty array needs an address too.
  auto* const kept = new std::vector<T>(std::move(items));
  const nb::capsule owner(kept, [](void* p) noexcept { delete static_cast<std::vector<T>*>(p); });
  nb::object array = nb::cast(nb::ndarray<nb::numpy, Number>(kept->data(), shape, owner));
  // It arrives as `longlong`, which NumPy keeps apart from `int64`.
  if constexpr (std::same_as<Number, std::int64_t>) return array.attr("view")("int64");
  return array;
}

template <std::movable T>
nb::object to_array(std::vector<T> items) {
  const std::size_t size = items.size();
  return to_array<T>(std::move(items), {size});
}

}  // namespace vernier::python
