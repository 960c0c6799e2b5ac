#pragma once

#include <algorithm>
#include <charconv>
#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Character classes are ASCII and ignore the locale.
namespace vernier::io {

inline constexpr std::size_t none = std::string_view::npos;

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }
constexpr char to_upper(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 32) : c; }
constexpr bool is_letter(char c) { return to_lower(c) >= 'a' && to_lower(c) <= 'z'; }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

constexpr std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

constexpr bool equal_ignoring_case(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, to_lower, to_lower);
}

constexpr bool starts_ignoring_case(std::string_view text, std::string_view prefix) {
  return equal_ignoring_case(text.substr(0, prefix.size()), prefix);
}

/// The number that all of the text spells, if T holds it.
template <std::integral T = std::size_t>
std::optional<T> whole_number(std::string_view text) {
  T value = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, fault] = std::from_chars(text.data(), end, value);
  return stop == end && fault == std::errc{} ? std::optional(value) : std::nullopt;
}

template <std::predicate<const std::string&> Predicate>
std::vector<std::size_t> find_indices(std::span<const std::string> texts, Predicate predicate) {
  std::vector<std::size_t> indices;
  for (std::size_t i = 0; i < texts.size(); ++i) {
    if (predicate(texts[i])) indices.push_back(i);
  }
  return indices;
}

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// The length of the #, % or // that makes this line a comment, or 0.
constexpr std::size_t comment_marker(std::string_view line) {
  if (line.starts_with('#') || line.starts_with('%')) return 1;
  return line.starts_with("//") ? 2 : 0;
}

bool is_utf8(std::string_view text);

/// The text in quotes for a message: shortened, and with nothing that a terminal would obey.
std::string quote(std::string_view text);

}  // namespace vernier::io
