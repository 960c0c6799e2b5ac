#include <array>
#include <optional>
#include <utility>

#include <vernier/number/stop_polling.hpp>
#include <vernier/planar/near_search.hpp>

#include "planar/block_gaps.hpp"
#include "planar/gap_bounds.hpp"

namespace vernier::detail {
namespace {

/// Some blocks in a row: all of a shape's, those below a child in its tree, or one.
struct Group {
  Box box;
  std::uint32_t first;
  std::uint32_t end;
  /// What to split it by, if the shape has a tree.
  Branch branch;
  /// Its own number within the shape.
  std::size_t slot;

  [[nodiscard]] bool is_block() const { return end - first == 1; }
  [[nodiscard]] double size() const { return (box.max_x - box.min_x) + (box.max_y - box.min_y); }
};

using Groups = std::array<Group, BoxTree::fanout>;

/// One shape during one search.
class Side {
 public:
  explicit Side(const BlockTree& shape) : shape_(&shape) {}

  [[nodiscard]] std::span<const Point<double>> points() const { return shape_->points(); }
  [[nodiscard]] const EdgeBlock& block(const Group& group) const {
    return shape_->blocks()[group.first];
  }

  [[nodiscard]] Group whole() const {
    const BoxTree& tree = shape_->tree();
    return {shape_->bounds(), 0, static_cast<std::uint32_t>(shape_->blocks().size()),
            tree.empty() ? Branch{} : Branch::root_of(tree), 0};
  }

  /// Returns the number of children.
  std::size_t split(const Group& group, Groups& children) const {
    const BoxTree& tree = shape_->tree();
    if (tree.empty()) {
      for (std::uint32_t i = 0; i < group.end; ++i) {
        children[i] = {box_of(points(), shape_->blocks()[i]), i, i + 1, {}, std::size_t{i} + 1};
      }
      return group.end;
    }
    const Branch& branch = group.branch;
    const BoxTree::Node& node = tree.node(branch.node);
    for (std::uint32_t i = 0; i < node.count; ++i) {
      children[i] = {node.box(i), static_cast<std::uint32_t>(branch.position(i)),
                     static_cast<std::uint32_t>(std::min(branch.position(i + 1), tree.size())),
                     branch.below(tree, i), (std::size_t{branch.node} * BoxTree::fanout) + i + 1};
    }
    return node.count;
  }

  /// Made on first use, since most searches need few or none.
  const TurnedBox& turned(const Group& group) {
    if (turned_.empty()) {
      const std::size_t nodes = shape_->tree().empty() ? 1 : shape_->tree().root() + 1;
      turned_.resize((nodes * BoxTree::fanout) + 1);
    }
    std::optional<TurnedBox>& box = turned_[group.slot];
    if (box) return *box;
    return box.emplace(points(), shape_->blocks().subspan(group.first, group.end - group.first),
                       group.box);
  }

 private:
  const BlockTree* shape_;
  std::vector<std::optional<TurnedBox>> turned_;
};

std::uint32_t edge_count(const EdgeBlock& block) { return std::max(block.count, 1U); }

EdgeEnds edge_of(const EdgeBlock& block, std::uint32_t i) {
  return {block.first + i, block.first + std::min(i + 1, block.count)};
}

class NearSearch {
 public:
  NearSearch(const BlockTree& first, const BlockTree& second, NearJudge& judge, std::size_t budget)
      : sides_{Side(first), Side(second)},
        judge_(&judge),
        budget_(budget),
        upright_work_(256 + ((first.blocks().size() + second.blocks().size()) / 2)) {}

  bool run() {
    visit(sides_[0].whole(), sides_[1].whole());
    if (!has_met_) offer_pending();
    return has_met_ || work_ <= budget_;
  }

 private:
  struct Candidate {
    NearPair pair;
    double lower;
  };

  /// Splits the larger group, and goes on with the nearest pieces first.
  void visit(const Group& a, const Group& b) {  // NOLINT(misc-no-recursion): as deep as the trees
    if (a.is_block() && b.is_block()) return compare_blocks(a, b);
    poll_stop();
    const bool splits_second = a.is_block() || (!b.is_block() && b.size() > a.size());
    const Group& other = splits_second ? a : b;
    Groups children;
    const std::size_t count = sides_[splits_second].split(splits_second ? b : a, children);
    work_ += count;
    std::array<std::pair<double, const Group*>, BoxTree::fanout> order;
    std::size_t kept = 0;
    for (const Group& child : std::span(children).first(count)) {
      const double lower = splits_second ? lower_bound(other, child) : lower_bound(child, other);
      if (lower > upper_) continue;
      std::size_t place = kept++;
      for (; place > 0 && order[place - 1].first > lower; --place) order[place] = order[place - 1];
      order[place] = {lower, &child};
    }
    for (const auto& [lower, child] : std::span(order).first(kept)) {
      if (lower > upper_ || has_met_ || work_ > budget_) return;
      visit(splits_second ? other : *child, splits_second ? *child : other);
    }
  }

