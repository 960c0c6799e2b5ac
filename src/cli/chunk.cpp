#include "cli/chunk.hpp"

#include <utility>

namespace vernier::cli {
namespace {

std::size_t weight_of(const io::Record& record) {
  const io::Geometry& geometry = record.geometry;
  std::size_t bytes = sizeof(record) + record.id.content.size() + geometry.spelling.size() +
                      (geometry.parts.size() * sizeof(io::Part));
  for (const auto* fields : {&record.properties, &record.members}) {
    for (const auto& [name, value] : *fields) {
      bytes += sizeof(io::Field) + name.size() + value.content.size();
    }
  }
  for (const auto& [x, y] : geometry.exact) bytes += sizeof(io::ExactPoint) + x.size() + y.size();
  return geometry.points.size() + (bytes / sizeof(Point<double>));
}

}  // namespace

void Chunk::take(io::Record& record) {
  if (size_ == slots_.size()) slots_.emplace_back();
  const std::size_t weight = weight_of(record);
  // Otherwise every slot would grow to the largest record of the input.
  constexpr std::size_t most_kept = 512;
  if (weight > most_kept) heavy_.push_back(size_);
  weight_ += weight;
  std::swap(slots_[size_++], record);
}

void Chunk::clear() {
  for (const std::size_t slot : heavy_) io::Record(std::move(slots_[slot])).clear();
  heavy_.clear();
  size_ = weight_ = 0;
}

void in_chunks(const std::function<bool()>& fill, const std::function<void()>& use) {
  for (bool has_more = true; has_more; use()) {
    try {
      has_more = fill();
    } catch (const Error&) {
      use();
      throw;
    }
  }
}

void for_each_chunk(const std::function<bool(io::Record&)>& read,
                    const std::function<void(Records)>& use) {
  Chunk chunk;
  io::Record record;
  const auto fill = [&] {
    chunk.clear();
    while (chunk.weight() < Chunk::usual_weight) {
      if (!read(record)) return false;
      chunk.take(record);
    }
    return true;
  };
  in_chunks(fill, [&] { use(chunk.records()); });
}

}  // namespace vernier::cli
