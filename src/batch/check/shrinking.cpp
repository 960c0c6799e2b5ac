#include "batch/check/shrinking.hpp"

#include <algorithm>

#include <vernier/audit/shrink.hpp>

namespace vernier::batch {
namespace {

/// A point that knows where it belongs.
struct Member {
  double x;
  double y;
  std::size_t input;
  /// The number of its part, and of its polygon's shell; the same for all where parts do not
  /// matter.
  std::size_t part;
  std::size_t shell;
  Shape shape;
};

std::vector<Member> members_of(const Question& question, Takes takes) {
  std::vector<Member> members;
  for (std::size_t input = 0; input < question.count; ++input) {
    const GeometryView& geometry = question.input(input);
    std::size_t shell = 0;
    for (std::size_t k = 0; k < geometry.parts.size(); ++k) {
      const Part& part = geometry.parts[k];
      const Shape shape = part.shape;
      if (!is_leaf(shape)) continue;
      if (shape != Shape::hole) shell = k;
      auto points = geometry.points.subspan(part.begin, part.end - part.begin);
      if (takes == Takes::parts && is_ring(shape) && points.size() > 3 &&
          points.front() == points.back()) {
        points = points.first(points.size() - 1);
      }
      for (const auto [x, y] : points) {
        members.push_back(takes == Takes::parts ? Member{x, y, input, k, shell, shape}
                                                : Member{x, y, input, 0, 0, Shape::multi_point});
      }
    }
  }
  return members;
}

/// Takes from the front the members that agree with the first in their input and in one field.
std::span<const Member> take_run(std::span<const Member>& members, std::size_t Member::* field) {
  const Member& first = members.front();
  const auto end = std::ranges::find_if(members, [&](const Member& member) {
    return member.input != first.input || member.*field != first.*field;
  });
  const std::span run(members.begin(), end);
  members = members.subspan(run.size());
  return run;
}

void add_leaf(Geometry& geometry, Shape shape, std::span<const Member> members) {
  const std::size_t part = geometry.open(shape);
  for (const Member& member : members) geometry.points.push_back({member.x, member.y});
  if (is_ring(shape)) geometry.points.push_back({members[0].x, members[0].y});
  geometry.close(part);
}

/// A polygon loses its holes of under three points, and becomes a line or a point if its shell
/// does.
Geometry element_of(std::span<const Member> members) {
  Geometry element;
  const std::span first = take_run(members, &Member::part);
  const Shape shape = first[0].shape;
  if (shape == Shape::hole) return element;
  if (shape != Shape::shell || first.size() < 3) {
    const Shape lesser = first.size() == 1 ? Shape::point : Shape::line_string;
    add_leaf(element, shape == Shape::multi_point ? shape : lesser, first);
    return element;
  }
  element.open(Shape::polygon);
  add_leaf(element, shape, first);
  while (!members.empty()) {
    const std::span hole = take_run(members, &Member::part);
    if (hole.size() >= 3) add_leaf(element, Shape::hole, hole);
  }
  element.close(0, element.parts.size() - 1);
  return element;
}

std::array<Geometry, 2> geometries_of(std::span<const Member> members) {
  std::array<Geometry, 2> geometries;
  while (!members.empty()) {
    const std::span element = take_run(members, &Member::shell);
    geometries.at(element[0].input).append(element_of(element));
  }
  return geometries;
}

}  // namespace

Shrunk::Shrunk(const Question& question, Takes takes,
               const std::function<bool(const Question&)>& fails)
    : options_(question) {
  const auto still_fails = [&](const std::vector<Member>& members) {
    geometries_ = geometries_of(members);
    try {
      return fails(question.on(geometries_));
    } catch (const Error&) {
      return false;  // it is no longer an input that the operation takes
    }
  };
  const std::vector<Member> members = members_of(question, takes);
  if (still_fails(members)) {
    geometries_ = geometries_of(shrink(members, still_fails));
    return;
  }
  // The fault needs a ring just as it was written, open or with too few points.
  for (std::size_t k = 0; k < question.count; ++k) {
    const GeometryView& input = question.input(k);
    geometries_.at(k) = {
        {input.parts.begin(), input.parts.end()}, {input.points.begin(), input.points.end()}, {}};
  }
}

std::string Shrunk::cpp() const {
  std::string text;
  for (std::size_t k = 0; k < options_.count; ++k) {
    const Geometry& geometry = geometries_.at(k);
    const std::string_view name = options_.count == 1 ? "points" : k == 0 ? "a" : "b";
    int count = 0;
    for (const Part& part : geometry.parts) {
      if (!is_leaf(part.shape)) continue;
      ++count;
      text.append(text.empty() ? "" : " ").append("const std::vector<vernier::Point<double>> ");
      text.append(part.shape == Shape::hole ? "hole" : name)
          .append(count > 1 ? std::to_string(count) : "");
      text.append(to_hex_initializer(geometry.points_of(part))).append(";");
    }
  }
  return text;
}

}  // namespace vernier::batch
