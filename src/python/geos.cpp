#include "python/geos.hpp"

#include <optional>
#include <string>

#include <dlfcn.h>

namespace vernier::python {
namespace {

namespace nb = nanobind;

[[noreturn]] void refuse_shapely(const std::string& lack) {
  throw nb::import_error(
      ("vernier needs Shapely 2 on GEOS 3.10 or newer, and this one lacks " + lack).c_str());
}

Geos load_geos() {
  const nb::module_ shapely = nb::module_::import_("shapely.lib");
  // A search in Shapely's module goes on to the libraries that it needs, whatever their names.
  const nb::bytes path(nb::module_::import_("os").attr("fsencode")(shapely.attr("__file__")));
  void* const library = dlopen(path.c_str(), RTLD_LAZY | RTLD_NOLOAD);
  if (library == nullptr) refuse_shapely("a shared library");
  const auto find = [&]<class Function>(Function*& function, const char* name) {
    function = reinterpret_cast<Function*>(dlsym(library, name));
    if (function == nullptr) refuse_shapely(name);
  };

  Geos api{};
  find(api.type_of, "GEOSGeomTypeId_r");
  find(api.srid_of, "GEOSGetSRID_r");
  find(api.get_coordinate_dimension, "GEOSGeom_getCoordinateDimension_r");
  find(api.point_count, "GEOSGetNumCoordinates_r");
  find(api.member_count, "GEOSGetNumGeometries_r");
  find(api.member, "GEOSGetGeometryN_r");
  find(api.shell, "GEOSGetExteriorRing_r");
  find(api.hole_count, "GEOSGetNumInteriorRings_r");
  find(api.hole, "GEOSGetInteriorRingN_r");
  find(api.sequence_of, "GEOSGeom_getCoordSeq_r");
  find(api.size_of, "GEOSCoordSeq_getSize_r");
  find(api.copy_out, "GEOSCoordSeq_copyToBuffer_r");
  find(api.copy_in, "GEOSCoordSeq_copyFromBuffer_r");
  find(api.make_point, "GEOSGeom_createPointFromXY_r");
  find(api.make_line_string, "GEOSGeom_createLineString_r");
  find(api.make_ring, "GEOSGeom_createLinearRing_r");
  find(api.make_polygon, "GEOSGeom_createPolygon_r");
  find(api.make_empty_point, "GEOSGeom_createEmptyPoint_r");
  find(api.make_empty_line_string, "GEOSGeom_createEmptyLineString_r");
  find(api.make_empty_polygon, "GEOSGeom_createEmptyPolygon_r");

  auto* const* const exported = static_cast<void**>(PyCapsule_Import("shapely.lib._C_API", 0));
  if (exported == nullptr) throw nb::python_error();
  api.wrap = reinterpret_cast<decltype(api.wrap)>(exported[0]);
  api.unwrap = reinterpret_cast<decltype(api.unwrap)>(exported[1]);

  Geos::Context (*make_context)() = nullptr;
  find(make_context, "GEOS_init_r");
  api.context = make_context();
  return api;
}

}  // namespace

const Geos& geos() {
  // An import may release the GIL, so a static's own lock could deadlock with it.
  static constinit std::optional<Geos> api;
  if (!api) api = load_geos();
  return *api;
}

}  // namespace vernier::python
