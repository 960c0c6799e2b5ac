#include "crs/proj.hpp"

#include <string_view>
#include <utility>

#include <dlfcn.h>

#include <vernier/number/error.hpp>

namespace vernier::crs {
namespace {

ProjFunctions open_library() {
  const std::string path = VERNIER_PROJ_PATH;
  const std::string soname = path.substr(path.rfind('/') + 1);
  void* library = dlopen(path.c_str(), RTLD_LAZY | RTLD_LOCAL);
  // An installation may run on another machine than the one that built it.
  if (library == nullptr) library = dlopen(soname.c_str(), RTLD_LAZY | RTLD_LOCAL);
  if (library == nullptr) {
    throw Error("coordinate systems require PROJ, but " + soname + " cannot be loaded");
  }
  const auto resolve = [&]<class Function>(Function*& function, const char* name) {
    function = reinterpret_cast<Function*>(dlsym(library, name));
    if (function == nullptr) throw Error(soname + " lacks the function " + name);
  };
  ProjFunctions functions{};
#define VERNIER_RESOLVE(name) resolve(functions.name, #name);
  VERNIER_FOR_EACH_PROJ_FUNCTION(VERNIER_RESOLVE)
#undef VERNIER_RESOLVE
  return functions;
}

}  // namespace

const ProjFunctions& load_proj() {
  static const ProjFunctions functions = open_library();
  return functions;
}

ProjContext::ProjContext() : context_(load_proj().proj_context_create()) {
  const ProjFunctions& api = load_proj();
  api.proj_log_level(get(), PJ_LOG_NONE);
  api.proj_context_set_enable_network(get(), 0);
  const auto open_database = [&] {
    return api.proj_context_set_database_path(get(), nullptr, nullptr, nullptr) != 0;
  };
  if (open_database()) return;
  // In a conda environment that is not activated, PROJ does not find its own data once pyproj has
  // loaded it through a relative path.
  const char* const data_directory = VERNIER_PROJ_DATA_DIRECTORY;
  api.proj_context_set_search_paths(get(), 1, &data_directory);
  if (!open_database()) {
    throw Error("PROJ cannot open its database proj.db; install it, or set PROJ_DATA");
  }
}

ProjObject ProjContext::create_system(const std::string& definition) const {
  const ProjFunctions& api = load_proj();
  // Without the suffix, a PROJ string defines an operation.
  const bool is_proj_string = definition.starts_with('+') || definition.starts_with("proj=");
  const std::string text = is_proj_string ? definition + " +type=crs" : definition;
  ProjObject system(api.proj_create(get(), text.c_str()));
  if (!system || api.proj_is_crs(system.get()) == 0) return nullptr;
  // PROJ matches names approximately: it reads "foo" as "Amersfoort".
  const bool is_name = definition.find_first_of(":[={") == std::string::npos;
  if (is_name && definition != api.proj_get_name(system.get())) return nullptr;
  return system;
}

ProjObject ProjContext::extract_horizontal(ProjObject system) const {
  const ProjFunctions& api = load_proj();
  if (api.proj_get_type(system.get()) == PJ_TYPE_COMPOUND_CRS) {
    system.reset(api.proj_crs_get_sub_crs(get(), system.get(), 0));
  }
  ProjObject demoted(api.proj_crs_demote_to_2D(get(), nullptr, system.get()));
  return demoted ? std::move(demoted) : std::move(system);
}

ProjObject ProjContext::remove_datum_shift(ProjObject system) const {
  const ProjFunctions& api = load_proj();
  if (api.proj_get_type(system.get()) != PJ_TYPE_BOUND_CRS) return system;
  return ProjObject(api.proj_get_source_crs(get(), system.get()));
}

}  // namespace vernier::crs
