#include <cmath>
#include <filesystem>
#include <iostream>
#include <numbers>

#include "crossings/peers/crossings.hpp"
#include "harness/inputs.hpp"
#include "harness/native.hpp"

namespace vernier::bench {
namespace {

constexpr double full_turn = 2 * std::numbers::pi;

/// From the points of a family, in every direction, each of a length under `longest`.
PointSets short_segments(Family family, std::size_t count, double longest, unsigned seed = 1) {
  const PointSet starts = generate<Xy>(family, count, seed);
  const PointSet draws = generate<Xy>(Family::square, count, seed + 1000);
  PointSets lines;
  for (std::size_t i = 0; i < count; ++i) {
    const double length = longest * draws[i].x;
    const double angle = full_turn * draws[i].y;
    const auto [x, y] = starts[i];
    lines.push_back({{x, y}, {x + (length * std::cos(angle)), y + (length * std::sin(angle))}});
  }
  return lines;
}

PointSets joined(PointSets lines, const PointSets& more) {
  lines.insert(lines.end(), more.begin(), more.end());
  return lines;
}

PointSets diagonals(std::size_t count) {
  PointSets lines;
  for (const Xy p : generate<Xy>(Family::square, count, 1))
    lines.push_back({{p.x, 0}, {p.x + 1, 1}});
  return lines;
}

/// One line, with `steps` segments to a turn.
PointSets spiral(std::size_t count, double steps) {
  PointSet line;
  for (std::size_t i = 0; i <= count; ++i) {
    const double turns = static_cast<double>(i) / steps;
    const double radius = 1 + turns;
    line.push_back({radius * std::cos(full_turn * turns), radius * std::sin(full_turn * turns)});
  }
  return {line};
}

Linework<double> linework_of(const PointSets& lines) {
  Linework<double> linework;
  for (const PointSet& line : lines) linework.add_line(line);
  return linework;
}

Entrant vernier_contacts(const PointSets& lines) {
  const auto solve = [linework = linework_of(lines)](std::size_t) {
    Contacts contacts;
    for_each_intersection(linework, [&](const Intersection<double>& found) {
      const auto point = found.point();
      const auto [x, y] = point ? point->rounded() : found.overlap().value().a;
      contacts.push_back({found.first, found.second, {x, y}});
    });
    return contacts;
  };
  const auto describe = [segments = segments_of(lines)](Contacts contacts) {
    std::erase_if(contacts, [&](const Contact& spike) {
      return are_neighbours(segments, spike.first, spike.second);
    });
    return pairs_answer(contacts);
  };
  return indexed_entrant("Vernier", "", 1, solve, describe);
}

Race crossings(const PointSets& lines) {
  const Entrant boxes = cgal_box_contacts(lines);
  return {.vernier = vernier_contacts(lines),
          .peers = {boxes, geos_contacts(lines), boost_contacts(lines)},
          .exact = boxes.answers()};
}

/// For lines that do not meet, on which the peers' box searches take minutes.
Race crowded_crossings(const PointSets& lines) {
  return {.vernier = vernier_contacts(lines), .peers = {cgal_sweep(lines)}, .exact = {Answer{}}};
}

/// Tangents to a circle against chords just inside it. The peers would try all pairs.
Race tangents_and_chords(std::size_t count) {
  const auto rim = [](double turns, double radius) {
    return Point{radius * std::cos(full_turn * turns), radius * std::sin(full_turn * turns)};
  };
  std::vector<Segment<double>> tangents;
  std::vector<Segment<double>> chords;
  for (const auto [from, to] : generate<Xy>(Family::square, count, 1)) {
    tangents.push_back({rim(from - (1.0 / 6), 2), rim(from + (1.0 / 6), 2)});
    chords.push_back({rim(from, 1 - 1e-9), rim(to, 1 - 1e-9)});
  }
  const auto solve = [=](std::size_t) { return intersections(tangents, chords).size(); };
  const auto describe = [](std::size_t pairs) { return Answer{static_cast<double>(pairs)}; };
  return {.vernier = indexed_entrant("Vernier", "", 1, solve, describe), .exact = {Answer{0}}};
}

Race noding(const PointSets& lines, double cells_per_unit) {
  const auto solve = [linework = linework_of(lines), cells_per_unit](std::size_t) {
    return node(linework, Grid(1, cells_per_unit));
  };
  const auto describe = [](const NodedLines& noded) {
    PointSets pieces(noded.piece_count());
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      for (const auto [x, y] : noded.piece(i)) pieces[i].push_back({x, y});
    }
    return count_unnoded_pairs(pieces);
  };
  return {.vernier = indexed_entrant("Vernier", "", 1, solve, describe),
          .peers = {geos_snap_rounding(lines, cells_per_unit)},
          .exact = {Answer{0}}};
}

/// Adds the problems of `more` to an entrant's own.
void extend(Entrant& entrant, const Entrant& more) {
  entrant.problems += more.problems;
  entrant.run = [first = std::move(entrant.run), second = more.run] {
    first();
    second();
  };
  if (!entrant.answers) return;
  entrant.answers = [first = std::move(entrant.answers), second = more.answers] {
    Answers all = first();
    all.push_back(second().front());
    return all;
  };
}

/// A race on many distinct inputs of `count` segments, each crossed about once.
Race batch(std::size_t count, const std::function<Race(const PointSets&)>& race) {
  const auto on_seed = [&](unsigned seed) {
    return race(short_segments(Family::square, count, 2.5 / std::sqrt(count), seed));
  };
  Race all = on_seed(1);
  for (unsigned seed = 2; seed <= 20'000 / (count + 40); ++seed) {
    const Race one = on_seed(seed);
    extend(all.vernier, one.vernier);
    for (std::size_t i = 0; i < all.peers.size(); ++i) extend(all.peers[i], one.peers[i]);
    all.exact.push_back(one.exact.front());
  }
  return all;
}

void add_real_rows(const std::string& input, const std::vector<std::string>& files, double cells) {
  const std::filesystem::path folder = VERNIER_DATA_DIR;
  if (!exists(folder)) {
    std::cerr << "skipping \"" << input << "\": there is no " << folder << '\n';
    return;
  }
  const auto read = [=] {
    PointSets lines;
    for (const std::string& file : files) {
      lines = joined(std::move(lines), read_lines(folder / (file + ".geojson")));
    }
    return lines;
  };
  add_row({"crossings, with points", input}, [=] { return crossings(read()); });
  add_row({"noding on 1/" + count_text(static_cast<std::size_t>(cells)), input},
          [=] { return noding(read(), cells); });
}

}  // namespace

