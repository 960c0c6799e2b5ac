#pragma once

#include <array>
#include <cstddef>
#include <type_traits>

#include <vernier/batch/predicates.hpp>

#include "c/status.hpp"

namespace vernier::c {

template <class S>
concept Strided = std::same_as<S, vernier_strided> || std::same_as<S, vernier_strided_i64>;

/// The arguments of a batch in the batch layer's form. Throws Failure for a null pointer.
template <std::size_t Count, Strided S>
auto strided_arguments(const S* points, std::size_t rows) {
  require_memory(points, "points");
  std::array<batch::StridedPoints<std::remove_cvref_t<decltype(*points->data)>>, Count> arguments;
  for (std::size_t i = 0; i < Count; ++i) {
    require_memory(points[i].data, "the data of an argument", rows);
    arguments[i] = {points[i].data, points[i].stride};
  }
  return arguments;
}

}  // namespace vernier::c
