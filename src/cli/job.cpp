#include "cli/job.hpp"

#include <format>
#include <ostream>

#include "io/text.hpp"

namespace vernier::cli {

Job::Job(const Settings& settings, const Console& console)
    : settings_(&settings), console_(console), output_(settings.output, console.out) {
  if (console.err_is_terminal) progress_.emplace(console.err, std::chrono::seconds(1));
}

bool Job::has(std::string_view option) const { return settings_->options.contains(option); }

std::optional<std::string> Job::value(std::string_view option) const {
  const auto found = settings_->options.find(option);
  return found == settings_->options.end() ? std::nullopt : std::optional(found->second);
}

std::uint64_t Job::whole_value(std::string_view option, std::uint64_t otherwise) const {
  const std::optional<std::string> text = value(option);
  if (!text) return otherwise;
  if (const auto number = io::whole_number<std::uint64_t>(*text)) return *number;
  throw Error(std::format("{} needs a whole number, not {}", option, io::quote(*text)));
}

const crs::Ellipsoid* Job::get_ellipsoid(const io::Record& record) const {
  const bool is_planar =
      settings_->planar || settings_->command.measure == ground::MeasureKind::none;
  return is_planar ? nullptr : record.system.get_ellipsoid();
}

io::RecordStream& Job::open(std::vector<std::string> inputs, io::StreamOptions options) {
  if (progress_) {
    options.on_read = [this](const io::Record& record) {
      progress_->add(record.continues ? 0 : 1, record.geometry.points.size());
    };
  }
  return *streams_.emplace_back(
      std::make_unique<io::RecordStream>(std::move(inputs), options, console_.in));
}

io::RecordStream& Job::input(std::size_t index) {
  io::RecordStream*& stream = inputs_.at(index);
  if (stream == nullptr) {
    const bool is_pair = settings_->command.inputs == Inputs::pair;
    stream = &open(is_pair ? std::vector{settings_->inputs.at(index)} : settings_->inputs,
                   settings_->stream);
  }
  return *stream;
}

const io::RecordStream& Job::described_by() {
  return described_by_ != nullptr ? *described_by_ : input();
}

io::OutputFormat Job::format() {
  if (settings_->format) return *settings_->format;
  const bool is_geojson = described_by().description().format == io::InputFormat::geojson;
  if (is_geojson) return io::OutputFormat::geojson;
  // WKT would not show the name of a group.
  return settings_->stream.group ? io::OutputFormat::csv : settings_->command.default_format;
}

io::Writer& Job::writer() {
  if (!writer_) writer_ = io::open_writer(format(), output_, described_by());
  return *writer_;
}

void Job::write(const io::Record& record, const io::Result& result) {
  if (has_own_output_) return;
  io::Writer& destination = writer();
  io::located(record.place, [&] { destination.write(record, result); });
  // Results may reach the terminal, perhaps through a pipe, and must not share a line with it.
  const bool is_seen =
      !console_.out_is_file && (settings_->output.empty() || settings_->output == "-");
  if (progress_ && is_seen && !output_.text().empty()) progress_->stop();
  output_.drain();
}

io::Output& Job::output() {
  has_own_output_ = true;
  return output_;
}

void Job::finish_results() {
  io::Record declared;
  if (keeps_properties_) {
    for (const std::string& name : described_by().list_property_names()) {
      declared.properties.push_back({name, {}});
    }
  }
  writer().declare_columns(declared, declared_result_);
  writer().finish();
}

int Job::finish() {
  if (progress_) progress_->stop();
  if (!has_own_output_) finish_results();
  output_.commit();
  for (const std::string& note : notes_) console_.err << "vernier: " << note << '\n';
  for (const auto& stream : streams_) {
    for (const std::string& note : stream->notes()) console_.err << "vernier: " << note << '\n';
  }
  return status_;
}

}  // namespace vernier::cli
