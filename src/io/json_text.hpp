#pragma once

#include <span>
#include <string>
#include <string_view>

#include "io/record.hpp"

namespace vernier::io {

/// Adds the comma that an element or member needs unless it is the first of its array or object.
inline void append_comma(std::string& out) {
  if (!out.ends_with('[') && !out.ends_with('{')) out += ',';
}

void append_json_string(std::string& out, std::string_view text);
void append_json(std::string& out, const Value& value);

/// Adds `"name":` to an open object.
void append_json_key(std::string& out, std::string_view name);

/// Adds members to an open object.
void append_json_members(std::string& out, std::span<const Field> fields);

}  // namespace vernier::io
