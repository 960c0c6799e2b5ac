#include <algorithm>
#include <cstring>
#include <format>
#include <optional>
#include <utility>

#include <vernier/number/error.hpp>

#include "io/crs.hpp"
#include "io/geojson_parser.hpp"
#include "io/reader.hpp"
#include "io/text.hpp"
#include "io/wkt.hpp"

// Cuts the stream into features, so that a collection of any size needs the memory of one.
namespace vernier::io {
namespace {

constexpr std::string_view features_key = "\"features\"";

/// The position of the quote that closes the string opened at `open`, or none.
std::size_t end_of_string(std::string_view text, std::size_t open) {
  for (std::size_t at = open + 1; at < text.size(); ++at) {
    if (text[at] == '"') return at;
    if (text[at] == '\\') ++at;
  }
  return none;
}

/// Where a walk through the members of an object stopped.
struct Stop {
  /// Just past the closing brace, or past the bracket that opens the features.
  std::size_t end;
  /// Where the key "features" starts, or none.
  std::size_t features = none;
};

/// The position just past `c` if that is the next thing from `at` on, or none.
std::size_t past(char c, std::string_view text, std::size_t at) {
  while (at < text.size() && is_space(text[at])) ++at;
  return at < text.size() && text[at] == c ? at + 1 : none;
}

/// Walks an open object from `at`, by its braces alone. Returns nothing if the text ends first.
/// A null character must follow the text.
std::optional<Stop> walk_members(std::string_view text, std::size_t at, bool stop_at_features) {
  for (std::size_t depth = 1; at < text.size(); ++at) {
    at += std::strcspn(&text[at], "\"{}");
    if (at == text.size()) break;
    if (text[at] == '"') {
      if (stop_at_features && depth == 1 && text.substr(at).starts_with(features_key)) {
        const std::size_t end = past('[', text, past(':', text, at + features_key.size()));
        if (end != none) return Stop{.end = end, .features = at};
      }
      at = end_of_string(text, at);
      if (at == none) break;
    } else if (text[at] == '}') {
      if (--depth == 0) return Stop{.end = at + 1};
    } else if (text[at] == '{' && ++depth > max_nesting) {
      refuse_nesting();
    }
  }
  return std::nullopt;
}

/// The members from a `crs` to the end, as an object, if the text ends in such members.
std::optional<std::string> closing_members(const std::string& text) {
  const std::size_t key = text.rfind("\"crs\"");
  if (key == none || past(':', text, key + std::strlen("\"crs\"")) == none) return std::nullopt;
  const std::optional<Stop> stop = walk_members(text, key, true);
  if (!stop || stop->features != none || !trim(text.substr(stop->end)).empty()) return std::nullopt;
  return '{' + text.substr(key, stop->end - key);
}

class GeoJsonReader final : public Reader {
 public:
  GeoJsonReader(Source& source, Numbers numbers)
      : Reader(InputFormat::geojson), source_(&source), parser_(numbers) {}

  bool next(Record& record) override {
    record.clear();
    while (find_object()) {
      const Stop stop = walk(1, level_ == Level::top);
      if (stop.features != none) {
        enter_collection(stop);
        continue;
      }
      record.place = place();
      located(place(), [&] {
        parser_.parse_record(source_->window().substr(0, stop.end), record);
        crs_parser_.assign_system(record, parser_, collection_system_);
      });
      source_->consume(stop.end);
      ++features_;
      needs_comma_ = true;
      return true;
    }
    return false;
  }

 private:
  enum class Level : std::uint8_t { top, bare_array, collection };

  [[nodiscard]] Place place() const {
    Place place = source_->place();
    if (in_feature_) place.feature = features_ + 1;
    return place;
  }

  [[noreturn]] void unexpected(std::string_view wanted) const {
    const std::string_view text = source_->window();
    fail_at(source_->place(),
            std::format("expected {}, found {}", wanted,
                        text.empty() ? "the end of the text"
                                     : quote(text.substr(0, text.find_first_of("\r\n")))));
  }

  bool take(char c) {
    if (!source_->skip_to_content() || !source_->window().starts_with(c)) return false;
    source_->consume(1);
    return true;
  }

