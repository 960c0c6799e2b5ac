// POJ 1066, Treasure Hunt: the fewest walls to break through, from outside a 100 by 100 square to
// a treasure within it. Each inner wall runs from side to side.
//
// Any path must cross every wall that separates its ends, and a straight one crosses no other. So
// it is enough to try a straight path from each stretch of the outer wall.

#include <algorithm>
#include <cstddef>
#include <iostream>
#include <vector>

#include "read_decimals.hpp"

int main() {
  using Point = vernier::Point<vernier::Rational>;
  using Segment = vernier::Segment<vernier::Rational>;

  for (std::size_t count = 0; std::cin >> count;) {
    std::vector<Segment> walls(count);
    std::vector<Point> posts{{0, 0}, {100, 0}, {100, 100}, {0, 100}};
    for (Segment& wall : walls) {
      wall = read_segment();
      posts.insert(posts.end(), {wall.a, wall.b});
    }
    const Point treasure = read_point();

    // Seen from inside, the order by angle is the order round the square.
    vernier::sort_by_angle(posts, treasure);
    posts.push_back(posts.front());

    std::ptrdiff_t fewest = std::ssize(walls);
    for (std::size_t i = 1; i < posts.size(); ++i) {
      const Point& from = posts[i - 1];
      const Point& to = posts[i];
      if (from == to) continue;
      const Segment path{{(from.x + to.x) / 2, (from.y + to.y) / 2}, treasure};
      fewest = std::min(fewest, std::ranges::count_if(walls, [&](const Segment& wall) {
                          return vernier::segment_case(path, wall) == vernier::SegmentCase::proper;
                        }));
    }
    std::cout << "Number of doors = " << fewest + 1 << '\n';
  }
}
