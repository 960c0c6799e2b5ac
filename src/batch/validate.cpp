#include <algorithm>
#include <string>

#include "batch/figures.hpp"
#include "batch/library_forms.hpp"
#include "batch/tabulate.hpp"

namespace vernier::batch {
namespace {

void set_defect(Row& row, Reason reason, std::size_t index) {
  row.offer(Key::reason, [&] { return std::string(name(reason)); });
  row.set(Key::index, index);
}

constexpr auto add_validity = []<BatchPolicy P>(const GeometryView& input, P policy, Row& row) {
  if (const auto index = first_non_finite(input)) {
    row.set(Key::valid, false);
    return set_defect(row, Reason::not_finite, *index);
  }
  const auto geometry = geometry_of(input, policy);
  const auto invalid = why_invalid(geometry, policy);
  row.set(Key::valid, !invalid);
  // Valid rings are simple.
  const bool is_settled =
      row.wants_only(Key::valid) ||
      (!invalid && std::ranges::all_of(geometry.components(), &Component::is_ring));
  const auto tangled = is_settled ? std::nullopt : why_not_simple(geometry, policy);
  row.set(Key::simple, !tangled);
  const auto& defect = invalid ? invalid : tangled;
  if (!defect) return;
  set_defect(row, defect->reason, defect->index);
  const auto& witness = defect->witness.value();
  if (!P::is_exact && !detail::is_finite(witness.rounded())) return;
  row.set_geometry<P>(Shape::point, std::span(&witness, 1));
  if (row.wants(Key::figures)) row.draw({figure<P>(Role::witness, Shape::point, witness)});
};

}  // namespace

Table validate(const Geometries& geometries, const Options& options) {
  const Keys keys{Key::valid, Key::simple, Key::reason, Key::index, Key::geometry};
  return tabulate_each(geometries, keys, options, add_validity);
}

}  // namespace vernier::batch
