#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <type_traits>

#include <vernier/primitive/sort_xy.hpp>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "primitive/sort_words.cpp"
#include <hwy/contrib/sort/vqsort.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace vernier::detail::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

template <std::signed_integral Key>
constexpr std::size_t most_ranked = sizeof(Key) == 4 ? 192 : 96;

/// Puts each word after as many as are less than it. That is quadratic, but it has no branch to
/// mispredict, and for a few words those are the whole cost of any other sort.
template <std::signed_integral Key>
void sort_by_rank(std::size_t* words, std::size_t count) {
  const hn::CappedTag<Key, 16> d;
  const std::size_t lanes = hn::Lanes(d);
  std::array<Key, most_ranked<Key> + 32> keys;
  std::array<Key, most_ranked<Key> + 32> ranks;
  // Flipping the top bit makes the signed order that of the words.
  constexpr auto flip = static_cast<std::size_t>(std::numeric_limits<Key>::max()) + 1;
  for (std::size_t i = 0; i < count; ++i) keys[i] = static_cast<Key>(words[i] ^ flip);
  for (std::size_t i = 0; i < 32; ++i) keys[count + i] = 0;

  for (std::size_t first = 0; first < count; first += 2 * lanes) {
    const auto these = hn::LoadU(d, &keys[first]);
    const auto those = hn::LoadU(d, &keys[first + lanes]);
    auto these_ranks = hn::Zero(d);
    auto those_ranks = hn::Zero(d);
    for (std::size_t i = 0; i < count; ++i) {
      const auto other = hn::Set(d, keys[i]);
      these_ranks = hn::Sub(these_ranks, hn::VecFromMask(d, hn::Lt(other, these)));
      those_ranks = hn::Sub(those_ranks, hn::VecFromMask(d, hn::Lt(other, those)));
    }
    hn::StoreU(these_ranks, d, &ranks[first]);
    hn::StoreU(those_ranks, d, &ranks[first + lanes]);
  }
  for (std::size_t i = 0; i < count; ++i) {
    words[ranks[i]] = static_cast<std::make_unsigned_t<Key>>(keys[i]) ^ flip;
  }
}

/// Sorts the words unless there are too many to rank, and says whether it did.
bool sort_few(std::size_t* words, std::size_t count, bool narrow) {
  if (narrow && count <= most_ranked<std::int32_t>) {
    sort_by_rank<std::int32_t>(words, count);
  } else if (count <= most_ranked<std::int64_t>) {
    sort_by_rank<std::int64_t>(words, count);
  } else {
    return false;
  }
  return true;
}

}  // namespace vernier::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vernier::detail {

HWY_EXPORT(sort_few);

void sort_words(std::span<std::size_t> words) {
  std::size_t any_bits = 0;
  for (const std::size_t word : words) any_bits |= word;
  const bool narrow = any_bits >> 32U == 0;
  if (HWY_DYNAMIC_DISPATCH(sort_few)(words.data(), words.size(), narrow)) return;
  if (std::ranges::is_sorted(words)) return;

  const hwy::Sorter sorter;
  if (narrow && words.size() <= most_narrow_words) {
    std::array<std::uint32_t, most_narrow_words> halves;
    for (std::size_t i = 0; i < words.size(); ++i) halves[i] = static_cast<std::uint32_t>(words[i]);
    sorter(halves.data(), words.size(), hwy::SortAscending{});
    std::copy_n(halves.begin(), words.size(), words.begin());
  } else {
    sorter(reinterpret_cast<std::uint64_t*>(words.data()), words.size(), hwy::SortAscending{});
  }
}

}  // namespace vernier::detail
#endif
