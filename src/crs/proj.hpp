#pragma once

// PROJ's C interface, loaded on first use.

#include <memory>
#include <string>

#include <geodesic.h>
#include <proj.h>
#include <proj_experimental.h>

namespace vernier::crs {

#define VERNIER_FOR_EACH_PROJ_FUNCTION(APPLY) \
  APPLY(geod_init)                            \
  APPLY(geod_polygon_addpoint)                \
  APPLY(geod_polygon_compute)                 \
  APPLY(geod_polygon_init)                    \
  APPLY(proj_context_create)                  \
  APPLY(proj_context_destroy)                 \
  APPLY(proj_context_set_database_path)       \
  APPLY(proj_context_set_enable_network)      \
  APPLY(proj_context_set_search_paths)        \
  APPLY(proj_create)                          \
  APPLY(proj_create_crs_to_crs_from_pj)       \
  APPLY(proj_crs_demote_to_2D)                \
  APPLY(proj_crs_get_coordinate_system)       \
  APPLY(proj_crs_get_sub_crs)                 \
  APPLY(proj_cs_get_axis_info)                \
  APPLY(proj_destroy)                         \
  APPLY(proj_ellipsoid_get_parameters)        \
  APPLY(proj_get_ellipsoid)                   \
  APPLY(proj_get_id_auth_name)                \
  APPLY(proj_get_id_code)                     \
  APPLY(proj_get_name)                        \
  APPLY(proj_get_source_crs)                  \
  APPLY(proj_get_type)                        \
  APPLY(proj_is_crs)                          \
  APPLY(proj_is_equivalent_to_with_ctx)       \
  APPLY(proj_log_level)                       \
  APPLY(proj_normalize_for_visualization)     \
  APPLY(proj_trans)

struct ProjFunctions {
// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a declarator.
#define VERNIER_DECLARE_POINTER(name) decltype(&::name) name;
  VERNIER_FOR_EACH_PROJ_FUNCTION(VERNIER_DECLARE_POINTER)
#undef VERNIER_DECLARE_POINTER
};

/// Loads the library on the first call. Throws Error if it is not installed.
const ProjFunctions& load_proj();

struct ProjDeleter {
  void operator()(PJ* object) const { load_proj().proj_destroy(object); }
  void operator()(PJ_CONTEXT* context) const { load_proj().proj_context_destroy(context); }
};

using ProjObject = std::unique_ptr<PJ, ProjDeleter>;

/// A context with no network access and no logging. It must outlive the objects created in it, and
/// only one thread at a time may use it or them.
class ProjContext {
 public:
  /// Throws Error if PROJ or its database is not installed.
  ProjContext();

  [[nodiscard]] PJ_CONTEXT* get() const { return context_.get(); }

  /// Null unless `definition` is a coordinate system's code, URN, URL, exact name, WKT, PROJJSON or
  /// PROJ string.
  [[nodiscard]] ProjObject create_system(const std::string& definition) const;

  /// The two-dimensional horizontal part of `system`.
  [[nodiscard]] ProjObject extract_horizontal(ProjObject system) const;

  /// `system` without the datum shift that it may be bound to.
  [[nodiscard]] ProjObject remove_datum_shift(ProjObject system) const;

 private:
  std::unique_ptr<PJ_CONTEXT, ProjDeleter> context_;
};

}  // namespace vernier::crs
