#include "io/record_stream.hpp"

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <format>
#include <fstream>
#include <sstream>
#include <unordered_map>

#include "io/crs.hpp"
#include "io/text.hpp"

namespace vernier::io {
namespace {

/// Adds a record's geometry to one that stands for many.
void absorb(Record& whole, const Record& part) {
  located(part.place, [&] { merge_system(whole, part); });
  if (whole.place.file.empty()) whole.place.file = part.place.file;
  whole.geometry.append(part.geometry);
}

}  // namespace

struct RecordStream::Input {
  std::unique_ptr<std::istream> stream;
  std::optional<Source> source;
  std::unique_ptr<Reader> reader;
  std::optional<SystemResolver> resolver;
  bool has_known_system = false;
};

RecordStream::RecordStream(std::vector<std::string> inputs, StreamOptions options,
                           std::istream& standard_input)
    : arguments_(std::move(inputs)),
      options_(std::move(options)),
      standard_input_(&standard_input) {
  if (options_.group) options_.read.row_records = true;
  open_next_input();
}

RecordStream::~RecordStream() = default;

void RecordStream::open_next_input() {
  const std::string& argument = arguments_.at(opened_++);
  input_ = std::make_unique<Input>();
  ReadOptions options = options_.read;
  std::string_view name = argument;
  std::error_code ignored;
  if (argument == "-") {
    name = "standard input";
  } else if (looks_like_geometry(trim(argument)) && !std::filesystem::exists(argument, ignored)) {
    name = "the geometry on the command line";
    options.format = InputFormat::geometry_text;
    input_->stream = std::make_unique<std::istringstream>(argument);
  } else {
    input_->stream = std::make_unique<std::ifstream>(argument, std::ios::binary);
    if (input_->stream->fail()) {
      fail_at({.file = name}, "cannot open: " + std::generic_category().message(errno));
    }
  }
  input_->source.emplace(input_->stream ? *input_->stream : *standard_input_, name);
  input_->reader = open_reader(*input_->source, options);
  input_->resolver.emplace(*input_->reader, options_.systems);
  std::ranges::copy(input_->reader->description().notes, std::back_inserter(notes_));
}

const Description& RecordStream::description() const {
  return first_description_ ? *first_description_ : input_->reader->description();
}

bool RecordStream::read(Record& record) {
  record.geometry.takes_non_finite = options_.takes_non_finite;
  while (input_) {
    if (input_->resolver->read_next(record)) {
      if (options_.on_read) options_.on_read(record);
      if (!input_->has_known_system && !record.geometry.points.empty() &&
          record.system.is_known()) {
        input_->has_known_system = true;
        located(record.place, [&] { require_matching_systems(first_system_, record.system); });
        if (record.system.outranks(first_system_)) first_system_ = record.system;
      }
      return true;
    }
    if (!first_description_) first_description_ = input_->reader->description();
    input_.reset();
    if (opened_ < arguments_.size()) open_next_input();
  }
  return false;
}

bool RecordStream::read_merged(Record& record) {
  if (merge_ended_) return false;
  merged_.geometry.clear();
  while (!merge_ended_ &&
         merged_.geometry.points.size() + merged_.geometry.parts.size() < points_per_piece) {
    merge_ended_ = !read(scratch_);
    if (!merge_ended_) absorb(merged_, scratch_);
  }
  record = merged_;
  record.continues = !merge_ended_;
  return true;
}

void RecordStream::read_groups() {
  const std::string& field = *options_.group;
  std::deque<Record>& groups = groups_.emplace();
  std::unordered_map<std::string, std::size_t> positions;
  bool has_field = false;
  while (read(scratch_)) {
    if (scratch_.geometry.parts.empty() && scratch_.properties.empty() && scratch_.id.is_null())
      continue;
    const Value* const found = scratch_.find(field);
    has_field = has_field || found != nullptr;
    Value value = found != nullptr ? *found : Value{};
    const std::string key = static_cast<char>(value.kind) + value.content;
    const auto [entry, is_new] = positions.try_emplace(key, groups.size());
    if (is_new) {
      groups.emplace_back().properties.push_back({field, std::move(value)});
      groups.back().place = scratch_.place;
    }
    absorb(groups[entry->second], scratch_);
  }
  if (!has_field && !groups.empty()) {
    fail_at({.file = groups.front().place.file},
            std::format("no column or property is named {}", quote(field)));
  }
}

bool RecordStream::next_piece(Record& record) {
  if (options_.merge) return read_merged(record);
  if (!options_.group) return read(record);
  if (!groups_) read_groups();
  if (groups_->empty()) return false;
  record = std::move(groups_->front());
  groups_->pop_front();
  return true;
}

bool RecordStream::next(Record& record) {
  if (!next_piece(record)) return false;
  complete(record);
  return true;
}

void RecordStream::complete(Record& record) {
  for (Record piece; record.continues && next_piece(piece); record.continues = piece.continues) {
    absorb(record, piece);
  }
}

}  // namespace vernier::io
