#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "sim/lab/nbody/threads.hpp"

namespace poise::nbody {

/// Meetings still to be held, each between a host and a pack. Shares book them in any order; they
/// are then sorted by host, so that a kernel can load a host once for all of its partners.
class Agenda {
 public:
  /// Call this before booking.
  void open(std::size_t shares) { booked_.resize(shares); }

  /// Different shares may book at the same time.
  void book(std::size_t share, std::size_t host, std::size_t partner) {
    booked_[share].value.push_back({static_cast<int>(host), static_cast<int>(partner)});
  }

  /// Puts what was booked since the last call in place of the agenda. False if that was nothing.
  bool publish(std::size_t hosts);

  [[nodiscard]] std::span<const int> partners_of(std::size_t host) const {
    return std::span(partners_).subspan(starts_[host], starts_[host + 1] - starts_[host]);
  }

 private:
  struct Meeting {
    int host;
    int partner;
  };
  using Bookings = Unshared<std::vector<Meeting>>;

  std::vector<Bookings> booked_;
  std::vector<int> starts_;  // of each host's partners
  std::vector<int> partners_;
};

}  // namespace poise::nbody
