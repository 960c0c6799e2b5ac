// Hard inputs and maps of signs.

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include <nanobind/stl/string_view.h>

#include <vernier/audit/generate.hpp>
#include <vernier/audit/sign_map.hpp>

#include "python/bindings.hpp"
#include "python/buffer.hpp"
#include "python/input.hpp"
#include "python/interruptible.hpp"

namespace vernier::python {
namespace {

Family family_of(std::string_view text) {
  if (const auto family = family_named(text)) return *family;
  std::string names;
  for (const Family family : all_families()) names.append(", ").append(name(family));
  throw Error("'" + std::string(text) + "' is none of the families " + names.substr(2));
}

void generate_into(std::string_view family, nb::handle out, std::uint64_t seed) {
  const auto array = nb::cast<nb::ndarray<double, nb::shape<-1, 2>, nb::c_contig>>(out, false);
  const std::span points(reinterpret_cast<std::array<double, 2>*>(array.data()), array.shape(0));
  PointGenerator generator(family_of(family), points.size(), seed);
  const auto work = [&](const std::stop_token& stop) {
    for (auto next = points.begin(); next != points.end() && !stop.stop_requested(); ++next) {
      *next = generator.next();
    }
    return true;
  };
  compute(points.size(), work);
}

/// The points as (size, size, 2), and the naive, tolerant and exact signs as (size, size, 3).
nb::tuple map_signs(const PointsArray& array, std::size_t size, std::string_view policy) {
  const batch::PolicyChoice choice = batch::PolicyChoice::parse(policy);
  if (choice.kind != batch::PolicyChoice::Kind::epsilon) {
    detail::fail("a map always shows exact arithmetic; policy='eps=E' sets its tolerance");
  }
  const std::span given = points_of(array);
  const auto work = [&](const std::stop_token&) {
    return sign_map(given, size, policy::Epsilon(choice.tolerance));
  };
  std::vector<Point<double>> points;
  std::vector<std::int8_t> signs;
  for (const SignCell& found : compute(size * size, work)) {
    points.push_back(found.point);
    for (const Sign sign : {found.naive, found.tolerant, found.exact}) {
      signs.push_back(static_cast<std::int8_t>(sign));
    }
  }
  return nb::make_tuple(to_array<double>(std::move(points), {size, size, 2}),
                        to_array<std::int8_t>(std::move(signs), {size, size, 3}));
}

}  // namespace

void bind_hard_inputs(nb::module_& module) {
  using namespace nb::literals;
  module.def("generate_into", generate_into, "family"_a, "out"_a, "seed"_a);
  module.def("map_signs", map_signs, "points"_a, "size"_a, "policy"_a);
}

}  // namespace vernier::python