  /// Moves to the brace of the next feature or collection. False at the end of the input.
  bool find_object() {
    while (true) {
      if (level_ == Level::top) {
        if (!source_->skip_to_content("\x1E,")) return false;
        if (!take('[')) break;
        enter(Level::bare_array);
      }
      const bool separated = !needs_comma_ || take(',');
      if (!take(']')) {
        if (!separated) unexpected(R"("," or "]" after a feature)");
        break;
      }
      if (level_ == Level::collection) leave_collection();
      level_ = Level::top;
    }
    if (!source_->window().starts_with('{')) unexpected("a GeoJSON object");
    in_feature_ = true;
    return true;
  }

  Stop walk(std::size_t from, bool stop_at_features) {
    while (true) {
      const std::optional<Stop> stop =
          located(place(), [&] { return walk_members(source_->window(), from, stop_at_features); });
      if (stop) return *stop;
      if (!source_->extend()) fail_at(place(), "invalid JSON: an object or string is never closed");
    }
  }

  void enter(Level level) {
    level_ = level;
    needs_comma_ = false;
  }

  void enter_collection(Stop stop) {
    in_feature_ = false;
    keep_members(std::format("{}\"bbox\":0}}", source_->window().substr(0, stop.features)));
    source_->consume(stop.end);
    if (features_ == 0 && !collection_system_.has_value()) look_ahead_for_crs();
    enter(Level::collection);
  }

  /// GeoServer, for one, writes the `crs` after the features that it applies to.
  void look_ahead_for_crs() {
    constexpr std::size_t bytes = 4096;
    const std::string end = source_->peek_at_end(bytes);
    const std::optional<std::string> object =
        located(place(), [&] { return closing_members(end); });
    if (!object) return;
    const std::vector<Field> members = parse_members(*object);
    if (const Value* const crs = find_crs(members))
      collection_system_ = crs_parser_.parse(*crs, parser_);
    is_system_from_end_ = collection_system_.has_value();
  }

  void leave_collection() {
    in_feature_ = false;
    const Stop stop = walk(0, true);
    if (stop.features != none) fail_at(place(), "an object has \"features\" twice");
    const crs::System given = std::exchange(collection_system_, {});
    keep_members(std::format("{{\"bbox\":0 {}", source_->window().substr(0, stop.end)));
    if (std::exchange(is_system_from_end_, false) &&
        !(collection_system_.has_value() && collection_system_.matches(given))) {
      fail_at(place(),
              "this collection and the last differ in their \"crs\"; read them as two files");
    }
    source_->consume(stop.end);
    collection_system_ = {};
  }

  std::vector<Field> parse_members(std::string object) {
    const std::size_t size = object.size();
    object.append(Source::padding, ' ');
    return located(place(), [&] { return parser_.parse_members({object.data(), size}); });
  }

  /// Takes the part of a collection before or after its features, with a `bbox` in their place.
  void keep_members(std::string object) {
    std::vector<Field> members = parse_members(std::move(object));
    if (const Value* const crs = find_crs(members)) {
      collection_system_ = crs_parser_.parse(*crs, parser_);
      if (!description().system.has_value()) describe().system = collection_system_;
    }
    std::vector<Field>& kept = describe().members;
    for (Field& member : members) {
      if (member.name == "geometry" || member.name == "geometries" ||
          member.name == "coordinates") {
        fail_at(place(), std::format("an object has both \"features\" and {}", quote(member.name)));
      }
      if (std::ranges::count(kept, member.name, &Field::name) == 0) {
        kept.push_back(std::move(member));
      }
    }
  }

  Source* source_;
  GeoJsonParser parser_;
  CrsParser crs_parser_;
  crs::System collection_system_;
  Level level_ = Level::top;
  std::size_t features_ = 0;
  bool is_system_from_end_ = false;
  bool needs_comma_ = false;
  bool in_feature_ = false;
};

}  // namespace

std::unique_ptr<Reader> open_geojson(Source& source, const ReadOptions& options) {
  return std::make_unique<GeoJsonReader>(source, options.numbers);
}

}  // namespace vernier::io
