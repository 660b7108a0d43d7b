#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

// The bookkeeping of Taylor series in three variables, all done by the compiler. A term n stands
// for x^a·y^b·z^c; n! is a!·b!·c!, and its degree |n| is a + b + c. Terms are numbered by degree:
// 1, x, y, z, x², xy…
namespace poise::nbody {

/// The highest derivative of the potential that the tree keeps.
inline constexpr int kOrder = 4;

constexpr std::size_t terms_up_to(int degree) {
  return static_cast<std::size_t>((degree + 1) * (degree + 2) * (degree + 3) / 6);
}

inline constexpr std::size_t kTermCount = terms_up_to(kOrder);
/// Force is one derivative already, so moments of the highest degree would add nothing to it.
inline constexpr std::size_t kMomentCount = terms_up_to(kOrder - 1);

struct Term {
  std::array<int, 3> powers{};
  int degree = 0;
  // Each term but the first is built from simpler ones, along an axis in which it has a power.
  int axis = 0;
  std::size_t lower = 0;        ///< with one power less along `axis`
  std::size_t twice_lower = 0;  ///< with two less, where it has two

  [[nodiscard]] constexpr int power() const { return powers[axis]; }
};

constexpr std::size_t term_index(std::array<int, 3> powers) {
  const int beyond_x = powers[1] + powers[2];
  return terms_up_to(powers[0] + beyond_x - 1) + beyond_x * (beyond_x + 1) / 2 + powers[2];
}

constexpr Term make_term(std::array<int, 3> powers) {
  Term term{.powers = powers, .degree = powers[0] + powers[1] + powers[2]};
  for (int axis = 0; axis < 3; ++axis) {
    // The smallest power has the cheapest recurrence.
    if (powers[axis] > 0 && (term.power() == 0 || powers[axis] < term.power())) {
      term.axis = axis;
    }
  }
  powers[term.axis] = std::max(term.power() - 1, 0);
  term.lower = term_index(powers);
  powers[term.axis] = std::max(term.power() - 2, 0);
  term.twice_lower = term_index(powers);
  return term;
}

inline constexpr auto kTerms = [] {
  std::array<Term, kTermCount> terms{};
  for (int x = 0; x <= kOrder; ++x) {
    for (int y = 0; x + y <= kOrder; ++y) {
      for (int z = 0; x + y + z <= kOrder; ++z) {
        terms[term_index({x, y, z})] = make_term({x, y, z});
      }
    }
  }
  return terms;
}();

/// Terms `n` and `k` multiply to term `sum`.
struct Product {
  std::size_t n = 0;
  std::size_t k = 0;
  std::size_t sum = 0;
};

/// The products of degree `Order` or less for which `Wanted(|n|, |k|)`, sorted by n and then k.
template <int Order, auto Wanted>
constexpr auto select_products() {
  constexpr auto kVisit = [](const auto& take) {
    std::size_t count = 0;
    for (std::size_t n = 0; n < terms_up_to(Order); ++n) {
      for (std::size_t k = 0; k < terms_up_to(Order - kTerms[n].degree); ++k) {
        const auto& a = kTerms[n].powers;
        const auto& b = kTerms[k].powers;
        if (Wanted(kTerms[n].degree, kTerms[k].degree)) {
          take(count++, Product{n, k, term_index({a[0] + b[0], a[1] + b[1], a[2] + b[2]})});
        }
      }
    }
    return count;
  };
  std::array<Product, kVisit([](std::size_t, Product) {})> products{};
  kVisit([&](std::size_t index, Product product) { products[index] = product; });
  return products;
}

constexpr bool any_degrees(int /*n*/, int /*k*/) { return true; }

/// Moving a series to another centre is a sum over these.
inline constexpr auto kProducts = select_products<kOrder, any_degrees>();

/// Whether a cell's moments of one degree are worth applying to a field's terms of another. Those
/// of degree 1 vanish about a centre of mass, and those of degree 3 hardly change the energy.
constexpr bool pull_matters(int term, int moment) {
  return moment != 1 && (term > 0 || moment < 3);
}

/// The field of one cell at another is a sum over these.
template <int Order>
inline constexpr auto kPulls = select_products<Order, pull_matters>();

}  // namespace poise::nbody
