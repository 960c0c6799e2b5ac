#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "io/number.hpp"
#include "io/record.hpp"

namespace vernier::io {

/// The bits of an EWKB type that announce Z, M and an SRID.
inline constexpr std::uint32_t wkb_z_flag = 0x8000'0000;
inline constexpr std::uint32_t wkb_m_flag = 0x4000'0000;
inline constexpr std::uint32_t wkb_srid_flag = 0x2000'0000;

/// Whether the text starts as hex WKB does, with or without the prefix \x or 0x.
bool looks_like_wkb(std::string_view text);

/// Reads the ISO, extended or MySQL hex WKB at the start of the text into an empty record, and
/// returns the number of bytes used. Throws Error.
std::size_t parse_wkb(std::string_view text, Numbers numbers, Record& record);

/// Writes little-endian hex WKB, which is EWKB if there is an SRID, and otherwise ISO.
void append_wkb(std::string& out, const Geometry& geometry, std::optional<std::int32_t> srid);

}  // namespace vernier::io
