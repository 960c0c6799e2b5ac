// The operations of the batch layer, by name.

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include <nanobind/stl/string_view.h>

#include "ground/measure.hpp"
#include "python/bindings.hpp"
#include "python/buffer.hpp"
#include "python/columns.hpp"
#include "python/input.hpp"
#include "python/interruptible.hpp"
#include "python/numbers.hpp"
#include "python/systems.hpp"

namespace vernier::python {
namespace {

using batch::Table;
using ground::MeasureKind;

/// What any operation may need. Of one input, `b` is `a`.
struct Call {
  const batch::Geometries* a;
  const batch::Geometries* b;
  batch::Options options;
  /// `keep_collinear` or `hull`.
  bool flag;
};

template <auto Function>
Table of_one(const Call& call) {
  return Function(*call.a, call.options);
}

template <auto Function>
Table of_two(const Call& call) {
  return Function(*call.a, *call.b, call.options);
}

template <auto Function>
Table of_convex(const Call& call) {
  const batch::OtherShapes others{call.flag, "; hull=True takes its convex hull"};
  return Function(*call.a, *call.b, others, call.options);
}

Table hulls(const Call& call) {
  return batch::hull(*call.a, call.flag ? Collinear::keep : Collinear::drop, call.options);
}

Table distances(const Call& call) {
  return call.flag ? of_two<batch::hull_distance>(call) : of_two<batch::distance>(call);
}

Table locations(const Call& call) {
  batch::PolicyChoice policy = call.options.policy;
  using enum batch::PolicyChoice::Kind;
  if (policy.kind == exact && call.b->has_exact()) policy.kind = rational;
  return batch::Locator(*call.a, policy).locate(*call.b, call.options.control);
}

/// For work that may grow with the square of the input.
constexpr std::size_t pairwise_effort = 256;

struct Operation {
  std::string_view name;
  Table (*run)(const Call&);
  MeasureKind measure = MeasureKind::none;
  std::size_t effort = 1;
};

constexpr std::array operations{
    Operation{"convex_hull", hulls},
    Operation{"diameter", of_one<batch::diameter>, MeasureKind::length},
    Operation{"width", of_one<batch::width>, MeasureKind::length},
    Operation{"min_area_rectangle", of_one<batch::min_area_rectangle>, MeasureKind::rectangle},
    Operation{"min_perimeter_rectangle", of_one<batch::min_perimeter_rectangle>,
              MeasureKind::rectangle},
    Operation{"min_enclosing_circle", of_one<batch::min_enclosing_circle>, MeasureKind::length},
    Operation{"area", of_one<batch::area>, MeasureKind::area},
    Operation{"lattice_points", of_one<batch::lattice_points>},
    Operation{"validate", of_one<batch::validate>, MeasureKind::none, 4},
    Operation{"distance", distances, MeasureKind::length, 4},
    Operation{"max_distance", of_two<batch::max_distance>, MeasureKind::length},
    Operation{"clearance", of_convex<batch::clearance>, MeasureKind::clearance},
    Operation{"minkowski_sum", of_convex<batch::minkowski_sum>},
    Operation{"minkowski_difference", of_convex<batch::minkowski_difference>},
    Operation{"classify", of_two<batch::classify>},
    Operation{"locate", locations},
    Operation{"intersections", of_one<batch::intersections>, MeasureKind::none, pairwise_effort},
};

const Operation* operation_named(std::string_view name) {
  const auto* const found = std::ranges::find(operations, name, &Operation::name);
  if (found == operations.end()) throw Error("there is no operation " + std::string(name));
  return found;
}

/// An operation on single small geometries, where a call's own cost counts most.
class Shortcut {
 public:
  Shortcut(std::string_view name, const nb::tuple& keys, bool with_parts)
      : operation_(operation_named(name)),
        options_(options_of(keys, "exact", 1)),
        with_parts_(with_parts) {
    for (const nb::handle key : keys) keys_.push_back(key_of(nb::cast<std::string_view>(key)));
  }

