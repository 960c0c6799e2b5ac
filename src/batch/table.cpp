#include <vernier/batch/table.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include <vernier/number/large_buffer.hpp>

namespace vernier::batch {
namespace {

constexpr std::array<std::string_view, key_count> key_names{
    "value",    "length",  "width",         "angle",           "radius",   "outside_by",
    "case",     "record",  "index",         "wrong_decisions", "valid",    "simple",
    "covers",   "name",    "relation",      "location",        "verdict",  "reason",
    "cpp",      "exact",   "exact_squared", "interior",        "boundary", "indices",
    "segments", "records", "geometry",      "exact_geometry",  "figures"};

Column empty_column(Key key) {
  if (key < Key::segment_case) return Numbers{};
  if (key < Key::valid) return Counts{};
  if (key < Key::name) return Flags{};
  if (key < Key::reason) return Words{};
  if (key < Key::exact) return Texts{};
  if (key < Key::indices) return Exacts{};
  if (key < Key::geometry) return Indices{};
  if (key == Key::geometry) return Outlines<double>{};
  if (key == Key::exact_geometry) return Outlines<Rational>{};
  return Pictures{};
}

struct AddNone {
  void operator()(std::monostate) const {}
  void operator()(Numbers& column) const { column.push_back(NAN); }
  void operator()(Counts& column) const { column.push_back(-1); }
  template <std::default_initializable T>
  void operator()(std::vector<T>& column) const {
    column.emplace_back();
  }
  template <std::copyable T>
  void operator()(Lists<T>& column) const {
    column.offsets.push_back(column.offsets.back());
  }
  template <Scalar T>
  void operator()(Outlines<T>& column) const {
    (*this)(column.shapes);
    (*this)(column.points);
  }
};

struct AppendColumn {
  double share;

  void operator()(std::monostate, std::monostate) const {}
  template <std::movable T>
  void operator()(std::vector<T>& to, std::vector<T>& from, std::size_t skipped = 0) const {
    if (const std::size_t size = to.size() + from.size(); size > to.capacity()) {
      // The first rows may be no guide to the rest, so the forecast has a limit.
      const double growth = share < 1 ? std::clamp(1.1 / share, 1.5, 256.0) : 2;
      to.reserve(static_cast<std::size_t>(static_cast<double>(size) * growth));
      const std::size_t bytes = to.capacity() * sizeof(T);
      if (bytes >= detail::least_for_huge_pages) detail::advise_huge_pages(to.data(), bytes);
    }
    to.insert(to.end(), std::move_iterator(from.begin() + skipped), std::move_iterator(from.end()));
  }
  template <std::copyable T>
  void operator()(Lists<T>& to, Lists<T>& from) const {
    for (std::int64_t& offset : from.offsets) offset += std::ssize(to.items);
    (*this)(to.offsets, from.offsets, 1);
    (*this)(to.items, from.items);
  }
  template <Scalar T>
  void operator()(Outlines<T>& to, Outlines<T>& from) const {
    (*this)(to.shapes, from.shapes);
    (*this)(to.points, from.points);
  }
};

}  // namespace

std::string_view name(Key key) { return key_names.at(std::to_underlying(key)); }

std::optional<Key> key_named(std::string_view text) {
  const auto* const found = std::ranges::find(key_names, text);
  if (found == key_names.end()) return std::nullopt;
  return static_cast<Key>(found - key_names.begin());
}

Table::Table(Keys keys) : keys_(keys) {
  for (std::size_t i = 0; i < key_count; ++i) {
    if (const auto key = static_cast<Key>(i); keys.has(key)) columns_[i] = empty_column(key);
  }
}

Table::Table(Table&&) noexcept = default;
Table& Table::operator=(Table&&) noexcept = default;
Table::~Table() = default;

void Table::pad(Keys filled) {
  for (std::size_t i = 0; i < key_count; ++i) {
    const auto key = static_cast<Key>(i);
    if (keys_.has(key) && !filled.has(key)) std::visit(AddNone{}, columns_[i]);
  }
}

void Table::append(Table&& other, double share) {
  if (other.keys_ != keys_) detail::fail("the tables have different columns");
  if (size_ == 0 && share == 1) {
    *this = std::move(other);
    return;
  }
  for (std::size_t i = 0; i < key_count; ++i) {
    std::visit([&]<class C>(C& to) { AppendColumn{share}(to, std::get<C>(other.columns_[i])); },
               columns_[i]);
  }
  size_ += other.size_;
}

}  // namespace vernier::batch
