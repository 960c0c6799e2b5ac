#include "batch/library_forms.hpp"
#include "batch/spans.hpp"
#include "batch/tabulate.hpp"

namespace vernier::batch {

template <BatchPolicy P>
void set_span(Row& row, const SpanOf<P>& span) {
  if (!span) return row.set_empty_geometry<P>(Shape::line_string);
  row.set_length<P>(*span);
  if (row.wants_only(Key::value)) return;
  row.set_geometry<P>(Shape::line_string, std::array{span->first(), span->second()});
  if (!P::is_exact && row.geometry_overflows()) {
    detail::fail("the nearest points overflow under the eps policy");
  }
  if (!row.wants(Key::figures)) return;
  const DrawnPoint<P> p = drawn<P>(span->first());
  const DrawnPoint<P> q = drawn<P>(span->second());
  row.draw({figure<P>(Role::result, Shape::line_string, p, q),
            figure<P>(Role::witness, Shape::multi_point, p, q)});
  if (p != q) row.draw({figure<P>(Role::calipers, Form::perpendiculars, p, q, p, q)});
}

template void set_span<policy::Exact>(Row&, const SpanOf<policy::Exact>&);
template void set_span<policy::Epsilon>(Row&, const SpanOf<policy::Epsilon>&);
template void set_span<policy::Rational>(Row&, const SpanOf<policy::Rational>&);

Table distance(const Geometries& a, const Geometries& b, const Options& options) {
  const Pairing rows(a, b);
  const auto run = [&]<BatchPolicy P>(P policy) {
    const auto shape = [&](std::size_t side, std::size_t i, PartStores& parts) {
      return geometry_of(rows.at(side, i, parts[side]), policy);
    };
    // A geometry that is paired with many is indexed once.
    std::optional<DistanceIndex<NumberOf<P>, P>> index;
    if (PartStores parts; rows.repeats(0) || rows.repeats(1)) {
      in_row(0, [&] { index.emplace(shape(rows.repeats(0) ? 0 : 1, 0, parts), policy); });
    }
    const auto measure = [&](std::size_t i, PartStores& parts) {
      if (!index) return vernier::distance(shape(0, i, parts), shape(1, i, parts), policy);
      return rows.repeats(0) ? index->distance_to(shape(1, i, parts))
                             : index->distance_from(shape(0, i, parts));
    };
    return tabulate(
        rows, columns_of(span_keys, options), options.control,
        [&](std::size_t i, PartStores& parts, Row& row) { set_span<P>(row, measure(i, parts)); });
  };
  return with_policy(options, run, a, b);
}

}  // namespace vernier::batch