void add_rows() {
  constexpr std::size_t many = 100'000;
  const std::string job = "crossings of 1e5 segments, with points";
  add_row({job, "square", 15}, [] {
    const PointSets lines = short_segments(Family::square, many, 0.01);
    Race race = crossings(lines);
    race.for_scale = {cgal_sweep(lines)};  // the only peer whose points are exact
    return race;
  });
  add_row({job, "gauss"}, [] { return crossings(short_segments(Family::gauss, many, 0.03)); });
  add_row({job, "one far outlier"}, [] {
    return crossings(joined(short_segments(Family::square, many, 0.01), {{{1e15, 0}, {1e15, 1}}}));
  });
  add_row({job, "1% long"}, [] {
    return crossings(joined(short_segments(Family::square, many, 0.002),
                            short_segments(Family::square, many / 100, 0.5, 2)));
  });
  add_row({job, "spiral"}, [] { return crossings(spiral(many, 1000)); });
  add_row({job, "tight spiral"}, [] { return crowded_crossings(spiral(many, 5)); });
  add_row({job, "parallel diagonals"}, [] { return crowded_crossings(diagonals(many)); });
  for (const std::size_t count : {10'000, 100'000}) {
    add_row({"crossings between 2 x " + count_text(count), "tangents and chords"},
            [=] { return tangents_and_chords(count); });
  }
  for (const std::size_t count : {12, 1000}) {
    const std::string size = " of " + count_text(count) + " segments";
    add_row({"crossings" + size + ", with points", "square"},
            [=] { return batch(count, crossings); });
    add_row({"noding" + size + " on 1/1e6", "square"}, [=] {
      return batch(count, [](const PointSets& lines) { return noding(lines, 1e6); });
    });
  }
  add_row({"noding of 1e5 segments on 1/1e6", "square"},
          [] { return noding(short_segments(Family::square, many, 0.01), 1e6); });
  add_real_rows("borders, coastline and rivers",
                {"natural-earth/ne_50m_admin_0_countries", "natural-earth/ne_50m_coastline",
                 "natural-earth/ne_50m_rivers_lake_centerlines"},
                1e3);
  add_real_rows("ne_50m_coastline", {"natural-earth/ne_50m_coastline"}, 1e5);
  add_real_rows("osm_helsinki", {"buildings/osm_helsinki"}, 1e6);
}

}  // namespace vernier::bench
