#pragma once

#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "batch/check/planar.hpp"
#include "batch/check/running.hpp"

namespace vernier::batch {

/// Runs an operation under an audit of a policy, from any number of threads.
template <Policy P>
class AuditedRun {
 public:
  /// With polygons, which must outlive it, it locates points among those.
  AuditedRun(Method method, const P& policy, const Geometries* polygons = nullptr)
      : method_(method), policy_(policy), polygons_(polygons) {}

  /// The log must be empty.
  Claim operator()(const Question& question, AuditLog& log) const {
    if (polygons_ == nullptr) return run_method(method_, question, policy::Audited{policy_, log});
    if (question.input(1).points.empty()) return {};
    std::unique_ptr<Index> index = borrow();
    const auto give_back = [&] {
      log = std::move(index->log);
      const std::scoped_lock lock(mutex_);
      idle_.push_back(std::move(index));
    };
    index->log = std::move(log);
    Placement placement;
    try {
      placement = index->locate(question.input(1).points[0]);
    } catch (const Error&) {
      give_back();
      throw;
    }
    give_back();
    return claim_of(placement);
  }

 private:
  /// An index keeps its policy and so its log. Each thread at work therefore has one of its own.
  struct Index {
    AuditLog log{0};
    Locating<policy::Audited<P>> locate;
  };

  std::unique_ptr<Index> borrow() const {
    if (const std::scoped_lock lock(mutex_); !idle_.empty()) {
      std::unique_ptr<Index> index = std::move(idle_.back());
      idle_.pop_back();
      return index;
    }
    auto index = std::make_unique<Index>();
    index->locate = locating(*polygons_, policy::Audited{policy_, index->log});
    return index;
  }

  Method method_;
  P policy_;
  const Geometries* polygons_;
  mutable std::mutex mutex_;
  mutable std::vector<std::unique_ptr<Index>> idle_;
};

}  // namespace vernier::batch
