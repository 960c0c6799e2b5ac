#pragma once

#include <array>
#include <functional>
#include <span>
#include <string>

#include "batch/check/operation.hpp"

namespace vernier::batch {

/// The inputs of a question that fails, made as small and as short as they can be.
class Shrunk {
 public:
  Shrunk(const Question& question, Takes takes, const std::function<bool(const Question&)>& fails);

  /// It lasts as long as this does.
  [[nodiscard]] Question question() const { return options_.on(geometries_); }
  [[nodiscard]] std::span<const Geometry> inputs() const {
    return {geometries_.data(), options_.count};
  }

  /// A declaration for each list of points, in hex floats.
  [[nodiscard]] std::string cpp() const;

 private:
  std::array<Geometry, 2> geometries_;
  /// Its views are not used.
  Question options_;
};

}  // namespace vernier::batch
