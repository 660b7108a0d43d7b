#include "sim/lab/nbody/agenda.hpp"

#include <numeric>

namespace poise::nbody {

// A counting sort. Each host's entry first marks the end of its run, and moves to the start as the
// run fills from the back.
bool Agenda::publish(std::size_t hosts) {
  starts_.assign(hosts + 1, 0);
  for (const Bookings& share : booked_) {
    for (const Meeting meeting : share.value) {
      ++starts_[meeting.host];
    }
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  partners_.resize(starts_.back());
  for (Bookings& share : booked_) {
    for (const Meeting meeting : share.value) {
      partners_[--starts_[meeting.host]] = meeting.partner;
    }
    share.value.clear();
  }
  return !partners_.empty();
}

}  // namespace poise::nbody
