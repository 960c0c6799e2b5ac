#include "io/json_text.hpp"

#include <format>

namespace vernier::io {

void append_json_string(std::string& out, std::string_view text) {
  out += '"';
  std::size_t copied = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    const bool is_control = static_cast<unsigned char>(c) < ' ';
    if (!is_control && c != '"' && c != '\\') continue;
    out += text.substr(copied, i - copied);
    out += is_control ? std::format("\\u{:04x}", static_cast<int>(c)) : std::string{'\\', c};
    copied = i + 1;
  }
  out.append(text.substr(copied)) += '"';
}

void append_json(std::string& out, const Value& value) {
  if (value.kind == Value::Kind::text) {
    append_json_string(out, value.content);
  } else {
    out += value.is_null() ? std::string_view("null") : value.content;
  }
}

void append_json_key(std::string& out, std::string_view name) {
  append_comma(out);
  append_json_string(out, name);
  out += ':';
}

void append_json_members(std::string& out, std::span<const Field> fields) {
  for (const Field& field : fields) {
    append_json_key(out, field.name);
    append_json(out, field.value);
  }
}

}  // namespace vernier::io
