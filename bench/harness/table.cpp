#include "harness/table.hpp"

#include <cmath>
#include <iomanip>
#include <sstream>

namespace vernier::bench {
namespace {

constexpr double near_limit_ratio = 1.5;

std::string three_digits(double value) {
  std::ostringstream text;
  text << std::setprecision(value < 999 ? 3 : 9) << (value < 999 ? value : std::round(value));
  return text.str();
}

std::string time_text(const Result& result) {
  std::string time = duration_text(result.seconds);
  if (result.wrong == 0) return time;
  if (result.problems == 1) return time + ", **wrong**";
  return time + ", **wrong** in " + std::to_string(result.wrong) + " of " +
         std::to_string(result.problems);
}

std::string named_text(const Result& result) {
  const std::string method = result.method.empty() ? "" : " (" + result.method + ")";
  return result.library + method + " " + time_text(result);
}

std::string others_text(const Results& results) {
  std::string text;
  const auto append = [&](const std::string& item) { text += (text.empty() ? "" : "; ") + item; };
  for (std::size_t i = 1; i < results.peers.size(); ++i) append(named_text(results.peers[i]));
  for (const Result& result : results.for_scale) append("not counted: " + named_text(result));
  if (results.limit) append(named_text(*results.limit));
  return text;
}

std::string verdict(const Row& row, const Race& race, const Results& results) {
  const double seconds = results.vernier.seconds;
  if (results.vernier.wrong > 0 && !race.may_be_wrong) return "**wrong**";
  if (row.max_seconds > 0 && seconds <= row.max_seconds) return "yes";
  if (row.max_seconds == 0 && !results.peers.empty() &&
      results.peers.front().seconds >= row.target * seconds) {
    return "yes";
  }
  if (results.limit && seconds <= near_limit_ratio * results.limit->seconds) {
    return "yes, by " + results.limit->library;
  }
  return row.max_seconds == 0 && results.peers.empty() ? "" : "**no**";
}

}  // namespace

std::string duration_text(double seconds) {
  if (seconds >= 1) return three_digits(seconds) + " s";
  if (seconds >= 1e-3) return three_digits(seconds * 1e3) + " ms";
  if (seconds >= 1e-6) return three_digits(seconds * 1e6) + " µs";
  return three_digits(seconds * 1e9) + " ns";
}

std::string table_header() {
  return "| Job | Input | Vernier | Fastest peer | Ratio | Target | Met | Others |\n"
         "|---|---|---|---|---|---|---|---|\n";
}

std::string table_line(const Row& row, const Race& race, const Results& results) {
  const double seconds = results.vernier.seconds;
  std::string own = time_text(results.vernier);
  if (row.points > 0) own += ", " + three_digits(row.points / seconds / 1e6) + " million points/s";
  const bool raced = !results.peers.empty();
  std::string line = "|";
  for (const std::string& cell :
       {row.job, row.input, own, raced ? named_text(results.peers.front()) : "",
        raced ? three_digits(results.peers.front().seconds / seconds) + "x" : "",
        row.max_seconds > 0 ? duration_text(row.max_seconds) : three_digits(row.target) + "x",
        verdict(row, race, results), others_text(results)}) {
    line += " " + cell + " |";
  }
  return line + "\n";
}

}  // namespace vernier::bench
