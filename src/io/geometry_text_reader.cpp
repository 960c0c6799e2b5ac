#include <algorithm>
#include <array>

#include "io/reader.hpp"
#include "io/text.hpp"
#include "io/wkb.hpp"
#include "io/wkt.hpp"

namespace vernier::io {
namespace {

class GeometryTextReader final : public Reader {
 public:
  GeometryTextReader(Source& source, Numbers numbers)
      : Reader(InputFormat::geometry_text), source_(&source), numbers_(numbers) {}

  bool next(Record& record) override {
    if (!source_->skip_to_content(",;")) return false;
    while (source_->whole_lines().empty()) source_->extend();
    while (!try_to_read(record)) {
    }
    return true;
  }

 private:
  /// False if the geometry goes on past the window, which has then grown.
  bool try_to_read(Record& record) {
    record.clear();
    record.place = source_->place();
    const std::string_view text = source_->whole_lines();
    try {
      source_->consume(parse_geometry(text, numbers_, record));
      return true;
    } catch (const SyntaxError& error) {
      if (const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
          spells_missing(trim(line))) {
        source_->consume(line.size());
        return true;
      }
      const bool cut_short = error.offset() == text.size();
      if (cut_short && source_->extend()) return false;
      fail_at(cut_short ? record.place : source_->place(error.offset()), error.what());
    } catch (const Error& error) {
      fail_at(record.place, error.what());
    }
  }

  Source* source_;
  Numbers numbers_;
};

}  // namespace

bool looks_like_geometry(std::string_view text) {
  return looks_like_wkt(text) || looks_like_wkb(text);
}

bool spells_missing(std::string_view text) {
  constexpr std::array words{"\\N", "null", "none", "NA", "NaN", "<NA>"};
  return std::ranges::any_of(words,
                             [&](const char* word) { return equal_ignoring_case(text, word); });
}

std::size_t parse_geometry(std::string_view text, Numbers numbers, Record& record) {
  const bool is_wkb = text.starts_with("00") || text.starts_with("01") || looks_like_wkb(text);
  return is_wkb ? parse_wkb(text, numbers, record) : parse_wkt(text, numbers, record);
}

std::unique_ptr<Reader> open_geometry_text(Source& source, const ReadOptions& options) {
  return std::make_unique<GeometryTextReader>(source, options.numbers);
}

}  // namespace vernier::io
