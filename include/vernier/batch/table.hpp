#pragma once

// The results of a batch, column by column.

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include <vernier/batch/figure.hpp>
#include <vernier/number/error.hpp>
#include <vernier/number/rational.hpp>

namespace vernier::batch {

/// NaN where there is none.
using Numbers = std::vector<double>;
/// -1 where there is none.
using Counts = std::vector<std::int64_t>;
using Flags = std::vector<std::optional<bool>>;
/// Names that last as long as the program. Empty where there is none.
using Words = std::vector<std::string_view>;
using Texts = std::vector<std::optional<std::string>>;
/// None under `epsilon`.
using Exacts = std::vector<std::optional<Rational>>;
using Pictures = std::vector<std::vector<Figure>>;

/// A list for each row, as items plus offsets.
template <std::copyable T>
struct Lists {
  std::vector<T> items;
  std::vector<std::int64_t> offsets{0};

  std::span<const T> operator[](std::size_t row) const {
    return {items.data() + offsets[row], items.data() + offsets[row + 1]};
  }
};

using Indices = Lists<std::int64_t>;

/// For each row a point, a line string or a polygon of one closed ring, any of which may be empty.
template <Scalar T>
struct Outlines {
  /// `Shape{}` where there is none.
  std::vector<Shape> shapes;
  Lists<Point<T>> points;

  /// A row's points, without the one that closes a polygon.
  [[nodiscard]] std::span<const Point<T>> vertices(std::size_t row) const {
    const auto all = points[row];
    return all.first(all.size() - (shapes[row] == Shape::polygon && !all.empty() ? 1 : 0));
  }
};

using Column = std::variant<std::monostate, Numbers, Counts, Flags, Words, Texts, Exacts, Indices,
                            Outlines<double>, Outlines<Rational>, Pictures>;

/// The columns that operations give, in runs of one type.
enum class Key : std::uint8_t {
  // Numbers
  value,
  length,
  width,
  angle,
  radius,
  outside_by,
  // Counts
  segment_case,
  record,
  index,
  wrong_decisions,
  // Flags
  valid,
  simple,
  covers,
  // Words
  name,
  relation,
  location,
  verdict,
  // Texts
  reason,
  cpp,
  // Exacts
  exact,
  exact_squared,
  interior,
  boundary,
  // Indices
  indices,
  segments,
  records,
  geometry,        ///< Outlines<double>
  exact_geometry,  ///< Outlines<Rational>
  figures,         ///< Pictures
};

inline constexpr std::size_t key_count = std::to_underlying(Key::figures) + 1;

/// That of the enumerator, but "case" for `segment_case`.
std::string_view name(Key key);
std::optional<Key> key_named(std::string_view text);

class Keys {
 public:
  constexpr Keys() = default;
  constexpr Keys(std::initializer_list<Key> keys) {
    for (const Key key : keys) add(key);
  }

  /// All but `figures`.
  static constexpr Keys usual() { return Keys(bit(Key::figures) - 1); }

  constexpr void add(Key key) { bits_ |= bit(key); }
  [[nodiscard]] constexpr bool has(Key key) const { return (bits_ & bit(key)) != 0; }

  friend constexpr Keys operator&(Keys a, Keys b) { return Keys(a.bits_ & b.bits_); }
  friend constexpr Keys operator|(Keys a, Keys b) { return Keys(a.bits_ | b.bits_); }
  friend constexpr bool operator==(Keys, Keys) = default;

 private:
  explicit constexpr Keys(std::uint64_t bits) : bits_(bits) {}
  static constexpr std::uint64_t bit(Key key) {
    return std::uint64_t{1} << std::to_underlying(key);
  }

  std::uint64_t bits_ = 0;
};

/// Columns of equal length.
class Table {
 public:
  /// Has no rows.
  explicit Table(Keys keys = {});
  Table(Table&&) noexcept;
  Table& operator=(Table&&) noexcept;
  ~Table();

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] Keys keys() const { return keys_; }

  /// Holds `std::monostate` if the table lacks it.
  [[nodiscard]] const Column& operator[](Key key) const {
    return columns_[std::to_underlying(key)];
  }
  Column& operator[](Key key) { return columns_[std::to_underlying(key)]; }

  /// Throws Error if the table has no column of that key and type.
  template <std::convertible_to<Column> C>
  [[nodiscard]] const C& get(Key key) const {
    const C* const column = std::get_if<C>(&(*this)[key]);
    if (column == nullptr) detail::fail("the table has no column of that key and type");
    return *column;
  }

  /// Completes a row that has been added to the `filled` columns. In the others it is none.
  void end_row(Keys filled) {
    if (filled != keys_) pad(filled);
    ++size_;
  }

  /// Adds the rows of a table with the same keys. `share` is how much of the final size this then
  /// has, so that it can grow in one step.
  void append(Table&& other, double share = 1);

 private:
  void pad(Keys filled);

  Keys keys_;
  std::size_t size_ = 0;
  std::array<Column, key_count> columns_;
};

}  // namespace vernier::batch
