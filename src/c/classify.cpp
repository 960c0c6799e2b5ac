#include <vernier/primitive/classify.hpp>

#include "batch/threads.hpp"
#include "c/strided.hpp"

namespace vernier::c {
namespace {

constexpr std::size_t pairs_per_block = 8192;

template <batch::ArrayCoordinate T>
vernier_classification classification_of(const T* a, const T* b, const T* c, const T* d) {
  const auto found =
      classify(Segment<T>{{a[0], a[1]}, {b[0], b[1]}}, Segment<T>{{c[0], c[1]}, {d[0], d[1]}});
  vernier_classification result{static_cast<vernier_segment_case>(found.kind()), 0, {}};
  const auto add = [&](const auto& point) {
    result.common[result.common_count][0] = static_cast<double>(point.x);
    result.common[result.common_count++][1] = static_cast<double>(point.y);
  };
  if (const auto point = found.point()) {
    add(point->rounded());
  } else if (const auto overlap = found.overlap()) {
    add(overlap->a);
    add(overlap->b);
  }
  return result;
}

template <batch::ArrayCoordinate T>
vernier_status classify_one(const T* a, const T* b, const T* c, const T* d,
                            vernier_classification* result) {
  if (a == nullptr || b == nullptr || c == nullptr || d == nullptr || result == nullptr) {
    return VERNIER_BAD_ARGUMENT;
  }
  return guarded(nullptr, [&] { *result = classification_of(a, b, c, d); });
}

template <Strided S>
vernier_status classify_rows(const S* points, std::size_t rows, vernier_classification* results,
                             std::size_t threads, vernier_error* error) {
  return guarded(error, [&] {
    require_memory(results, "results", rows);
    const auto ends = strided_arguments<4>(points, rows);
    batch::for_each_block(rows, pairs_per_block, {threads}, [&](std::size_t row, std::size_t end) {
      const auto at = [&](std::size_t i) {
        return ends[i].data + (static_cast<std::ptrdiff_t>(row) * ends[i].stride);
      };
      try {
        for (; row < end; ++row) results[row] = classification_of(at(0), at(1), at(2), at(3));
      } catch (const Error& fault) {
        throw batch::RowError(fault, row);
      }
    });
  });
}

}  // namespace
}  // namespace vernier::c

vernier_status vernier_classify(const double* a, const double* b, const double* c, const double* d,
                                vernier_classification* result) {
  return vernier::c::classify_one(a, b, c, d, result);
}

vernier_status vernier_classify_i64(const int64_t* a, const int64_t* b, const int64_t* c,
                                    const int64_t* d, vernier_classification* result) {
  return vernier::c::classify_one(a, b, c, d, result);
}

vernier_status vernier_classify_batch(const vernier_strided* points, size_t rows,
                                      vernier_classification* results, size_t threads,
                                      vernier_error* error) {
  return vernier::c::classify_rows(points, rows, results, threads, error);
}

vernier_status vernier_classify_batch_i64(const vernier_strided_i64* points, size_t rows,
                                          vernier_classification* results, size_t threads,
                                          vernier_error* error) {
  return vernier::c::classify_rows(points, rows, results, threads, error);
}
