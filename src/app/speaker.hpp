#pragma once

#include <atomic>
#include <cstdint>
#include <future>
#include <thread>

#include "audio/synthesiser.hpp"
#include "core/mailbox.hpp"

namespace poise {

/// The system's audio device, if it has one. A thread of its own opens that, since it can take
/// long, and opens it again when it is lost. Nothing is opened until a step is to be heard.
class Speaker {
 public:
  Speaker();
  ~Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  /// From 0, which is mute, to 1.
  void set_volume(float volume) { volume_ = volume; }
  /// Once for each step.
  void play(const audio::Sound& sound);

 private:
  static constexpr std::size_t kMostStepsWaiting = 16;

  void keep_device_open();
  /// On SDL's audio thread.
  static void fill(void* speaker, std::uint8_t* bytes, int count);

  Mailbox<audio::Sound, kMostStepsWaiting> steps_;
  audio::Synthesiser synthesiser_;
  std::atomic<float> volume_ = 0.0F;
  std::atomic<bool> wanted_ = false;
  std::promise<void> quit_;
  std::thread keeper_;
};

}  // namespace poise
