// libFuzzer's entry point. VERNIER_FUZZ_TARGET names the parser to try. Any exception but Error
// ends the run, as does a text that is read in two ways or that changes on its way through a file.
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <iostream>
#include <map>
#include <optional>

#include <vernier/number/rational.hpp>

#include "io/transcribe.hpp"

namespace {

using namespace reading;

void require(bool holds, std::string_view claim, std::string_view text = {}) {
  if (holds) return;
  std::cerr << "false: " << claim << '\n' << text << '\n';
  std::abort();
}

template <std::invocable Step>
std::optional<std::invoke_result_t<Step>> unless_refused(Step step) {
  try {
    return step();
  } catch (const vernier::Error&) {
    return std::nullopt;
  }
}

bool same_fields(const Record& a, const Record& b) {
  return a.id == b.id && std::ranges::equal(a.properties, b.properties, [](auto& f, auto& g) {
           return f.name == g.name && f.value == g.value;
         });
}

void check_copy(const std::string& text, const StreamOptions& options,
                const std::vector<Record>& originals, OutputFormat format) {
  const auto written = unless_refused([&] { return transcribe(text, format, options); });
  // Only exact numbers, and several coordinate systems in one collection, can be beyond a format.
  const bool may_mix_systems =
      format == OutputFormat::geojson &&
      std::ranges::any_of(originals, [](const Record& r) { return r.system.has_value(); }) &&
      (text.contains("crs") || originals.size() > 1);
  require(written || options.read.numbers == Numbers::rational || may_mix_systems,
          "what is read can be written");
  if (!written) return;
  const bool is_binary = format == OutputFormat::wkb;
  StreamOptions again = under(is_binary ? Numbers::nearest_double : options.read.numbers);
  if (format == OutputFormat::csv) again.read.geometry_column = "wkt";
  const auto copies = unless_refused([&] { return records(*written, again); });
  require(copies.has_value(), "what is written can be read", *written);
  require(std::ranges::equal(originals, *copies, is_faithful, &Record::geometry, &Record::geometry),
          "geometries read back the same", *written);
  require(format != OutputFormat::geojson || std::ranges::equal(originals, *copies, same_fields),
          "properties read back the same", *written);
}

void check_file(const std::string& text, InputFormat format) {
  // GeoJSON puts a feature around each geometry, and so has less room for nesting.
  const auto is_large = [](const Record& r) { return r.geometry.parts.size() >= max_nesting - 1; };
  std::vector<std::vector<Record>> readings;
  for (const Numbers numbers : {Numbers::nearest_double, Numbers::rational}) {
    StreamOptions options = under(numbers);
    options.read.format = text.size() % 2 == 0 ? format : InputFormat::detect;
    const auto all = unless_refused([&] { return records(text, options); });
    if (!all || all->empty()) continue;
    readings.push_back(*all);
    for (const auto output : {OutputFormat::wkt, OutputFormat::wkb, OutputFormat::csv}) {
      check_copy(text, options, *all, output);
    }
    if (std::ranges::none_of(*all, is_large))
      check_copy(text, options, *all, OutputFormat::geojson);
  }
  // Doubles take short cuts that rationals do not.
  require(readings.size() < 2 || std::ranges::equal(readings[1], readings[0], is_faithful,
                                                    &Record::geometry, &Record::geometry),
          "doubles and rationals read the same points");
}

void check_wkb(const std::string& bytes) {
  constexpr std::string_view hex_digits = "0123456789abcdef";
  std::string text;
  for (const unsigned char byte : bytes) text += {hex_digits[byte / 16], hex_digits[byte % 16]};
  check_file(text, InputFormat::geometry_text);
}

void check_rational(const std::string& text) {
  const auto value = unless_refused([&] { return vernier::parse_rational(text); });
  const auto reads_back = [&](const std::string& written) {
    return written.size() > vernier::max_parsed_digits || vernier::parse_rational(written) == value;
  };
  if (value) {
    require(reads_back(vernier::to_string(*value)), "a fraction reads back the same");
    const auto decimal = vernier::to_decimal(*value);
    require(!decimal || reads_back(*decimal), "a decimal reads back the same");
    require(!is_decimal(text) || vernier::to_double(*value) == std::strtod(text.c_str(), nullptr),
            "a decimal rounds as in the C library");
  }
  std::string_view rest = text;
  if (double plain = 0; take_plain_decimal(rest, plain)) {
    const std::string taken = text.substr(0, text.size() - rest.size());
    require(plain == std::strtod(taken.c_str(), nullptr), "the short cut rounds as the C library");
  }
}

std::function<void(const std::string&)> chosen_target() {
  const auto reader = [](InputFormat format) {
    return [format](const std::string& text) { check_file(text, format); };
  };
  const std::map<std::string, std::function<void(const std::string&)>> targets{
      {"wkt", reader(InputFormat::geometry_text)},
      {"wkb", check_wkb},
      {"table", reader(InputFormat::table)},
      {"geojson", reader(InputFormat::geojson)},
      {"rational", check_rational}};
  const char* const name = std::getenv("VERNIER_FUZZ_TARGET");
  require(name != nullptr && targets.contains(name), "VERNIER_FUZZ_TARGET names a target");
  return targets.at(name);
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const auto target = chosen_target();
  target(std::string(data, data + size));
  return 0;
}
