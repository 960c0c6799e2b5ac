#include "cli/check/placements.hpp"

#include <format>

#include "cli/batches.hpp"
#include "cli/check/close_calls.hpp"
#include "cli/locating.hpp"

namespace vernier::cli {
namespace {

/// The first point whose place depends on reading decimals as doubles.
class ReadingNote {
 public:
  explicit ReadingNote(Records polygons) : polygons_(polygons), close_calls_(listed(polygons)) {}

  void examine(const io::Record& point, const Placement& truth) {
    Spelling spelling(point.geometry);
    if (text_ || !close_calls_.has(spelling, 0)) return;
    if (!locate_) locate_ = as_written(polygons_);
    const auto [location, polygon] = locate_(spelling.exact(0));
    if (location == truth.location && polygon == truth.polygon) return;
    text_ = reading_note(
        io::to_string(point.place),
        polygon ? std::format("the location is {}, of record {}", name(location), *polygon)
                : "the point is outside");
  }

  [[nodiscard]] const std::optional<std::string>& text() const { return text_; }

 private:
  static std::vector<const io::Geometry*> listed(Records polygons) {
    std::vector<const io::Geometry*> geometries;
    for (const io::Record& polygon : polygons) geometries.push_back(&polygon.geometry);
    return geometries;
  }

  static batch::Locating<policy::Rational> as_written(Records polygons) {
    std::vector<io::Geometry> written;
    for (const io::Record& polygon : polygons) written.push_back(in_decimals(polygon.geometry));
    return batch::locating(Geometries(written), policy::Rational{});
  }

  Records polygons_;
  CloseCalls close_calls_;
  /// Made for the first close call.
  batch::Locating<policy::Rational> locate_;
  std::optional<std::string> text_;
};

}  // namespace

void check_placements(Job& job, Checker& checker, const io::StreamOptions& options) {
  const std::vector<io::Record> polygons = read_polygons(job, options);
  const Geometries regions = geometries_in(polygons);
  checker.examiner().index(regions, job.reads_rationals());
  std::optional<ReadingNote> note;
  if (!job.reads_rationals()) note.emplace(polygons);
  io::Record no_polygon;
  no_polygon.place.file = job.settings().inputs[0];
  if (!polygons.empty()) no_polygon.place.file = polygons[0].place.file;

  const auto check_chunk = [&](Records points) {
    const auto write = [&](std::size_t row, const Question& question, const Trial& trial) {
      const io::Record& point = points[row];
      const io::Record& polygon = trial.polygon ? polygons[*trial.polygon] : no_polygon;
      job.write(point, checker.report({&polygon, &point}, question, trial));
      if (note && trial.truth) note->examine(point, *trial.truth);
    };
    call_on(points,
            [&](const Geometries& all) { checker.examine({regions, all}, all.size(), write); });
  };
  PointReader reader(job, polygons, options.read);
  for_each_chunk([&](io::Record& point) { return reader.next(point); }, check_chunk);
  if (note && note->text()) job.note(*note->text());
}

}  // namespace vernier::cli
