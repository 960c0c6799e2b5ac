#include "cli/check/checker.hpp"

#include <algorithm>
#include <exception>
#include <format>
#include <vector>

#include "cli/check/decimals.hpp"
#include "cli/check/picture.hpp"
#include "cli/check/questions.hpp"
#include "io/wkt.hpp"

namespace vernier::cli {
namespace {

batch::Examiner examiner_for(const Job& job) {
  const batch::Task task = chosen_task(job);
  const bool is_against = job.has("--against");
  if (job.has("--column") && !is_against) {
    throw Error("--column chooses among the results of --against");
  }
  if (job.has("--shrink") && is_against) {
    throw Error("--shrink cannot rerun the program behind --against; the library's shrink() can");
  }
  return {task,
          {.floats = is_against ? std::nullopt : floats_of(job.settings().policy),
           .leeway = chosen_leeway(job),
           .shrinks = job.has("--shrink"),
           .control = job.settings().control}};
}

/// The one input, or a collection of the two.
io::Geometry as_one(std::span<const io::Geometry> inputs) {
  if (inputs.size() == 1) return inputs[0];
  io::Geometry both;
  both.open(io::Shape::collection);
  for (const io::Geometry& geometry : inputs) both.append(geometry);
  return both;
}

/// As WKT, quoted for a shell.
std::string as_arguments(std::span<const io::Geometry> inputs) {
  std::string text;
  for (const io::Geometry& input : inputs) {
    text += text.empty() ? "'" : " '";
    io::append_wkt(text, input);
    text += '\'';
  }
  return text;
}

}  // namespace

std::string reading_note(const std::string& place, const std::string& change) {
  return std::format(
      "the answer depends on reading decimals as doubles, first at {}: as they are written, {}. "
      "--policy rational reads them so",
      place, change);
}

Checker::Checker(Job& job) : job_(&job), examiner_(examiner_for(job)) {
  if (job.has("--against")) outside_.emplace(job, operation());
  job.declare_columns(make_result(Trial()));
}

void Checker::examine(batch::Inputs inputs, std::size_t rows, const batch::Examiner::Take& take) {
  if (!outside_) {
    examiner_.examine(inputs, {}, take);
    return;
  }
  // A fault in the results waits for its row, so that an earlier one in the input comes first.
  std::vector<Claim> claims;
  std::exception_ptr fault;
  try {
    while (claims.size() < rows) claims.push_back(outside_->next());
  } catch (const Error&) {
    fault = std::current_exception();
  }
  const auto claim_at = [&](std::size_t row) {
    if (row >= claims.size()) std::rethrow_exception(fault);
    return std::move(claims[row]);
  };
  examiner_.examine(inputs, claim_at, take);
}

std::string Checker::place_of(const Sources& records) const {
  const std::string first = io::to_string(records[0]->place);
  return operation().inputs == 1 ? first : first + " with " + io::to_string(records[1]->place);
}

io::Result Checker::report(const Sources& records, const Question& question, const Trial& trial) {
  count(trial, records);
  note_reading(question, trial, records);
  if (trial.shrunk && !shrunk_note_) note_shrunk(*trial.shrunk, records);
  // The picture is of the first record that has the worst verdict.
  if (job_->draws() && drawn_ < trial.finding.verdict) draw(question, trial, place_of(records));
  return make_result(trial);
}

io::Result Checker::make_result(const Trial& trial) const {
  const Finding& finding = trial.finding;
  io::Result result;
  result.measures.reserve(5);
  result.measures.push_back({"verdict", io::Value::text(name(finding.verdict))});
  result.measures.push_back({"reason", io::Value::text(finding.reason)});
  if (operation().encloses()) {
    const bool is_known = finding.covers.has_value();
    result.measures.push_back(
        {"covers", is_known ? io::Value::boolean(*finding.covers) : io::Value{}});
    result.measures.push_back(
        {"outside_by", is_known ? io::Value::number(finding.outside_by) : io::Value{}});
  }
  if (runs_floats())
    result.measures.push_back({"wrong_decisions", io::Value::count(trial.log.wrong())});
  if (examiner_.settings().shrinks) {
    const auto& shrunk = trial.shrunk;
    result.geometry = shrunk ? as_one(shrunk->inputs()) : io::Geometry{};
    result.measures.push_back({"cpp", shrunk ? io::Value::text(shrunk->cpp()) : io::Value{}});
  }
  return result;
}

void Checker::count(const Trial& trial, const Sources& records) {
  const Finding& finding = trial.finding;
  ++verdicts_.at(static_cast<std::size_t>(finding.verdict));
  if (finding.covers == false) ++uncovered_;
  farthest_outside_ = std::max(farthest_outside_, finding.outside_by);
  took_polygon_for_circle_ = took_polygon_for_circle_ || trial.claim.is_circumscribed;
  decisions_ += trial.log.calls();
  wrong_decisions_ += trial.log.wrong();
  if (finding.verdict == Verdict::wrong && first_wrong_.empty()) {
    first_wrong_ = place_of(records) + ": " + finding.reason;
  }
}

void Checker::note_reading(const Question& question, const Trial& trial, const Sources& records) {
  const std::array both{&records[0]->geometry, &records[1]->geometry};
  const SpelledQuestion spelled{&operation(), question, std::span(both).first(question.count)};
  if (reading_note_ || both[0]->spelling.empty() || both[1]->spelling.empty()) return;
  const bool is_near = trial.finding.verdict != Verdict::wrong;
  const std::optional<double> value = is_near ? trial.claim.answer.value : std::nullopt;
  if (const auto change = change_in_decimals(spelled, value, examiner_.settings().leeway)) {
    reading_note_ = reading_note(place_of(records), *change);
  }
}

void Checker::note_shrunk(const batch::Shrunk& shrunk, const Sources& records) {
  const Trial trial = examiner_.retry(shrunk.question());
  shrunk_note_ = std::format("it shrinks to\n  {}\n  {}\n  where {}", as_arguments(shrunk.inputs()),
                             shrunk.cpp(), trial.finding.reason);
  if (job_->draws()) draw(shrunk.question(), trial, place_of(records) + ", shrunk");
}

void Checker::draw(const Question& question, const Trial& trial, const std::string& title) {
  drawn_ = trial.finding.verdict;
  Finding finding = trial.finding;
  if (trial.truth && finding.verdict == Verdict::wrong) {
    finding.fault = nearest_edge(question.input(0), question.input(1).points[0]);
  }
  if (drawn_ == Verdict::rounded) {
    finding.fault = operation().judge(question, trial.claim, {.ulps = 0}).fault;
  }
  picture_ = draw_finding(operation(), question, trial.claim, finding,
                          std::format("{} of {}", operation().name, title));
}

std::string Checker::summary() const {
  const auto [exact, rounded, wrong] = verdicts_;
  const std::size_t total = exact + rounded + wrong;
  std::string text = std::format("{} record{}: {} exact, {} rounded, {} wrong", total,
                                 total == 1 ? "" : "s", exact, rounded, wrong);
  if (uncovered_ > 0) {
    text +=
        std::format("; {} with a point outside, by up to {:.3g}", uncovered_, farthest_outside_);
  }
  if (runs_floats())
    text += std::format("; {} of {} decisions wrong", wrong_decisions_, decisions_);
  return text;
}

void Checker::finish() {
  if (outside_) outside_->require_end();
  if (job_->draws()) {
    if (!drawn_) throw Error("there is no record to draw");
    job_->output().text() += picture_;
  }
  job_->note(summary());
  if (!first_wrong_.empty()) {
    job_->note("the first wrong one is at " + first_wrong_);
    job_->report_fault();
  }
  for (const auto& note : {shrunk_note_, examiner_.lost_digits().note(), reading_note_}) {
    if (note) job_->note(*note);
  }
  if (took_polygon_for_circle_) {
    job_->note("each polygon was judged as the circle through its vertices, which holds more");
  }
}

}  // namespace vernier::cli
