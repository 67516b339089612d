// Stands in for GCC's all-in-one header where the compiler has none, as with Apple's clang.
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <vector>

#if __cplusplus >= 201703L
#include <any>
#include <optional>
#include <string_view>
#include <variant>
#endif
#if __cplusplus > 201703L
#include <bit>
#include <compare>
#include <concepts>
#include <numbers>
#include <ranges>
#include <span>
#endif

// Two of GCC's own helpers, on which contest code relies. Other libraries lack them, or refuse signed numbers.
#if !defined(__GLIBCXX__) && !defined(__gcd)
namespace std {
template <class Number> Number gcd_of_gcc_(Number a, Number b) { return b == 0 ? a : gcd_of_gcc_(b, Number(a % b)); }
template <class Number> Number __lg(Number n) { return Number(63 - __builtin_clzll((unsigned long long)n)); }
}
#define __gcd gcd_of_gcc_
#endif
