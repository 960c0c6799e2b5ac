// Precompiled once for all suites.
#pragma once

#include <algorithm>
#include <array>
#include <boost/mpl/list.hpp>
#include <boost/multiprecision/cpp_int.hpp>
#include <boost/multiprecision/gmp.hpp>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <map>
#include <numeric>
#include <optional>
#include <random>
#include <ranges>
#include <set>
#include <span>
#include <sstream>
#include <string>
#include <tuple>
#include <variant>
#include <vector>

#include <vernier/rational.hpp>

#include "support/boost_test.hpp"
