#include "support/jts.hpp"

#include <cctype>
#include <cstdlib>
#include <sstream>
#include <stdexcept>
#include <utility>

#include "support/data.hpp"

namespace support {
namespace {

std::string trimmed(const std::string& text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  if (first == std::string::npos) return {};
  return text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
}

struct Element {
  std::string attributes;
  std::string content;
};

/// The elements of one name, which must not nest.
std::vector<Element> elements(const std::string& xml, const std::string& name) {
  std::vector<Element> found;
  for (std::size_t at = xml.find('<'); at != std::string::npos; at = xml.find('<', at + 1)) {
    const std::size_t after_name = at + 1 + name.size();
    if (xml.compare(at, 4, "<!--") == 0) {
      at = xml.find("-->", at);
    } else if (xml.compare(at + 1, name.size(), name) == 0 && std::isalpha(xml[after_name]) == 0) {
      const std::size_t start = xml.find('>', at) + 1;
      at = xml.find("</" + name + ">", start);
      found.push_back(
          {xml.substr(after_name, start - after_name), trimmed(xml.substr(start, at - start))});
    }
    if (at == std::string::npos) throw std::runtime_error("unclosed XML near <" + name + ">");
  }
  return found;
}

std::string content_of(const std::string& xml, const std::string& name) {
  const std::vector<Element> found = elements(xml, name);
  return found.empty() ? "" : found.front().content;
}

std::string attribute(const Element& element, const std::string& name) {
  const std::size_t at = element.attributes.find(name + "=\"");
  if (at == std::string::npos) return {};
  const std::size_t start = at + name.size() + 2;
  return element.attributes.substr(start, element.attributes.find('"', start) - start);
}

/// Adds the text between two marks to a geometry: a coordinate, an empty member or nothing.
void add_item(Wkt& geometry, const std::string& item) {
  std::istringstream words(item);
  std::string first;
  std::string second;
  words >> first >> second;
  if (first == "EMPTY" || second == "EMPTY") {
    geometry.parts.push_back({second.empty() ? "" : first, {}, {}});
  } else if (!first.empty()) {
    if (second.empty()) throw std::runtime_error("not a WKT coordinate: " + item);
    geometry.points.push_back(
        {std::strtod(first.c_str(), nullptr), std::strtod(second.c_str(), nullptr)});
  }
}

}  // namespace

DoublePoints Wkt::all_points() const {  // NOLINT(misc-no-recursion)
  DoublePoints all = points;
  for (const Wkt& part : parts) {
    const DoublePoints more = part.all_points();
    all.insert(all.end(), more.begin(), more.end());
  }
  return all;
}

Wkt parse_wkt(const std::string& text) {
  std::vector<Wkt> open(1);
  std::string item;
  for (const char c : text + ',') {
    if (c == '(') {
      open.push_back({trimmed(std::exchange(item, {})), {}, {}});
    } else if (c == ',' || c == ')') {
      add_item(open.back(), std::exchange(item, {}));
    } else {
      item += static_cast<char>(std::toupper(c));
    }
    if (c == ')') {
      open.at(open.size() - 2).parts.push_back(std::move(open.back()));
      open.pop_back();
      if (open.size() == 1) break;  // as in JTS, whose files have stray parentheses at the end
    }
  }
  return open.front().parts.empty() ? Wkt{} : open.front().parts.front();
}

std::vector<JtsCase> read_jts_cases(const std::string& name) {
  std::vector<JtsCase> cases;
  for (const Element& test : elements(read_data(name), "case")) {
    const Wkt a = parse_wkt(content_of(test.content, "a"));
    const Wkt b = parse_wkt(content_of(test.content, "b"));
    for (const Element& operation : elements(test.content, "op")) {
      const bool swapped = attribute(operation, "arg1") == "B";
      cases.push_back({content_of(test.content, "desc"), attribute(operation, "name"),
                       swapped ? b : a, swapped ? a : b, operation.content});
    }
  }
  return cases;
}

}  // namespace support