  /// May be NaN, which compares as being in doubt.
  double lower_bound(const Group& a, const Group& b) {
    const double margin = margin_of(united(a.box, b.box));
    const double gap = box_gap(a.box, b.box);
    if (work_ < upright_work_ || gap - margin > upper_) return gap - margin;
    return std::max(gap, sides_[0].turned(a).gap(sides_[1].turned(b))) - margin;
  }

  void compare_blocks(const Group& a, const Group& b) {
    const EdgeBlock& first = sides_[0].block(a);
    const EdgeBlock& second = sides_[1].block(b);
    work_ += first.count + second.count;
    has_met_ = boxes_meet(a.box, b.box) && any_edges_meet(first, second, b.box);
    if (has_met_) return;
    const Box both = united(a.box, b.box);
    // A lone point is no nearer to the ends of some edges than to the edges.
    if (second.count > 0 || first.count == 0) compare_vertices(false, first, second, both);
    if (first.count > 0) compare_vertices(true, second, first, both);
  }

  bool any_edges_meet(const EdgeBlock& first, const EdgeBlock& second, const Box& second_box) {
    const auto box = [&](std::size_t side, EdgeEnds edge) {
      return box_of(Segment{sides_[side].points()[edge.from], sides_[side].points()[edge.to]});
    };
    for (std::uint32_t i = 0; i < edge_count(first); ++i) {
      const EdgeEnds own = edge_of(first, i);
      const Box around = box(0, own);
      if (!boxes_meet(around, second_box)) continue;
      for (std::uint32_t j = 0; j < edge_count(second); ++j) {
        const EdgeEnds other = edge_of(second, j);
        if (boxes_meet(around, box(1, other)) && judge_->meet(own, other)) return true;
      }
    }
    return false;
  }

  void compare_vertices(bool are_of_second, const EdgeBlock& vertices, const EdgeBlock& edges,
                        const Box& bounds) {
    const double margin = margin_of(bounds);
    const double unit = std::max(magnitude_of(bounds), DBL_MIN);
    const double scale = 1 / unit;
    const auto points = sides_[are_of_second].points().subspan(vertices.first, vertices.count + 1);
    BlockGaps gaps;
    measure_gaps(points, sides_[!are_of_second].points().subspan(edges.first, edges.count + 1),
                 scale, gaps);
    upper_ = std::min(upper_, (std::sqrt(gaps.least) * unit) + margin);
    const double limit = ((upper_ + margin) * scale) * ((upper_ + margin) * scale);
    if (gaps.least > limit) return;
    for (std::uint32_t j = 0; j < points.size(); ++j) {
      for (std::uint32_t i = 0; i < edge_count(edges); ++i) {
        if (gaps.squares[j][i] > limit) continue;
        if (pending_count_ == pending_.size()) offer_pending();
        pending_[pending_count_++] = {{are_of_second, vertices.first + j, edge_of(edges, i)},
                                      (std::sqrt(gaps.squares[j][i]) * unit) - margin};
      }
    }
  }

  /// Candidates wait, because most are soon beaten.
  void offer_pending() {
    for (const Candidate& candidate : std::span(pending_).first(std::exchange(pending_count_, 0))) {
      if (candidate.lower > upper_) continue;
      judge_->offer(candidate.pair);
      ++work_;
    }
  }

  std::array<Side, 2> sides_;
  NearJudge* judge_;
  std::size_t budget_;
  /// Turned boxes cost a pass over their points, so they wait until this much work is done.
  std::size_t upright_work_;
  std::size_t work_ = 0;
  bool has_met_ = false;
  /// At least the distance between the shapes.
  double upper_ = HUGE_VAL;
  std::array<Candidate, 64> pending_;
  std::size_t pending_count_ = 0;
};

}  // namespace

BlockTree::BlockTree(std::span<const Point<double>> points, std::vector<EdgeBlock> blocks)
    : points_(points) {
  if (blocks.size() <= BoxTree::fanout) {
    blocks_ = std::move(blocks);
    for (const EdgeBlock& block : blocks_) bounds_ = united(bounds_, box_of(points, block));
    return;
  }
  std::vector<Box> boxes;
  boxes.reserve(blocks.size());
  for (const EdgeBlock& block : blocks) boxes.push_back(box_of(points, block));
  const bool is_one_line = blocks.front().anchor == blocks.back().anchor;
  tree_ = BoxTree(boxes, is_one_line ? BoxTree::Order::as_given : BoxTree::Order::spatial);
  bounds_ = tree_.bounds();
  blocks_.reserve(blocks.size());
  for (const std::uint32_t item : tree_.items()) blocks_.push_back(blocks[item]);
}

bool search_nearest(const BlockTree& first, const BlockTree& second, NearJudge& judge,
                    std::size_t budget) {
  return NearSearch(first, second, judge, budget).run();
}

}  // namespace vernier::detail