  /// For Shapely's, the cell or a tuple of them. Of one input, `b` is `a`. None leaves the call to
  /// the general way, which also words the errors.
  [[nodiscard]] nb::object run(nb::handle a, nb::handle b, bool flag) const {
    const std::size_t most = least_effort_for_release / operation_->effort;
    if (!is_small_geometry(a, most) || !(b.is(a) || is_small_geometry(b, most))) return nb::none();
    try {
      const auto first = read_geometry(a, with_parts_);
      if (first->has_ordinates && operation_->name == "convex_hull") return nb::none();
      const auto second = b.is(a) ? nullptr : read_geometry(b, with_parts_);
      const Table table =
          operation_->run({&first->geometries.value(),
                           &(second ? second : first)->geometries.value(), options_, flag});
      if (keys_.size() == 1) return first_cell(table, keys_[0]);
      return nb::make_tuple(first_cell(table, keys_[0]), first_cell(table, keys_.at(1)));
    } catch (const Error&) {
      return nb::none();
    }
  }

  /// The one cell for an array of shape (n, 2) as a set of points, with vertices for a geometry.
  [[nodiscard]] nb::object run_on_points(nb::handle object, bool flag) const {
    const DoubleArray array(object.ptr());
    const auto shape = array.shape();
    if (shape.size() != 2 || shape[1] != 2 || shape[0] == 0 ||
        std::cmp_greater_equal(shape[0], least_effort_for_release)) {
      return nb::none();
    }
    batch::GeometryView view;
    view.points = {reinterpret_cast<const Point<double>*>(array.data()),
                   static_cast<std::size_t>(shape[0])};
    const batch::Geometries points(std::vector{view});
    try {
      const Table table = operation_->run({&points, &points, options_, flag});
      return keys_[0] == batch::Key::geometry ? first_vertices(table) : first_cell(table, keys_[0]);
    } catch (const Error&) {
      return nb::none();
    }
  }

 private:
  const Operation* operation_;
  batch::Options options_;
  bool with_parts_;
  std::vector<batch::Key> keys_;
};

Table run_operation(std::string_view name, const nb::tuple& inputs, const nb::tuple& keys,
                    std::string_view policy, std::size_t threads, bool flag,
                    const nb::tuple& systems) {
  const Operation* const operation = operation_named(name);
  const InputPair pair(inputs);
  batch::Options options = options_of(keys, policy, threads);
  const RowSystems row_systems(systems, (pair.a()->size() == 1 ? pair.b() : pair.a())->size());
  const ground::Request request{
      operation->measure,
      [&](const batch::Geometries& a, const batch::Geometries& b, const batch::Options& chosen) {
        return operation->run({&a, &b, chosen, flag});
      },
      [&](std::size_t row) { return row_systems.get_system(row).get_ellipsoid(); }, option_names};
  const bool has_system = nb::len(nb::object(systems[0])) > 0;
  return compute(pair.effort(options.policy) * operation->effort, [&](std::stop_token stop) {
    options.control.stop = std::move(stop);
    return has_system ? ground::measure_rows(*pair.a(), *pair.b(), request, options)
                      : request.operation(*pair.a(), *pair.b(), options);
  });
}

Table run_node(const nb::tuple& inputs, nb::handle grid_size, const nb::tuple& keys,
               std::string_view policy, std::size_t threads) {
  const std::optional<Rational> size = read_number(grid_size);
  if (!size || *size <= 0) detail::fail("the grid size must be a finite number above 0");
  const InputPair pair(inputs);
  batch::Options options = options_of(keys, policy, threads);
  const Grid grid = batch::grid_of(*size);
  return compute(pair.effort(options.policy) * pairwise_effort, [&](std::stop_token stop) {
    options.control.stop = std::move(stop);
    return batch::node(*pair.a(), grid, options);
  });
}

}  // namespace

batch::Options options_of(const nb::tuple& keys, std::string_view policy, std::size_t threads) {
  batch::Keys wanted;
  for (const nb::handle key : keys) wanted.add(key_of(nb::cast<std::string_view>(key)));
  return {batch::PolicyChoice::parse(policy), wanted, {.threads = threads}};
}

void bind_operations(nb::module_& module) {
  using namespace nb::literals;
  nb::class_<Shortcut>(module, "Shortcut")
      .def(nb::init<std::string_view, const nb::tuple&, bool>(), "name"_a, "keys"_a, "with_parts"_a)
      .def("run", &Shortcut::run, "a"_a, "b"_a, "flag"_a)
      .def("run_on_points", &Shortcut::run_on_points, "array"_a, "flag"_a);
  module.def("run", run_operation, "name"_a, "inputs"_a, "keys"_a, "policy"_a, "threads"_a,
             "flag"_a, "systems"_a);
  module.def("node", run_node, "inputs"_a, "grid_size"_a, "keys"_a, "policy"_a, "threads"_a);
}

}  // namespace vernier::python
